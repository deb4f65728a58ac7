//! The facts of the world that a recording holds, each with how it is read and how it is put back.

use crate::convert::wide;
use crate::tape::clock::{self, Now};
use crate::tape::deck;
use followcam_core::recording::{Fact, Moment};
use godot::classes::window::{ContentScaleAspect, ContentScaleMode, ContentScaleStretch};
use godot::classes::{Engine, Viewport, Window};
use godot::prelude::*;

pub trait Put: FnMut(Fact, &[f64]) {}
impl<T: FnMut(Fact, &[f64])> Put for T {}

/// No screen is larger, and a made-up one would fill the memory.
const MOST_PIXELS: f64 = 16_384.0;

/// Brings `now` up to date. The phases of the main loop read only what they change, and `is_first` is for the
/// first of them in a frame.
pub fn read_time(
    (tree, root): (&SceneTree, &Node),
    (moment, is_first): (Option<Moment>, bool),
    now: &mut Now,
    put: &mut impl Put,
) {
    let is_in_tick = match moment {
        Some(Moment::Tick | Moment::TickEnd) => Some(true),
        Some(Moment::Frame | Moment::FrameEnd) => Some(false),
        _ => None,
    };
    // A frame's ticks all have one length, and Godot fixes that and the fraction before the first.
    if is_first || is_in_tick.is_none() {
        (now.frames, now.fraction) = (clock::frames(), clock::fraction());
        now.tick_seconds = clock::tick_seconds(root);
        put(Fact::Frames, &[now.frames as f64]);
        put(Fact::Fraction, &[now.fraction]);
        put(Fact::TickSeconds, &[now.tick_seconds]);
    }
    // The recorder has read it to tell one tick from the next. A paused game has ticks that no camera sees.
    if moment != Some(Moment::Tick) && (is_first || is_in_tick != Some(false)) {
        now.ticks = clock::ticks();
    }
    if is_first || is_in_tick != Some(false) {
        put(Fact::Ticks, &[now.ticks as f64]);
    }
    if is_in_tick != Some(true) {
        now.frame_seconds = clock::frame_seconds(root);
        put(Fact::FrameSeconds, &[now.frame_seconds]);
    }
    now.is_in_tick = is_in_tick.unwrap_or_else(clock::is_in_tick);
    put(Fact::InTick, &[now.is_in_tick.into()]);
    put(Fact::Paused, &[tree.is_paused().into()]);
}

/// The part of the stage that changes with no signal.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PolledStage {
    tick_rate: f64,
    pub interpolates: bool,
    snaps: bool,
}

impl PolledStage {
    pub fn of(tree: &SceneTree, viewport: &Viewport) -> Self {
        Self {
            tick_rate: clock::ticks_per_second(),
            interpolates: tree.is_physics_interpolation_enabled(),
            snaps: viewport.is_snap_2d_transforms_to_pixel_enabled(),
        }
    }
}

/// What the level is built with.
pub fn read_stage(
    polled: PolledStage,
    viewport: &Viewport,
    window: Option<&Window>,
    put: &mut impl Put,
) {
    put(Fact::TickRate, &[polled.tick_rate]);
    put(Fact::Interpolation, &[polled.interpolates.into()]);
    let snaps = polled.snaps.into();
    match window {
        Some(it) => {
            let (size, design) = (it.get_size(), it.get_content_scale_size());
            put(
                Fact::Screen,
                &[
                    size.x.into(),
                    size.y.into(),
                    design.x.into(),
                    design.y.into(),
                    it.get_content_scale_mode().ord().into(),
                    it.get_content_scale_aspect().ord().into(),
                    it.get_content_scale_stretch().ord().into(),
                    it.get_content_scale_factor().into(),
                    snaps,
                ],
            );
        }
        None => {
            let size = wide(viewport.get_visible_rect().size);
            put(
                Fact::Screen,
                &[size.x, size.y, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, snaps],
            );
        }
    }
}

pub fn write_world(root: &mut Gd<Window>, name: &str, numbers: &[f64]) -> Option<()> {
    let mut now = deck().now.get().unwrap_or_default();
    let first = numbers
        .first()
        .copied()
        .filter(|it| (0.0..1e15).contains(it))
        .unwrap_or(0.0);
    match Fact::named(name)? {
        Fact::Frames => now.frames = first as u64,
        Fact::Ticks => now.ticks = first as u64,
        Fact::InTick => now.is_in_tick = first != 0.0,
        Fact::Fraction => now.fraction = first.min(1.0),
        Fact::FrameSeconds => now.frame_seconds = first,
        Fact::TickSeconds => now.tick_seconds = first,
        Fact::TickRate => {
            now.ticks_per_second = first.clamp(1.0, 1e4);
            Engine::singleton().set_physics_ticks_per_second(now.ticks_per_second as i32);
        }
        Fact::Paused => root.get_tree().set_pause(first != 0.0),
        Fact::Interpolation => root
            .get_tree()
            .set_physics_interpolation_enabled(first != 0.0),
        Fact::Screen => _ = write_screen(root, numbers),
        _ => {}
    }
    deck().now.set(Some(now));
    Some(())
}

fn write_screen(root: &mut Window, numbers: &[f64]) -> Option<()> {
    let [
        x,
        y,
        design_x,
        design_y,
        mode,
        aspect,
        stretch,
        factor,
        snaps,
    ] = <[f64; 9]>::try_from(numbers)
        .ok()?
        .map(|it| it.clamp(0.0, MOST_PIXELS));
    root.set_min_size(Vector2i::ZERO);
    root.set_content_scale_mode(ContentScaleMode::try_from_ord(mode as i32)?);
    root.set_content_scale_aspect(ContentScaleAspect::try_from_ord(aspect as i32)?);
    root.set_content_scale_stretch(ContentScaleStretch::try_from_ord(stretch as i32)?);
    root.set_content_scale_size(Vector2i::new(design_x as i32, design_y as i32));
    root.set_content_scale_factor(factor.max(0.01) as f32);
    root.set_size(Vector2i::new(x as i32, y as i32));
    root.set_snap_2d_transforms_to_pixel(snaps != 0.0);
    Some(())
}

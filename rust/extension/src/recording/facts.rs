//! The facts of the world that a recording holds, each with how it is read and how it is put back.

use crate::convert::{narrow, wide};
use crate::read::class_of::class_of;
use crate::runtime::globals::globals;
use crate::tape::clock::{self, Now};
use crate::tape::{Numbers, deck};
use followcam_core::recording::{Fact, Moment};
use glam::DVec2;
use godot::classes::node::{PhysicsInterpolationMode, ProcessMode};
use godot::classes::window::{ContentScaleAspect, ContentScaleMode, ContentScaleStretch};
use godot::classes::{Camera2D, Camera3D, CanvasItem, Control, Engine, Viewport, Window};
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

/// The part of the stage that changes with no signal: the tick rate, interpolation and pixel snapping.
pub fn switches(tree: &SceneTree, viewport: &Viewport) -> (f64, bool, bool) {
    (
        clock::ticks_per_second(),
        tree.is_physics_interpolation_enabled(),
        viewport.is_snap_2d_transforms_to_pixel_enabled(),
    )
}

/// What the level is built with.
pub fn read_stage(
    tree: &SceneTree,
    viewport: &Viewport,
    window: Option<&Window>,
    put: &mut impl Put,
) {
    let (tick_rate, interpolates, snaps) = switches(tree, viewport);
    put(Fact::TickRate, &[tick_rate]);
    put(Fact::Interpolation, &[interpolates.into()]);
    let snaps = snaps.into();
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

pub fn numbers_of_2d(transform: Transform2D) -> [f64; 6] {
    let Transform2D { a, b, origin } = transform;
    [origin.x, origin.y, a.x, a.y, b.x, b.y].map(f64::from)
}

pub fn transform_2d(numbers: &[f64]) -> Option<Transform2D> {
    let (origin, (a, b)) = <(DVec2, (DVec2, DVec2))>::read(&mut numbers.iter().copied())?;
    Some(Transform2D::from_cols(narrow(a), narrow(b), narrow(origin)))
}

/// A node as its own class. A cast costs as much as several calls, so it is made once.
pub enum Typed {
    Camera(Gd<Node>),
    Flat(Gd<Node2D>),
    Spatial(Gd<Node3D>),
    Control(Gd<Control>),
    Other(Gd<Node>),
}

impl Typed {
    pub fn of(node: &Gd<Node>) -> Self {
        match_class! { node.clone(),
            _ @ Camera2D => Self::Camera(node.clone()),
            _ @ Camera3D => Self::Camera(node.clone()),
            it @ Node2D => Self::Flat(it),
            it @ Node3D => Self::Spatial(it),
            it @ Control => Self::Control(it),
            it => Self::Other(it),
        }
    }

    /// Its place in its parent, or in the world if that is not recorded.
    ///
    /// Its position and its axes are apart, since most nodes change only the first.
    pub fn read_place(&self, is_global: bool, put: &mut impl Put) {
        match self {
            Self::Flat(it) => {
                let it: &Node2D = class_of(it);
                let numbers = numbers_of_2d(if is_global && it.is_inside_tree() {
                    it.get_global_transform()
                } else {
                    it.get_transform()
                });
                put(Fact::Axes, &numbers[2..]);
                put(Fact::Position, &numbers[..2]);
                put(Fact::Visible, &[it.is_visible().into()]);
            }
            Self::Spatial(it) => {
                let it: &Node3D = class_of(it);
                let Transform3D { basis, origin } = if is_global && it.is_inside_tree() {
                    it.get_global_transform()
                } else {
                    it.get_transform()
                };
                put(
                    Fact::Axes,
                    basis
                        .rows
                        .map(|row| row.to_array().map(f64::from))
                        .as_flattened(),
                );
                put(Fact::Position, &origin.to_array().map(f64::from));
            }
            Self::Control(it) => put(
                Fact::Rect,
                [it.get_position(), it.get_size()]
                    .map(|it| wide(it).to_array())
                    .as_flattened(),
            ),
            Self::Camera(_) | Self::Other(_) => {}
        }
    }

    /// What changes seldom. A camera borrows two of these.
    ///
    /// Without `all`, it leaves out those whose change makes a camera work, and so gets a look of its own.
    pub fn read_modes(&self, all: bool, tree_interpolates: bool, put: &mut impl Put) {
        let (node, item, spatial): (&Node, Option<&CanvasItem>, Option<&Node3D>) = match self {
            Self::Flat(it) => {
                let it: &Node2D = class_of(it);
                (it, Some(it), None)
            }
            Self::Spatial(it) => {
                let it: &Node3D = class_of(it);
                (it, None, Some(it))
            }
            Self::Control(it) => (it, Some(it), None),
            Self::Camera(it) | Self::Other(it) => (class_of(it), None, None),
        };
        if all {
            put(Fact::Doomed, &[node.is_queued_for_deletion().into()]);
        }
        if all && globals().game_hold.borrow().strong_count() == 0 {
            put(Fact::ProcessMode, &[node.get_process_mode().ord().into()]);
        }
        if let Self::Camera(camera) = self {
            let is_asleep = globals()
                .sleepers
                .borrow()
                .contains_key(&camera.instance_id_unchecked());
            return put(
                Fact::Ticks,
                &[(is_asleep || node.is_physics_processing()).into()],
            );
        }
        if all || tree_interpolates {
            let mode = node.get_physics_interpolation_mode();
            put(Fact::Interpolation, &[mode.ord().into()]);
        }
        let is_top_level = item.is_some_and(CanvasItem::is_set_as_top_level)
            || spatial.is_some_and(Node3D::is_set_as_top_level);
        put(Fact::TopLevel, &[is_top_level.into()]);
    }
}

pub fn write_node(node: &mut Gd<Node>, fact: Fact, numbers: &[f64]) -> Option<()> {
    let (first, mut parts) = (*numbers.first()?, numbers.iter().copied());
    let is_on = first != 0.0;
    match fact {
        Fact::Doomed if is_on => node.queue_free(),
        Fact::ProcessMode => node.set_process_mode(ProcessMode::try_from_ord(first as i32)?),
        Fact::Ticks
            if !globals()
                .sleepers
                .borrow()
                .contains_key(&node.instance_id()) =>
        {
            node.set_physics_process(is_on)
        }
        Fact::Interpolation => node
            .set_physics_interpolation_mode(PhysicsInterpolationMode::try_from_ord(first as i32)?),
        Fact::TopLevel => node.set("top_level", &is_on.to_variant()),
        Fact::Visible => node.set("visible", &is_on.to_variant()),
        _ => match_class! { node.clone(),
            mut it @ Node2D => {
                let (mut transform, first) = (it.get_transform(), narrow(DVec2::read(&mut parts)?));
                match fact {
                    Fact::Position => transform.origin = first,
                    Fact::Axes => (transform.a, transform.b) = (first, narrow(DVec2::read(&mut parts)?)),
                    _ => return None,
                }
                it.set_transform(transform);
            },
            mut it @ Node3D => {
                let (mut transform, first) = (it.get_transform(), Vector3::read(&mut parts)?);
                match fact {
                    Fact::Position => transform.origin = first,
                    Fact::Axes => transform.basis.rows = [first, Vector3::read(&mut parts)?, Vector3::read(&mut parts)?],
                    _ => return None,
                }
                it.set_transform(transform);
            },
            mut it @ Control => {
                let (position, size) = <(DVec2, DVec2)>::read(&mut parts).filter(|_| fact == Fact::Rect)?;
                it.set_position(narrow(position));
                it.set_size(narrow(size));
            },
            _ => {}
        },
    }
    Some(())
}

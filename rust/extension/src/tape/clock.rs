//! Godot's clock, or the recording's where that has the time: in a replay, and just after it has been written down.

use super::{deck, is_on, is_recording, is_replaying};
use godot::classes::Engine;
use godot::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub frames: u64,
    pub ticks: u64,
    pub is_in_tick: bool,
    pub fraction: f64,
    pub frame_seconds: f64,
    pub tick_seconds: f64,
    pub ticks_per_second: f64,
}

fn recorded() -> Option<Now> {
    deck().now.get().filter(|_| is_on())
}

/// Uneven times are noise that does not compress, so a recording keeps only single precision.
fn as_recorded(time: f64) -> f64 {
    if is_recording() {
        f64::from(time as f32)
    } else {
        time
    }
}

pub fn frames() -> u64 {
    recorded().map_or_else(|| Engine::singleton().get_process_frames(), |it| it.frames)
}

pub fn ticks() -> u64 {
    recorded().map_or_else(|| Engine::singleton().get_physics_frames(), |it| it.ticks)
}

pub fn is_in_tick() -> bool {
    recorded().map_or_else(
        || Engine::singleton().is_in_physics_frame(),
        |it| it.is_in_tick,
    )
}

/// How far this frame is from the tick before the last to the last.
pub fn fraction() -> f64 {
    recorded().map_or_else(
        || as_recorded(Engine::singleton().get_physics_interpolation_fraction()),
        |it| it.fraction,
    )
}

pub fn frame_seconds(node: &Node) -> f64 {
    recorded().map_or_else(
        || as_recorded(node.get_process_delta_time()),
        |it| it.frame_seconds,
    )
}

pub fn tick_seconds(node: &Node) -> f64 {
    recorded().map_or_else(
        || node.get_physics_process_delta_time(),
        |it| it.tick_seconds,
    )
}

pub fn ticks_per_second() -> f64 {
    recorded().filter(|_| is_replaying()).map_or_else(
        || Engine::singleton().get_physics_ticks_per_second().into(),
        |it| it.ticks_per_second,
    )
}

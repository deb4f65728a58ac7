//! Runs Camera2D's own drag margins and smoothing exactly once per step.
//!
//! Camera2D smooths on every evaluation instead of once per tick, and almost any setter evaluates it.
//! So it is kept *parked*, with no gap left to close, and is let loose for one evaluation at a time.

use crate::support::convert::{narrow, usable};
use crate::support::warnings::Warnings;
use followcam_core::lens::Lens;
use followcam_core::rect::Rect;
use followcam_core::tick::Tick;
use glam::{BVec2, DVec2};
use godot::builtin::Side;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::prelude::*;

/// A smaller share of a position is mostly rounding error in the engine.
const SINGLE_PRECISION: f64 = 1e-6;

/// Which of Camera2D's own kinds of easing are on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Easing {
    pub drag: BVec2,
    pub smoothing: bool,
    pub rotation: bool,
}

impl Easing {
    pub fn read(camera: &Camera2D, rotates: bool) -> Self {
        Self {
            drag: BVec2::new(
                camera.is_drag_horizontal_enabled(),
                camera.is_drag_vertical_enabled(),
            ),
            smoothing: camera.is_position_smoothing_enabled(),
            rotation: rotates && camera.is_rotation_smoothing_enabled(),
        }
    }

    /// Evaluates the camera at `position` with no easing, which leaves no gap.
    pub fn park(self, camera: &mut Camera2D, position: DVec2) {
        self.evaluate(camera, position, Self::default());
    }

    /// Where the drag margins leave a camera at `from` when its goal is `to`.
    pub fn drag(self, camera: &mut Camera2D, from: DVec2, to: DVec2) -> DVec2 {
        let only = Self {
            drag: self.drag,
            ..Self::default()
        };
        DVec2::select(self.drag, self.step(camera, from, to, only), to)
    }

    /// One step of position smoothing.
    pub fn smooth(
        self,
        camera: &mut Camera2D,
        from: DVec2,
        to: DVec2,
        tick: Tick,
        warnings: &mut Warnings,
    ) -> DVec2 {
        let speed = camera.get_position_smoothing_speed().into();
        let speed = warnings.amount("position_smoothing_speed", speed);
        let share = tick.linear_share(speed);
        let is_too_fine = from.distance(to) * share < from.length() * SINGLE_PRECISION;
        // The engine would freeze at speed 0, overshoot above 1/dt, stall short of a goal far from
        // the origin, and knows only its own clock.
        if share == 1.0 || is_too_fine || engine_seconds(camera) != tick.seconds {
            return from.lerp(to, share);
        }
        let only = Self {
            smoothing: true,
            ..Self::default()
        };
        self.step(camera, from, to, only)
    }

    /// Measured as a difference, which cancels the offset, the anchor mode and the rotation.
    fn step(self, camera: &mut Camera2D, from: DVec2, to: DVec2, only: Self) -> DVec2 {
        if from == to {
            return to;
        }
        self.park(camera, from);
        let before = camera.get_screen_center_position();
        self.evaluate(camera, to, only);
        usable(camera.get_screen_center_position() - before).map_or(to, |moved| from + moved)
    }

    fn evaluate(self, camera: &mut Camera2D, position: DVec2, with: Self) {
        self.switch(camera, with);
        camera.set_global_position(narrow(position));
        camera.force_update_scroll();
        with.switch(camera, self);
    }

    fn switch(self, camera: &mut Camera2D, to: Self) {
        if self.drag.x != to.drag.x {
            camera.set_drag_horizontal_enabled(to.drag.x);
        }
        if self.drag.y != to.drag.y {
            camera.set_drag_vertical_enabled(to.drag.y);
        }
        if self.smoothing != to.smoothing {
            camera.set_position_smoothing_enabled(to.smoothing);
        }
        if self.rotation != to.rotation {
            camera.set_rotation_smoothing_enabled(to.rotation);
        }
    }
}

/// The time that one of the engine's own steps stands for.
fn engine_seconds(camera: &Camera2D) -> f64 {
    match camera.get_process_callback() {
        Camera2DProcessCallback::PHYSICS => camera.get_physics_process_delta_time(),
        _ => camera.get_process_delta_time(),
    }
}

/// Left to the engine, a step longer than the gap grows until the view is NaN.
pub fn stop_overshoot(camera: &mut Camera2D) {
    if camera.is_position_smoothing_enabled()
        && f64::from(camera.get_position_smoothing_speed()) * engine_seconds(camera) > 1.0
    {
        skip_smoothing(camera);
    }
}

pub fn skip_smoothing(camera: &mut Camera2D) {
    camera.reset_smoothing();
    camera.force_update_scroll();
}

/// How far `drag_horizontal_offset` and `drag_vertical_offset` put the view from the camera.
pub fn drag_shift(camera: &Camera2D, lens: &Lens) -> DVec2 {
    let along = |offset: f32, if_negative: Side, if_positive: Side| match offset {
        0.0 => 0.0,
        ..0.0 => offset * camera.get_drag_margin(if_negative),
        _ => offset * camera.get_drag_margin(if_positive),
    };
    let share = Vector2::new(
        along(camera.get_drag_horizontal_offset(), Side::RIGHT, Side::LEFT),
        along(camera.get_drag_vertical_offset(), Side::BOTTOM, Side::TOP),
    );
    let share = usable(share).filter(|_| !lens.anchored_top_left);
    share.unwrap_or_default() * lens.pixels / 2.0
}

/// Where the target can go without moving a view that extends `reach` from its centre.
pub fn dead_zone(camera: &Camera2D, reach: DVec2) -> Option<Rect> {
    let drags = Easing::read(camera, false).drag;
    let corner = |x, y| {
        let share = usable(Vector2::new(
            camera.get_drag_margin(x),
            camera.get_drag_margin(y),
        ))?;
        Some(DVec2::select(drags, share * reach, DVec2::ZERO))
    };
    drags.any().then_some(Rect {
        min: -corner(Side::LEFT, Side::TOP)?,
        max: corner(Side::RIGHT, Side::BOTTOM)?,
    })
}

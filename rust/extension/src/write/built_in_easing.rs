//! Runs Camera2D's own drag margins and smoothing exactly once per step.
//!
//! Camera2D smooths on every evaluation instead of once per tick, and almost any setter evaluates it.
//! So it is kept *parked*, with no gap left to close, and is let loose for one evaluation at a time.
//! <https://github.com/godotengine/godot/issues/2074>

use crate::convert::{narrow, usable};
use followcam_core::camera_2d::easing::BuiltInEasing;
use followcam_core::camera_2d::lens::Pose;
use followcam_core::camera_2d::snapshot::Properties;
use glam::{BVec2, DVec2};
use godot::builtin::Vector2;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;

/// A smaller share of a position is mostly rounding error in the engine.
const SINGLE_PRECISION: f64 = 1e-6;

/// Within so many pixels of its goal, rounding in the engine would keep the view from arriving exactly.
const LAST_STRETCH: f64 = 0.1;

pub struct EngineEasing<'a> {
    pub camera: &'a mut Camera2D,
    pub switches: Switches,
    /// Is given the place that the engine's smoothing has left the view at.
    pub smoothed_to: &'a mut Option<DVec2>,
}

impl BuiltInEasing for EngineEasing<'_> {
    fn drag(&mut self, from: DVec2, to: DVec2) -> DVec2 {
        let drag = self.switches.drag;
        let only = Switches {
            drag,
            ..Switches::default()
        };
        DVec2::select(drag, self.switches.step(self.camera, from, to, only), to)
    }

    fn smooth(&mut self, from: DVec2, to: DVec2, share: f64, seconds: f64) -> DVec2 {
        let is_too_fine = from.distance(to) * share < from.length() * SINGLE_PRECISION;
        // The engine would freeze at speed 0, overshoot above 1/dt, stall short of a goal far from
        // the origin, and knows only its own clock.
        if share == 1.0 || is_too_fine || engine_seconds(self.camera) != seconds {
            return from.lerp(to, share);
        }
        let only = Switches {
            smoothing: true,
            ..Switches::default()
        };
        let smoothed = self.switches.step(self.camera, from, to, only);
        // At a limit, the engine's smoothing goes on behind the wall, and must be brought back.
        let is_free =
            from.distance(to) > LAST_STRETCH && is_same_place(smoothed, from.lerp(to, share));
        *self.smoothed_to = (self.switches == only && is_free).then_some(smoothed);
        smoothed
    }
}

/// Which of Camera2D's own kinds of easing are on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Switches {
    drag: BVec2,
    smoothing: bool,
    rotation: bool,
}

impl Switches {
    pub fn of(properties: &Properties) -> Self {
        Self {
            drag: properties.drags,
            smoothing: properties.smoothing.is_some(),
            rotation: properties.rotation_smoothing.is_some(),
        }
    }

    /// Evaluates the camera at `position` with no easing, which leaves no gap.
    pub fn park(self, camera: &mut Camera2D, position: DVec2) {
        self.evaluate(camera, position, Self::default());
    }

    /// Measured as a difference, which cancels the offset, the anchor mode and the rotation.
    fn step(self, camera: &mut Camera2D, from: DVec2, to: DVec2, only: Self) -> DVec2 {
        if from == to {
            return to;
        }
        // An evaluation is most of a camera's cost, and the last picture has usually left it there.
        let is_there = |centre: &Vector2| usable(*centre).is_some_and(|it| is_same_place(it, from));
        let only_smooths = self == only && !only.drag.any() && from.distance(to) > LAST_STRETCH;
        let shown = only_smooths.then(|| camera.get_screen_center_position());
        let before = shown.filter(is_there).unwrap_or_else(|| {
            self.park(camera, from);
            camera.get_screen_center_position()
        });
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

/// As far as the engine's single precision can tell.
pub fn is_same_place(a: DVec2, b: DVec2) -> bool {
    a.distance_squared(b) <= (a.length_squared() + 1e4) * SINGLE_PRECISION.powi(2)
}

/// The time that one of the engine's own steps stands for.
fn engine_seconds(camera: &Camera2D) -> f64 {
    match camera.get_process_callback() {
        Camera2DProcessCallback::PHYSICS => camera.get_physics_process_delta_time(),
        _ => camera.get_process_delta_time(),
    }
}

/// Left to the engine, a step longer than the gap grows until the view is NaN:
/// <https://github.com/godotengine/godot/pull/117637>.
pub fn stop_overshoot(camera: &mut Camera2D) {
    if camera.is_position_smoothing_enabled()
        && f64::from(camera.get_position_smoothing_speed()) * engine_seconds(camera) > 1.0
    {
        skip_smoothing(camera);
    }
}

/// `reset_smoothing` alone does not move the view: <https://github.com/godotengine/godot/issues/50807>.
pub fn skip_smoothing(camera: &mut Camera2D) {
    camera.reset_smoothing();
    camera.force_update_scroll();
}

/// Takes the smoothing and the drag margins of a camera that the engine moves along with the world.
pub fn shift_smoothing(camera: &mut Camera2D, properties: &Properties, by: DVec2) {
    let pose = Pose {
        angle: properties.angle.unwrap_or(0.0),
        ..Pose::default()
    };
    let centre = usable(camera.get_screen_center_position() - camera.get_offset());
    if let Some(centre) = centre {
        let position = camera.get_position();
        Switches::of(properties).park(camera, centre + by - properties.shift(pose));
        camera.set_position(position);
    }
    camera.reset_physics_interpolation();
}

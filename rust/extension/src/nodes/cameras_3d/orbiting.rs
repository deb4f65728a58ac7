//! The third-person camera.

mod settings;

use super::orbit_input;
use super::prelude::*;
use crate::read::controls_3d::Controls;
use crate::read::controls_3d::Nudge;
use crate::tape;
use followcam_core::camera_3d::steering::{Orbit, within_yaws};
use std::cell::RefCell;
use std::rc::Rc;

const USUAL_PIVOT: Vector3 = Vector3::new(0.0, 1.5, 0.0);
const START: Orbit = Orbit {
    yaw: 0.0,
    pitch: 20.0,
    distance: 4.0,
};

camera_3d! {
    /// A third-person or first-person camera that the player turns with the mouse or a stick.
    ///
    /// Set [member target], and move your character with [method get_move_basis]. The mouse, the
    /// wheel, the right stick and touch work with no set-up. Your game captures the mouse when it
    /// wants to. The camera avoids walls. For first person, set [member distance] to 0. To lock on
    /// to an enemy, set [member look_target].
    OrbitingCamera3D {
        /// Which side of the target the camera is on, in degrees: 0 is +Z, and 90 is +X.
        #[export(range = (-180.0, 180.0, 0.1, or_greater, or_less, suffix = "°"))]
        #[var(get, set)]
        yaw: PhantomVar<f64>,
        /// How steeply the camera looks down at the target, in degrees. It stays between
        /// [member min_pitch] and [member max_pitch].
        #[export(range = (-90.0, 90.0, 0.1, suffix = "°"))]
        #[var(get, set)]
        pitch: PhantomVar<f64>,
        /// How far the camera is from the target when no wall is in the way. 0 is first person. The
        /// wheel changes it.
        #[export(range = (0.0, 30.0, 0.01, or_greater, suffix = "m"))]
        #[var(get, set)]
        distance: PhantomVar<f64>,
        /// The pivot is the point that the camera circles around. This is its offset from the
        /// target's origin, and it does not turn with the target. Setting it turns
        /// [member auto_pivot] off.
        #[export]
        #[var(set, hint = NONE, hint_string = "suffix:m")]
        #[init(val = USUAL_PIVOT)]
        pivot_offset: Vector3,
        /// Puts the pivot three quarters of the way up the target's collision shapes. If the target
        /// has no shapes, [member pivot_offset] is used.
        #[export]
        #[var(set)]
        #[init(val = true)]
        auto_pivot: bool,
        pivot_before_auto: Option<Vector3>,
        /// Moves the view over the right shoulder. A negative value uses the left shoulder.
        #[export(range = (-2.0, 2.0, 0.01, or_greater, or_less, suffix = "m"))]
        shoulder_offset: f64,
        /// Turns the target's body to face where the camera looks, as in a shooter.
        #[export]
        turn_target: bool,
        /// Tilts the view sideways, as when the player peers around a corner. A positive angle
        /// tilts it to the left.
        #[export(range = (-45.0, 45.0, 0.1, or_greater, or_less, suffix = "°"))]
        view_roll: f64,

        /// The lowest [member pitch]. Below 0 the camera looks up.
        #[export_group(name = "Limits")]
        #[export(range = (-90.0, 90.0, 0.1, suffix = "°"))]
        #[init(val = -60.0)]
        min_pitch: f64,
        /// The highest [member pitch].
        #[export(range = (-90.0, 90.0, 0.1, suffix = "°"))]
        #[init(val = 80.0)]
        max_pitch: f64,
        /// The lowest [member yaw], for a seat or a turret. Limits that are 360 apart allow any turn.
        #[export(range = (-180.0, 180.0, 0.1, or_greater, or_less, suffix = "°"))]
        #[init(val = -180.0)]
        min_yaw: f64,
        /// The highest [member yaw].
        #[export(range = (-180.0, 180.0, 0.1, or_greater, or_less, suffix = "°"))]
        #[init(val = 180.0)]
        max_yaw: f64,
        /// The nearest that the wheel zooms in to.
        #[export(range = (0.0, 30.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 1.5)]
        min_distance: f64,
        /// The furthest that the wheel zooms out to.
        #[export(range = (0.0, 30.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 10.0)]
        max_distance: f64,

        /// When off, the player cannot turn or zoom the camera. Scripts still can.
        #[export_group(name = "Controls")]
        #[export]
        #[init(val = true)]
        input_enabled: bool,
        /// Chooses when the mouse turns the camera. The camera never turns while the cursor is
        /// visible and over a [Control].
        #[export]
        #[var(hint = ENUM, hint_string = "Auto,Always,Drag,Off")]
        mouse_look: i64,
        /// The mouse buttons that turn the camera while they are held.
        #[export(flags = (Left = 1, Right = 2, Middle = 4))]
        #[init(val = 2)]
        drag_buttons: i64,
        /// The turn for each pixel that the mouse moves on the screen.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "°/px"))]
        #[init(val = 0.15)]
        mouse_sensitivity: f64,
        /// How fast a stick at full tilt turns the camera.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        #[init(val = 180.0)]
        stick_sensitivity: f64,
        /// A stick that is tilted less than this is ignored.
        #[export(range = (0.0, 0.99, 0.01))]
        #[init(val = 0.2)]
        stick_dead_zone: f64,
        /// How quickly a turn by key or stick gets up to speed, and stops. 0 starts and stops it at
        /// once.
        #[export(range = (0.0, 30.0, 0.01, or_greater, suffix = "/s"))]
        orbit_rate: f64,
        /// Moving the mouse or stick to the right looks left.
        #[export]
        invert_x: bool,
        /// Moving the mouse or stick up looks down.
        #[export]
        invert_y: bool,
        /// How much one notch of the wheel changes [member distance]: 0.1 is 10%. 0 turns zooming
        /// off.
        #[export(range = (0.0, 1.0, 0.01))]
        #[init(val = 0.15)]
        zoom_step: f64,
        /// The input action that looks left. With none of the four set, any gamepad's right stick is used.
        #[export]
        orbit_left: StringName,
        /// The input action that looks right.
        #[export]
        orbit_right: StringName,
        /// The input action that looks up.
        #[export]
        orbit_up: StringName,
        /// The input action that looks down.
        #[export]
        orbit_down: StringName,
        /// The input action that zooms in while it is held.
        #[export]
        zoom_in: StringName,
        /// The input action that zooms out while it is held.
        #[export]
        zoom_out: StringName,
        /// A stick position for your script to set, where a length of 1 is full tilt. It has no dead
        /// zone. Once you set it, the camera stops reading the gamepads by itself.
        #[export(range = (-1.0, 1.0, 0.01))]
        #[var(set)]
        orbit_vector: Vector2,

        /// Calls [method recenter] when the player has not turned the camera for a while.
        #[export_group(name = "Recenter")]
        #[export]
        auto_recenter: bool,
        /// How long [member auto_recenter] waits after the player last turned the camera.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 1.5)]
        recenter_delay: f64,
        /// How quickly the camera moves behind the target when it recentres. 0 moves it at once.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
        #[init(val = 4.0)]
        recenter_rate: f64,
    }
    half_life = 0.06
    avoid_walls = true
    keeps controls: Rc<RefCell<Controls>> = |camera| orbit_input::attach(camera, START);
    api {
        /// The mouse always turns the camera, until your game first captures the mouse. After that,
        /// it turns the camera only while it is captured or a drag button is held. So a menu does
        /// not turn the camera.
        #[constant]
        const MOUSE_LOOK_AUTO: i64 = 0;
        /// The mouse turns the camera whether or not it is captured.
        #[constant]
        const MOUSE_LOOK_ALWAYS: i64 = 1;
        /// The mouse turns the camera while one of the [member drag_buttons] is held.
        #[constant]
        const MOUSE_LOOK_DRAG: i64 = 2;
        /// The mouse only zooms.
        #[constant]
        const MOUSE_LOOK_OFF: i64 = 3;

        /// Moves the view over the other shoulder, by changing the sign of
        /// [member shoulder_offset].
        #[func]
        pub fn swap_shoulder(&mut self) {
            self.shoulder_offset = -self.shoulder_offset;
        }

        /// Moves the camera around behind the target. It stops early if the player turns the
        /// camera. The camera learns which way the target faces from how it travels.
        #[func]
        pub fn recenter(&mut self) {
            self.controls.borrow_mut().apply(Nudge::Recenter);
        }

        /// Zooms out as if the player had turned the wheel by that many [param notches]. A negative
        /// number zooms in.
        #[func]
        pub fn zoom_by(&mut self, notches: f64) {
            if notches.is_finite() {
                self.controls.borrow_mut().apply(Nudge::Zoom(notches));
            }
        }

        #[func]
        fn set_orbit_vector(&mut self, vector: Vector2) {
            // Copying a node sets every property.
            self.controls.borrow_mut().is_fed |= vector != Vector2::ZERO || self.base().is_inside_tree();
            self.orbit_vector = vector;
        }

        #[func]
        fn set_pivot_offset(&mut self, offset: Vector3) {
            // In the editor, undoing an edit of the offset undoes all that the edit did.
            let is_undone = godot::init::is_editor_hint() && offset == USUAL_PIVOT;
            (self.pivot_offset, self.auto_pivot, self.pivot_before_auto) = (offset, is_undone, None);
        }

        #[func]
        fn set_auto_pivot(&mut self, is_auto: bool) {
            if std::mem::replace(&mut self.auto_pivot, is_auto) != is_auto {
                let before = self.pivot_before_auto.take().unwrap_or(USUAL_PIVOT);
                self.pivot_before_auto = is_auto.then_some(self.pivot_offset);
                self.pivot_offset = before;
            }
        }

        #[func]
        pub fn get_yaw(&self) -> f64 {
            let limits = Some((self.min_yaw, self.max_yaw)).filter(|(least, most)| most - least < 360.0);
            within_yaws(self.controls.borrow().steering.orbit.yaw, limits)
        }

        #[func]
        pub fn set_yaw(&mut self, yaw: f64) {
            tape::wrote(self.base().instance_id(), "yaw", yaw);
            self.controls.borrow_mut().steering.set_yaw(yaw);
        }

        // The limits apply on reading, because a scene sets them after the pitch.
        #[func]
        pub fn get_pitch(&self) -> f64 {
            let pitch = self.controls.borrow().steering.orbit.pitch;
            pitch.min(self.max_pitch).max(self.min_pitch)
        }

        #[func]
        pub fn set_pitch(&mut self, pitch: f64) {
            tape::wrote(self.base().instance_id(), "pitch", pitch);
            self.controls.borrow_mut().steering.orbit.pitch = pitch;
        }

        #[func]
        pub fn get_distance(&self) -> f64 {
            self.controls.borrow().steering.orbit.distance
        }

        #[func]
        pub fn set_distance(&mut self, distance: f64) {
            tape::wrote(self.base().instance_id(), "distance", distance);
            self.controls.borrow_mut().steering.set_distance(distance);
        }
    }
}

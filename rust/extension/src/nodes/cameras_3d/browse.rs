//! The camera for strategy games and city builders.

use std::cell::RefCell;
use std::rc::Rc;

use followcam_core::camera_2d::techniques::browse::Panning;
use followcam_core::camera_3d::aims::at_two::AtTwo;
use followcam_core::camera_3d::bodies::browse::Browse;
use followcam_core::camera_3d::steering::{Orbit, Settings};
use godot::classes::node::ProcessMode;

use super::orbit_input;
use super::prelude::*;
use crate::read::controls_3d::{Controls, MouseLook};
use crate::runtime::rig_3d::browsing::Browser;
use crate::tape;

const START: Orbit = Orbit {
    yaw: 0.0,
    pitch: 50.0,
    distance: 20.0,
};

camera_3d! {
    /// Lets the player pan, turn and zoom over a map, as in a strategy game.
    ///
    /// Dragging keeps the ground under the cursor, and the wheel zooms toward the cursor. Keys, a
    /// stick, the screen's edges and touch pan too. The camera rides over hills, and works while the
    /// game is paused. It needs no target, and setting its position to a place on the ground moves the
    /// view there. With a target, it follows until the player pans.
    BrowseCamera3D {
        /// Turns on when the player pans. Turn it off to glide back to [member target] and follow it.
        #[var(get, set, usage_flags = [EDITOR])]
        browsing: PhantomVar<bool>,
        /// Which side the camera looks from, in degrees: 0 is +Z, and 90 is +X.
        #[export(range = (-180.0, 180.0, 0.1, or_greater, or_less, suffix = "°"))]
        #[var(get, set)]
        yaw: PhantomVar<f64>,
        /// How steeply the camera looks down, in degrees.
        #[export(range = (0.0, 90.0, 0.1, suffix = "°"))]
        #[var(get, set)]
        pitch: PhantomVar<f64>,
        /// How far the camera is from the ground in the middle of the screen. The wheel changes it.
        #[export(range = (0.0, 200.0, 0.01, or_greater, suffix = "m"))]
        #[var(get, set)]
        distance: PhantomVar<f64>,
        /// The physics layers of the terrain. Characters and rigid bodies never count as ground.
        #[export(flags_3d_physics)]
        #[init(val = 1)]
        ground_mask: i64,
        /// Keeps the middle of the screen inside the box round this node. Assign a [CollisionShape3D],
        /// an [Area3D], a body, a mesh, a CSG shape or a [GridMap].
        #[export_group(name = "Level Bounds")]
        #[export]
        bounds: NodeRef<Node>,
        /// How far past [member bounds] the camera may go. A negative margin keeps it further in.
        #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m"))]
        bounds_margin: f64,
        /// The lowest [member pitch].
        #[export_group(name = "Limits")]
        #[export(range = (0.0, 90.0, 0.1, suffix = "°"))]
        #[init(val = 20.0)]
        min_pitch: f64,
        /// The highest [member pitch].
        #[export(range = (0.0, 90.0, 0.1, suffix = "°"))]
        #[init(val = 90.0)]
        max_pitch: f64,
        /// The lowest [member yaw]. Limits that are 360 apart allow any turn.
        #[export(range = (-180.0, 180.0, 0.1, or_greater, or_less, suffix = "°"))]
        #[init(val = -180.0)]
        min_yaw: f64,
        /// The highest [member yaw].
        #[export(range = (-180.0, 180.0, 0.1, or_greater, or_less, suffix = "°"))]
        #[init(val = 180.0)]
        max_yaw: f64,
        /// The nearest that the wheel zooms in to.
        #[export(range = (0.0, 200.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 4.0)]
        min_distance: f64,
        /// The furthest that the wheel zooms out to.
        #[export(range = (0.0, 200.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 80.0)]
        max_distance: f64,
        /// The mouse buttons that drag the ground.
        #[export_group(name = "Controls")]
        #[export(flags = (Left = 1, Right = 2, Middle = 4))]
        #[init(val = 5)]
        drag_buttons: i64,
        /// The mouse buttons that turn the camera. One that also drags only drags.
        #[export(flags = (Left = 1, Right = 2, Middle = 4))]
        #[init(val = 2)]
        turn_buttons: i64,
        /// How fast keys, a stick and the screen's edges pan, in screen pixels a second. -1 (auto) is
        /// 1.5 times the screen's shorter side.
        #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px/s,auto=-1"))]
        #[init(val = -1.0)]
        pan_speed: f64,
        /// A cursor this close to the screen's edge pans that way. -1 (auto) is 1/64 of the screen's
        /// shorter side, and 0 turns edge scrolling off.
        #[export(range = (-1.0, 128.0, 1.0, or_greater, suffix = "px,auto=-1"))]
        #[init(val = -1.0)]
        edge_margin: f64,
        /// How much one notch of the wheel zooms: 0.15 is 15%. 0 turns zooming off.
        #[export(range = (0.0, 1.0, 0.01))]
        #[init(val = 0.15)]
        zoom_step: f64,
        /// The turn for each pixel that the mouse moves.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "°/px"))]
        #[init(val = 0.25)]
        mouse_sensitivity: f64,
        /// How fast a key or a stick turns the camera.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        #[init(val = 120.0)]
        stick_sensitivity: f64,
        /// The input action that pans left.
        #[export_group(name = "Keys and Gamepad")]
        #[export]
        #[init(val = "ui_left".into())]
        pan_left: StringName,
        /// The input action that pans right.
        #[export]
        #[init(val = "ui_right".into())]
        pan_right: StringName,
        /// The input action that pans up.
        #[export]
        #[init(val = "ui_up".into())]
        pan_up: StringName,
        /// The input action that pans down.
        #[export]
        #[init(val = "ui_down".into())]
        pan_down: StringName,
        /// The input action that turns left. If none of the four is set, any gamepad's right stick turns.
        #[export]
        orbit_left: StringName,
        /// The input action that turns right.
        #[export]
        orbit_right: StringName,
        /// The input action that turns up.
        #[export]
        orbit_up: StringName,
        /// The input action that turns down.
        #[export]
        orbit_down: StringName,
        /// The input action that zooms in while it is held.
        #[export]
        zoom_in: StringName,
        /// The input action that zooms out while it is held.
        #[export]
        zoom_out: StringName,
    }
    half_life = 0.15
    avoid_walls = false
    keeps controls: Rc<RefCell<Controls>> = attach;
    api {
        #[func]
        fn get_browsing(&self) -> bool {
            self.events.dimension().is_some_and(|it| {
                it.reader.browser.as_ref().is_some_and(|it| it.hand.is_browsing)
            })
        }

        #[func]
        fn set_browsing(&mut self, browsing: bool) {
            tape::wrote(self.base().instance_id(), "browsing", browsing);
            if let Some(mut dimension) = self.events.dimension() {
                dimension.reader.browser.get_or_insert_default().hand.is_browsing = browsing;
            }
        }

        #[func]
        fn get_yaw(&self) -> f64 {
            self.controls.borrow().steering.yaw()
        }

        #[func]
        fn set_yaw(&mut self, yaw: f64) {
            tape::wrote(self.base().instance_id(), "yaw", yaw);
            self.controls.borrow_mut().steering.set_yaw(yaw);
        }

        #[func]
        fn get_pitch(&self) -> f64 {
            let pitch = self.controls.borrow().steering.orbit.pitch;
            pitch.min(self.max_pitch).max(self.min_pitch)
        }

        #[func]
        fn set_pitch(&mut self, pitch: f64) {
            tape::wrote(self.base().instance_id(), "pitch", pitch);
            self.controls.borrow_mut().steering.orbit.pitch = pitch;
        }

        #[func]
        fn get_distance(&self) -> f64 {
            self.controls.borrow().steering.orbit.distance
        }

        #[func]
        fn set_distance(&mut self, distance: f64) {
            tape::wrote(self.base().instance_id(), "distance", distance);
            self.controls.borrow_mut().steering.set_distance(distance);
        }
    }
}

fn attach(mut camera: Gd<Camera3D>) -> Rc<RefCell<Controls>> {
    camera.set_process_mode(ProcessMode::ALWAYS);
    orbit_input::attach(camera, START)
}

impl Assembles for BrowseCamera3D {
    fn assemble(&self, reader: &mut Reader) {
        let (check, controls) = (&mut reader.warnings, &mut *self.controls.borrow_mut());
        reader.controls.get_or_insert_with(|| self.controls.clone());
        controls.steering.settings = Settings {
            mouse_sensitivity: check.amount("mouse_sensitivity", self.mouse_sensitivity),
            stick_sensitivity: check.amount("stick_sensitivity", self.stick_sensitivity),
            stick_dead_zone: 0.2,
            zoom_step: check.amount("zoom_step", self.zoom_step),
            ..orbit_input::limited(
                check,
                [
                    [self.min_yaw, self.max_yaw],
                    [self.min_pitch, self.max_pitch],
                    [self.min_distance, self.max_distance],
                ],
            )
        };
        controls.check_orbit(check);
        (controls.is_enabled, controls.pans, controls.mouse_look) = (true, true, MouseLook::Drag);
        controls.drag_buttons = (self.turn_buttons & !self.drag_buttons).cast_unsigned();
        controls.actions.set_actions([
            &self.orbit_left,
            &self.orbit_right,
            &self.orbit_up,
            &self.orbit_down,
        ]);
        controls.zoom_actions[0].copy(&self.zoom_in);
        controls.zoom_actions[1].copy(&self.zoom_out);
        reader.scene.arm = Some(controls.steering.arm());

        let browser: &mut Browser = reader.browser.get_or_insert_default();
        browser.hand.panning = Panning {
            speed: check.distance("pan_speed", self.pan_speed),
            edge_margin: check.distance("edge_margin", self.edge_margin),
        };
        browser.ground_mask = self.ground_mask as u32;
        browser.input.stick.set_actions([
            &self.pan_left,
            &self.pan_right,
            &self.pan_up,
            &self.pan_down,
        ]);
        let mut gestures = browser.input.reader.borrow_mut();
        (gestures.buttons, gestures.notch) = (
            self.drag_buttons,
            controls.steering.settings.zoom_step.ln_1p(),
        );
        reader.own_bounds = Some(
            self.bounds
                .id
                .zip(Some(check.number("bounds_margin", self.bounds_margin))),
        );
        reader.parts.body::<Browse>();
        reader.parts.aim::<AtTwo>();
    }
}

//! Copies an orbiting camera's properties into its rig.

use followcam_core::camera_3d::aims::at_two::AtTwo;
use followcam_core::camera_3d::bodies::orbit::Orbit;
use followcam_core::camera_3d::steering::Settings;
use glam::dvec2;

use super::OrbitingCamera3D;
use crate::nodes::cameras_3d::orbit_input;
use crate::nodes::cameras_3d::prelude::*;
use crate::read::controls_3d::MouseLook;

impl Assembles for OrbitingCamera3D {
    fn assemble(&self, reader: &mut Reader) {
        let (check, controls) = (&mut reader.warnings, &mut *self.controls.borrow_mut());
        reader.controls.get_or_insert_with(|| self.controls.clone());

        controls.steering.settings = self.steering(check);
        controls.check_orbit(check);
        controls.is_enabled = self.input_enabled;
        controls.mouse_look = match check.choice("mouse_look", self.mouse_look, 4) {
            Self::MOUSE_LOOK_ALWAYS => MouseLook::Always,
            Self::MOUSE_LOOK_DRAG => MouseLook::Drag,
            Self::MOUSE_LOOK_OFF => MouseLook::Off,
            _ => MouseLook::Auto,
        };
        controls.vector = check.vector("orbit_vector", self.orbit_vector);
        controls.actions.set_actions([
            &self.orbit_left,
            &self.orbit_right,
            &self.orbit_up,
            &self.orbit_down,
        ]);
        reader.scene.arm = Some(controls.steering.arm());
        controls.drag_buttons = self.drag_buttons.cast_unsigned();
        controls.zoom_actions[0].copy(&self.zoom_in);
        controls.zoom_actions[1].copy(&self.zoom_out);
        let body = reader.parts.body::<Orbit>();
        (body.pivot_offset, body.auto_pivot) = (
            check.vector_3d("pivot_offset", self.pivot_offset),
            self.auto_pivot,
        );
        reader.turns_target = self.turn_target;
        // Off a rail, the steering turns to the `look_target`.
        match self.rail.id {
            Some(_) => _ = reader.parts.aim::<AtTwo>(),
            None => reader.parts.aim = None,
        }
    }
}

impl OrbitingCamera3D {
    fn steering(&self, check: &mut Warnings) -> Settings {
        let limited = orbit_input::limited(
            check,
            [
                [self.min_yaw, self.max_yaw],
                [self.min_pitch, self.max_pitch],
                [self.min_distance, self.max_distance],
            ],
        );
        let sign = |is_inverted| if is_inverted { -1.0 } else { 1.0 };
        Settings {
            mouse_sensitivity: check.amount("mouse_sensitivity", self.mouse_sensitivity),
            stick_sensitivity: check.amount("stick_sensitivity", self.stick_sensitivity),
            stick_dead_zone: check.within("stick_dead_zone", self.stick_dead_zone, 0.0, 0.99),
            signs: dvec2(sign(self.invert_x), sign(self.invert_y)),
            turn_rate: check.amount("orbit_rate", self.orbit_rate),
            roll: check.number("view_roll", self.view_roll),
            zoom_step: check.amount("zoom_step", self.zoom_step),
            recenter_delay: self
                .auto_recenter
                .then(|| check.amount("recenter_delay", self.recenter_delay)),
            recenter_rate: check.amount("recenter_rate", self.recenter_rate),
            shoulder: check.number("shoulder_offset", self.shoulder_offset),
            ..limited
        }
    }
}

//! From the player's mouse and stick to an orbiting camera's steering.

use super::input::Stick;
use super::warnings::Warnings;
use crate::convert::usable;
use followcam_core::camera_3d::steering::{Orbit, Steering};
use glam::DVec2;
use godot::classes::input::MouseMode;
use godot::classes::{
    Input, InputEvent, InputEventJoypadMotion, InputEventMouseButton, InputEventMouseMotion,
};
use godot::global::{JoyAxis, MouseButton, MouseButtonMask};
use godot::prelude::*;

const ACTION_SETTINGS: [&str; 4] = ["orbit_left", "orbit_right", "orbit_up", "orbit_down"];
const RIGHT_STICK: [JoyAxis; 2] = [JoyAxis::RIGHT_X, JoyAxis::RIGHT_Y];

/// When a move of the mouse turns the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum MouseLook {
    /// Always, until the game has captured the mouse. From then on a free cursor means a menu.
    Auto,
    Always,
    Drag,
    #[default]
    Off,
}

/// Shared by the camera node, its rig and the node that hears input for it.
#[derive(Default)]
pub struct Controls {
    pub steering: Steering,
    pub is_enabled: bool,
    pub mouse_look: MouseLook,
    pub actions: Stick,
    /// A stick that a script moves.
    pub vector: DVec2,
    has_been_captured: bool,
    /// The gamepad whose right stick moved last, until that is at rest again.
    pad: Option<i32>,
}

pub fn is_mouse_captured() -> bool {
    Input::singleton().get_mouse_mode() == MouseMode::CAPTURED
}

impl Controls {
    pub fn hear(&mut self, event: Gd<InputEvent>) {
        self.has_been_captured |= is_mouse_captured();
        match_class! { event,
            motion @ InputEventMouseMotion => self.move_mouse(&motion),
            button @ InputEventMouseButton => self.roll_wheel(&button),
            stick @ InputEventJoypadMotion => {
                let is_tilted = f64::from(stick.get_axis_value().abs()) > self.steering.settings.stick_dead_zone / 2.0;
                if is_tilted && RIGHT_STICK.contains(&stick.get_axis()) {
                    self.pad = Some(stick.get_device());
                }
            },
            _ => {}
        }
    }

    /// Puts right what the game has written. In the editor that only warns, so that nothing is changed.
    pub fn check_orbit(&mut self, check: &mut Warnings) {
        let orbit = self.steering.orbit;
        let checked = Orbit {
            yaw: check.number("yaw", orbit.yaw),
            pitch: check.number("pitch", orbit.pitch),
            distance: check.amount("distance", orbit.distance),
        };
        if !godot::init::is_editor_hint() {
            self.steering.orbit = checked;
        }
    }

    /// Whether a frame can go by without `tilt` and a step of the steering.
    pub fn is_idle(&self) -> bool {
        let has_stick =
            self.pad.is_some() || self.actions.has_actions() || self.vector != DVec2::ZERO;
        !has_stick && self.steering.is_at_rest()
    }

    /// In screen axes. The player has a say only in the current camera.
    pub fn tilt(&mut self, is_current: bool, warnings: &mut Warnings) -> DVec2 {
        let mut tilt = self.actions.tilt(ACTION_SETTINGS, warnings);
        if let Some(pad) = self.pad.take().filter(|_| !self.actions.has_actions()) {
            let [x, y] = RIGHT_STICK.map(|axis| Input::singleton().get_joy_axis(pad, axis));
            tilt = usable(Vector2::new(x, y)).unwrap_or_default();
            self.pad = (tilt != DVec2::ZERO).then_some(pad);
        }
        self.vector + tilt * f64::from(is_current && self.is_enabled)
    }

    fn move_mouse(&mut self, motion: &InputEventMouseMotion) {
        let is_dragging = motion.get_button_mask().is_set(MouseButtonMask::RIGHT);
        let turns = match self.mouse_look {
            MouseLook::Auto => is_dragging || !self.has_been_captured || is_mouse_captured(),
            MouseLook::Always => true,
            MouseLook::Drag => is_dragging,
            MouseLook::Off => false,
        };
        // Screen pixels do not depend on the window's stretch. An event made by a script may lack them.
        let pixels = Some(motion.get_screen_relative()).filter(|pixels| *pixels != Vector2::ZERO);
        let pixels = usable(pixels.unwrap_or_else(|| motion.get_relative()));
        if let Some(pixels) = pixels.filter(|_| turns && self.is_enabled) {
            self.steering.move_mouse(pixels);
        }
    }

    fn roll_wheel(&mut self, button: &InputEventMouseButton) {
        let way = match button.get_button_index() {
            MouseButton::WHEEL_UP => -1.0,
            MouseButton::WHEEL_DOWN => 1.0,
            _ => return,
        };
        // A touchpad reports parts of a notch, and some wheels report 0.
        let notches = Some(f64::from(button.get_factor())).filter(|it| *it > 0.0 && it.is_finite());
        if button.is_pressed() && self.is_enabled {
            self.steering.zoom(way * notches.unwrap_or(1.0));
        }
    }
}

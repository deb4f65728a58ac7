//! From the player's mouse and stick to an orbiting camera's steering.

use super::input::Stick;
use super::warnings::Warnings;
use crate::convert::usable;
use crate::read::sticks::Sticks;
use followcam_core::camera_3d::steering::{Orbit, Steering};
use glam::DVec2;
use godot::classes::input::MouseMode;
use godot::classes::{
    Input, InputEvent, InputEventJoypadMotion, InputEventMouseButton, InputEventMouseMotion,
};
use godot::global::{MouseButton, MouseButtonMask};
use godot::prelude::*;

const ACTION_SETTINGS: [&str; 4] = ["orbit_left", "orbit_right", "orbit_up", "orbit_down"];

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
    pub sticks: Sticks,
    pub has_been_captured: bool,
}

pub fn is_mouse_captured() -> bool {
    Input::singleton().get_mouse_mode() == MouseMode::CAPTURED
}

impl Controls {
    pub fn hear(&mut self, event: Gd<InputEvent>) {
        match_class! { event,
                    motion @ InputEventMouseMotion => self.move_mouse(&motion),
                    button @ InputEventMouseButton => self.roll_wheel(&button),
                    stick @ InputEventJoypadMotion => self.sticks.hear(&stick),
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
            !self.sticks.are_at_rest() || self.actions.has_actions() || self.vector != DVec2::ZERO;
        !has_stick && self.steering.is_at_rest()
    }

    /// In screen axes. `listener` is the camera's node, if the player has a say in it.
    pub fn tilt(&mut self, listener: Option<&Node>, warnings: &mut Warnings) -> DVec2 {
        let pads = self
            .sticks
            .tilt(None, self.steering.settings.stick_dead_zone);
        let tilt =
            listener
                .filter(|_| self.is_enabled)
                .map(|camera| match self.actions.has_actions() {
                    true => self.actions.tilt(camera, ACTION_SETTINGS, warnings),
                    false => pads,
                });
        self.vector + tilt.unwrap_or_default()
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

//! From the player's mouse and stick to an orbiting camera's steering.

use super::input::Stick;
use super::warnings::Warnings;
use crate::convert::usable;
use crate::read::gestures::EMULATED;
use crate::read::input::Name;
use crate::read::sticks::Sticks;
use crate::read::touches::Touches;
use crate::tape;
use followcam_core::camera_3d::steering::{Orbit, Steering};
use glam::DVec2;
use godot::classes::InputEventMagnifyGesture;
use godot::classes::InputEventScreenDrag;
use godot::classes::InputEventScreenTouch;
use godot::classes::InputMap;
use godot::classes::input::MouseMode;
use godot::classes::{
    Input, InputEvent, InputEventJoypadMotion, InputEventMouseButton, InputEventMouseMotion,
};
use godot::global::MouseButton;
use godot::prelude::*;

const ACTION_SETTINGS: [&str; 4] = ["orbit_left", "orbit_right", "orbit_up", "orbit_down"];
/// An action that is held zooms by so many notches a second.
const HELD_ZOOM: f64 = 8.0;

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
    /// A script has set that, so the gamepads belong to other players.
    pub is_fed: bool,
    /// The only gamepad that it hears, in a split screen.
    pub pad: Option<i32>,
    pub drag_buttons: u64,
    /// The actions that zoom in and out.
    pub zoom_actions: [Name; 2],
    /// The wheel and fingers move the view over a map instead.
    pub pans: bool,
    pub touches: Touches,
    pub sticks: Sticks,
    pub has_been_captured: bool,
    pub camera: Option<InstanceId>,
}

/// What the player or the game does to the steering between frames.
#[derive(Clone, Copy, Debug)]
pub enum Nudge {
    /// In pixels, in notches of the wheel, and as the logarithm of a factor.
    Look(DVec2),
    Zoom(f64),
    Pinch(f64),
    Recenter,
}

impl Nudge {
    fn recorded(self) -> (&'static str, DVec2) {
        match self {
            Self::Look(pixels) => ("look", pixels),
            Self::Zoom(notches) => ("zoom_by", DVec2::X * notches),
            Self::Pinch(factor) => ("pinch", DVec2::X * factor),
            Self::Recenter => ("recenter", DVec2::ZERO),
        }
    }

    pub fn replayed(method: &str, arguments: DVec2) -> Option<Self> {
        let all = [
            Self::Look(arguments),
            Self::Zoom(arguments.x),
            Self::Pinch(arguments.x),
            Self::Recenter,
        ];
        all.into_iter()
            .find(|it| it.recorded().0 == method && arguments.is_finite())
    }
}

pub fn is_mouse_captured() -> bool {
    Input::singleton().get_mouse_mode() == MouseMode::CAPTURED
}

impl Controls {
    pub fn apply(&mut self, nudge: Nudge) {
        let (method, arguments) = nudge.recorded();
        self.camera
            .inspect(|it| tape::call(*it, method, &arguments.to_array()));
        match nudge {
            Nudge::Look(pixels) => self.steering.move_mouse(pixels),
            Nudge::Zoom(notches) => self.steering.zoom(notches),
            Nudge::Pinch(factor) => self.steering.zoom_by_factor(factor),
            Nudge::Recenter => self.steering.recenter(),
        }
    }

    pub fn hear(&mut self, event: Gd<InputEvent>) {
        if event.get_device() == EMULATED && !event.is_action_type() {
            return;
        }
        if self.hear_zoom_action(&event) {
            return;
        }
        match_class! { event,
            motion @ InputEventMouseMotion => self.move_mouse(&motion),
            button @ InputEventMouseButton => self.roll_wheel(&button),
            stick @ InputEventJoypadMotion => self.sticks.hear(&stick),
            touch @ InputEventScreenTouch => {
                if touch.is_pressed() && !self.pans {
                    self.touches.press(touch.get_index(), touch.get_position());
                }
            },
            drag @ InputEventScreenDrag => { self.move_finger(&drag); },
            pinch @ InputEventMagnifyGesture => self.pinch(f64::from(pinch.get_factor()).ln()),
            _ => {}
        }
    }

    /// A wheel that is bound to an action is never held, so its event is one notch.
    fn hear_zoom_action(&mut self, event: &Gd<InputEvent>) -> bool {
        let is_notch = event
            .clone()
            .try_cast::<InputEventMouseButton>()
            .is_ok_and(|it| {
                matches!(
                    it.get_button_index(),
                    MouseButton::WHEEL_UP | MouseButton::WHEEL_DOWN
                )
            });
        let is_for = |action: &Name| {
            action.0.as_ref().is_some_and(|name| {
                InputMap::singleton().has_action(name) && event.is_action_pressed(name)
            })
        };
        let bound = self
            .zoom_actions
            .iter()
            .zip([-1.0, 1.0])
            .find(|(action, _)| is_notch && self.is_enabled && is_for(action));
        let way = bound.map(|(_, way)| way);
        way.map(|way| self.apply(Nudge::Zoom(way))).is_some()
    }

    fn move_finger(&mut self, drag: &InputEventScreenDrag) {
        let (pixels, parted) = self.touches.drag(drag).unwrap_or_default();
        if self.is_enabled && self.mouse_look != MouseLook::Off {
            self.apply(Nudge::Look(pixels));
        }
        self.pinch(parted);
    }

    fn pinch(&mut self, parted: f64) {
        if parted.is_normal()
            && self.is_enabled
            && !self.pans
            && self.steering.settings.zoom_step > 0.0
        {
            self.apply(Nudge::Pinch(-parted));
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

    /// Whether a frame can go by without `poll` and a step of the steering.
    pub fn is_idle(&self) -> bool {
        // A replay has no gamepads, and asks the recording for them unless that knows them to be at rest.
        let at_rest = || !tape::is_replaying() && self.sticks.are_at_rest();
        let has_stick = !tape::input_of(self.camera, "sticks are at rest", at_rest)
            || self.actions.has_actions()
            || self.zoom_actions.iter().any(|it| it.0.is_some())
            || self.vector != DVec2::ZERO;
        !has_stick && self.steering.is_at_rest()
    }

    /// The turn of one frame, in screen axes. It also zooms by the actions that are held.
    /// `listener` is the camera's node, if the player has a say in it.
    pub fn poll(
        &mut self,
        listener: Option<&Node>,
        seconds: f64,
        warnings: &mut Warnings,
    ) -> DVec2 {
        let pads = tape::input_of(self.camera, "stick", || {
            self.sticks
                .tilt(self.pad, self.steering.settings.stick_dead_zone)
        });
        let Some(camera) = listener.filter(|_| self.is_enabled) else {
            return self.vector;
        };
        let [closer, further] = [(0, "zoom_in"), (1, "zoom_out")]
            .map(|(i, setting)| self.zoom_actions[i].strength(camera, setting, warnings));
        if closer != further {
            self.steering
                .zoom(f64::from(further - closer) * HELD_ZOOM * seconds);
        }
        let stick = match self.actions.has_actions() {
            true => self.actions.tilt(camera, ACTION_SETTINGS, warnings),
            false => pads * f64::from(!self.is_fed),
        };
        self.vector + self.steering.past_dead_zone(stick)
    }

    fn move_mouse(&mut self, motion: &InputEventMouseMotion) {
        let is_dragging = motion.get_button_mask().ord() & self.drag_buttons != 0;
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
            self.apply(Nudge::Look(pixels));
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
        if button.is_pressed() && self.is_enabled && !self.pans {
            self.apply(Nudge::Zoom(way * notches.unwrap_or(1.0)));
        }
    }
}

//! Turns input events into drags and zooms, and leaves alone those that the interface took.

use crate::convert::usable;
use followcam_core::camera_2d::techniques::browse::Gestures;
use glam::DVec2;
use godot::classes::{
    InputEvent, InputEventMagnifyGesture, InputEventMouseButton, InputEventMouseMotion,
    InputEventPanGesture, InputEventScreenDrag, InputEventScreenTouch,
};
use godot::global::MouseButton;
use godot::prelude::*;

/// Godot's mark on a mouse event that it made from a touch, or the other way round.
pub const EMULATED: i32 = -1;
/// The pixels that one unit of a trackpad's scroll pans by.
const TRACKPAD_PIXELS: f64 = 16.0;

#[derive(Default)]
pub struct GestureReader {
    /// A mask of the mouse buttons that drag.
    pub buttons: i64,
    /// The logarithm of one notch of the wheel.
    pub notch: f64,
    /// Since the last step.
    pub gestures: Gestures,
    /// The interface took the last key or stick event, so the actions that are held are its own.
    pub is_stick_taken: bool,
    /// The event that the interface is being offered.
    offered: Option<Gd<InputEvent>>,
    /// The button that is dragging, and where the cursor was.
    drag: Option<(MouseButton, DVec2)>,
    /// The first two fingers.
    fingers: Vec<(i32, DVec2)>,
    hovering: Option<DVec2>,
}

impl GestureReader {
    pub fn take(&mut self) -> Gestures {
        let pivot = self.gestures.pivot;
        let hovering = self.hovering.filter(|_| self.drag.is_none());
        let is_touched = !self.fingers.is_empty();
        Gestures {
            hovering,
            is_touched,
            is_held: is_touched || self.drag.is_some(),
            ..std::mem::replace(
                &mut self.gestures,
                Gestures {
                    pivot,
                    ..Gestures::default()
                },
            )
        }
    }

    /// For when the cursor has left the window, or events have stopped coming.
    pub fn let_go(&mut self, ends_drags: bool) {
        self.hovering = None;
        if ends_drags {
            self.drag = None;
            self.fingers.clear();
        }
    }

    /// Sees every event first. A drag that has begun goes on and ends over the interface too.
    pub fn before_interface(&mut self, event: Gd<InputEvent>) {
        self.offered = Some(event.clone());
        if event.get_device() == EMULATED && !event.is_action_type() {
            return;
        }
        match_class! { event,
            motion @ InputEventMouseMotion => { self.move_cursor(motion.get_position()); },
            button @ InputEventMouseButton => {
                self.drag.take_if(|(held, _)| *held == button.get_button_index() && !button.is_pressed());
            },
            drag @ InputEventScreenDrag => { self.move_finger(drag.get_index(), drag.get_position()); },
            touch @ InputEventScreenTouch => {
                self.fingers.retain(|(index, _)| *index != touch.get_index());
            },
            other => self.is_stick_taken |= other.is_action_type() && other.is_pressed(),
        }
    }

    /// Call if the interface has left that event alone.
    pub fn after_interface(&mut self) {
        let Some(event) = self.offered.take() else {
            return;
        };
        let is_real = event.get_device() != EMULATED;
        match_class! { event,
            motion @ InputEventMouseMotion => {
                self.hovering = usable(motion.get_position()).filter(|_| is_real);
            },
            button @ InputEventMouseButton => {
                (is_real && button.is_pressed()).then(|| self.press(&button));
            },
            touch @ InputEventScreenTouch => {
                let is_new = is_real && touch.is_pressed() && self.fingers.len() < 2;
                let place = usable(touch.get_position()).filter(|_| is_new);
                self.fingers.extend(place.map(|at| (touch.get_index(), at)));
            },
            pinch @ InputEventMagnifyGesture => {
                self.pinch(pinch.get_factor().into(), usable(pinch.get_position()));
            },
            pan @ InputEventPanGesture => {
                let moved = usable(pan.get_delta()).unwrap_or_default();
                self.gestures.dragged -= moved * TRACKPAD_PIXELS;
            },
            other => self.is_stick_taken &= !other.is_action_type(),
        }
    }

    fn press(&mut self, event: &InputEventMouseButton) -> Option<()> {
        let (button, position) = (event.get_button_index(), usable(event.get_position())?);
        // A wheel that only has notches reports a factor of 0 or 1.
        let notches = Some(f64::from(event.get_factor()))
            .filter(|factor| factor.is_normal())
            .unwrap_or(1.0);
        match button {
            MouseButton::WHEEL_UP => self.gestures.wheeled += self.notch * notches,
            MouseButton::WHEEL_DOWN => self.gestures.wheeled -= self.notch * notches,
            MouseButton::LEFT | MouseButton::RIGHT | MouseButton::MIDDLE
                if self.buttons >> (button.ord() - 1) & 1 == 1 =>
            {
                self.drag.get_or_insert((button, position));
            }
            _ => {}
        }
        self.gestures.pivot = Some(position);
        Some(())
    }

    fn move_cursor(&mut self, to: Vector2) -> Option<()> {
        let to = usable(to)?;
        (self.hovering, self.gestures.pivot) = (None, Some(to));
        let (_, from) = self.drag.as_mut()?;
        self.gestures.dragged += to - std::mem::replace(from, to);
        Some(())
    }

    /// The world stays under both fingers: it goes with their middle, and grows as they part.
    fn move_finger(&mut self, index: i32, to: Vector2) -> Option<()> {
        let (to, place) = (
            usable(to)?,
            self.fingers.iter().position(|(known, _)| *known == index)?,
        );
        let from = std::mem::replace(&mut self.fingers[place].1, to);
        self.gestures.dragged += (to - from) / self.fingers.len() as f64;
        self.gestures.pivot = Some(to);
        let (_, other) = *self.fingers.get(1 - place)?;
        self.pinch(
            to.distance(other) / from.distance(other),
            Some(to.midpoint(other)),
        )
    }

    fn pinch(&mut self, factor: f64, pivot: Option<DVec2>) -> Option<()> {
        self.gestures.pinched += Some(factor.ln()).filter(|zoom| zoom.is_finite())?;
        self.gestures.pivot = pivot;
        Some(())
    }
}

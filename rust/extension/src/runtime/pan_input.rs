//! What the player does to a camera that browses, in 2D and 3D.

use std::cell::RefCell;
use std::rc::Rc;

use followcam_core::camera_2d::techniques::browse::Gestures;
use glam::DVec2;
use godot::prelude::*;

use crate::read::gestures::GestureReader;
use crate::read::input::Stick;
use crate::read::interface;
use crate::read::warnings::Warnings;
use crate::runtime::input_listener::{Heard, listen};
use crate::runtime::main_loop::RealTime;
use crate::tape;

const ACTION_SETTINGS: [&str; 4] = ["pan_left", "pan_right", "pan_up", "pan_down"];
const DEAD_ZONE: f64 = 0.2;

#[derive(Default)]
pub struct PanInput {
    pub reader: Rc<RefCell<GestureReader>>,
    pub stick: Stick,
    camera: Option<InstanceId>,
    time: RealTime,
}

impl PanInput {
    pub fn listen(&mut self, camera: &mut Node) {
        if self.camera.is_none() {
            self.camera = camera.call("get_instance_id", &[]).try_to().ok();
            let reader = self.reader.clone();
            listen(camera, move |heard| match heard {
                Heard::BeforeInterface(event) => reader.borrow_mut().before_interface(event),
                Heard::AfterInterface(_) => reader.borrow_mut().after_interface(),
                Heard::CursorLeft => reader.borrow_mut().let_go(false),
                Heard::Interrupted => reader.borrow_mut().let_go(true),
            });
        }
    }

    /// All since the last call. `border` is the viewport's pixels, on each side, that are not shown.
    pub fn take(
        &mut self,
        camera: &Node,
        has_view: bool,
        border: f64,
        warnings: &mut Warnings,
    ) -> Gestures {
        let mut reader = self.reader.borrow_mut();
        let tilt = self.stick.tilt(camera, ACTION_SETTINGS, warnings);
        reader.is_stick_taken &= tilt != DVec2::ZERO;
        let stick = if reader.is_stick_taken || tilt.length() < DEAD_ZONE {
            DVec2::ZERO
        } else {
            tilt
        };
        let (gestures, seconds) = (reader.take(), self.time.since_last_read());
        let inside_border = |place: Option<DVec2>| place.map(|place| place - border);
        let (pivot, hovering) = (
            inside_border(gestures.pivot),
            inside_border(gestures.hovering.filter(|_| !interface::has_cursor(camera))),
        );
        let gestures = Gestures {
            stick,
            seconds,
            pivot,
            hovering,
            ..gestures
        };
        match self.camera.filter(|_| has_view) {
            Some(camera) => taped(camera, gestures),
            None => Gestures {
                seconds,
                ..Gestures::default()
            },
        }
    }
}

fn taped(camera: InstanceId, live: Gestures) -> Gestures {
    let held = || {
        (
            (live.stick, (live.is_held, live.is_touched)),
            (live.pivot, live.hovering),
        )
    };
    let ((stick, (is_held, is_touched)), (pivot, hovering)) =
        tape::input_of(Some(camera), "hand", held);
    let moved = || {
        Some((live.dragged, (live.wheeled, live.pinched))).filter(|it| *it != Default::default())
    };
    let (dragged, (wheeled, pinched)) = tape::impulse(camera, "gesture", moved).unwrap_or_default();
    Gestures {
        dragged,
        is_held,
        is_touched,
        wheeled,
        pinched,
        pivot,
        hovering,
        stick,
        ..live
    }
}

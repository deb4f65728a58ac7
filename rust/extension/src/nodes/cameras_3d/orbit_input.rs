//! Feeds an orbiting camera's controls with input events.

use crate::read::controls_3d::{Controls, is_mouse_captured};
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::runtime::input_listener::{Heard, listen};
use crate::runtime::views::panes_3d::has_pointer;
use followcam_core::camera_3d::steering::Orbit;
use followcam_core::camera_3d::steering::Settings;
use glam::DVec2;
use godot::classes::Camera3D;
use godot::classes::InputEventScreenTouch;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

pub fn attach(camera: Gd<Camera3D>, orbit: Orbit) -> Rc<RefCell<Controls>> {
    let controls = Rc::<RefCell<Controls>>::default();
    controls.borrow_mut().steering.orbit = orbit;
    controls.borrow_mut().camera = Some(camera.instance_id());
    if !godot::init::is_editor_hint() {
        let fed = controls.clone();
        listen(&mut camera.clone(), move |heard| {
            let captured = &globals().has_captured_mouse;
            captured.set(captured.get() || is_mouse_captured());
            if let Heard::BeforeInterface(event) = &heard
                && let Ok(touch) = event.clone().try_cast::<InputEventScreenTouch>()
            {
                fed.borrow_mut().touches.lift(touch.get_index());
            }
            let event = match heard {
                // A captured mouse sits in the middle of the window, where a crosshair would swallow it.
                Heard::BeforeInterface(event) if is_mouse_captured() => event,
                Heard::AfterInterface(event) if !is_mouse_captured() => event,
                _ => return,
            };
            if has_pointer(&camera) || event.is_class("InputEventJoypadMotion") {
                let mut controls = fed.borrow_mut();
                controls.has_been_captured = captured.get();
                controls.hear(event);
            }
        });
    }
    controls
}

/// Warns of limits that are the wrong way round.
fn limits(
    check: &mut Warnings,
    [least, most]: [f64; 2],
    setting: &'static str,
    advice: &'static str,
) -> (f64, f64) {
    if least > most {
        check.report(setting, advice);
    }
    (least, most.max(least))
}

/// The limits of an orbit, from its properties.
pub fn limited(check: &mut Warnings, [yaws, pitches, distances]: [[f64; 2]; 3]) -> Settings {
    let yaws = [
        check.number("min_yaw", yaws[0]),
        check.number("max_yaw", yaws[1]),
    ];
    let pitches = [
        check.within("min_pitch", pitches[0], -90.0, 90.0),
        check.within("max_pitch", pitches[1], -90.0, 90.0),
    ];
    let distances = [
        check.amount("min_distance", distances[0]),
        check.amount("max_distance", distances[1]),
    ];
    Settings {
        yaws: Some(limits(
            check,
            yaws,
            "min_yaw",
            "is above `max_yaw`, so the camera cannot turn. Lower it, or raise `max_yaw`.",
        ))
        .filter(|(least, most)| most - least < 360.0),
        pitches: limits(
            check,
            pitches,
            "min_pitch",
            "is above `max_pitch`, so the camera cannot tilt. Lower it, or raise `max_pitch`.",
        ),
        distances: limits(
            check,
            distances,
            "min_distance",
            "is above `max_distance`, so the wheel cannot zoom. Lower it, or raise `max_distance`.",
        ),
        signs: DVec2::ONE,
        ..Settings::default()
    }
}

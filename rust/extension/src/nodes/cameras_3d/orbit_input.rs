//! Feeds an orbiting camera's controls with input events.

use crate::read::controls_3d::{Controls, is_mouse_captured};
use crate::runtime::globals::globals;
use crate::runtime::input_listener::{Heard, listen};
use followcam_core::camera_3d::steering::Orbit;
use godot::classes::Camera3D;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

pub fn attach(camera: Gd<Camera3D>) -> Rc<RefCell<Controls>> {
    let controls = Rc::<RefCell<Controls>>::default();
    controls.borrow_mut().steering.orbit = Orbit {
        yaw: 0.0,
        pitch: 20.0,
        distance: 4.0,
    };
    if !godot::init::is_editor_hint() {
        let fed = controls.clone();
        listen(&mut camera.clone(), move |heard| {
            let captured = &globals().has_captured_mouse;
            captured.set(captured.get() || is_mouse_captured());
            let event = match heard {
                // A captured mouse sits in the middle of the window, where a crosshair would swallow it.
                Heard::BeforeInterface(event) if is_mouse_captured() => event,
                Heard::AfterInterface(event) if !is_mouse_captured() => event,
                _ => return,
            };
            if camera.is_current() || event.is_class("InputEventJoypadMotion") {
                let mut controls = fed.borrow_mut();
                controls.has_been_captured = captured.get();
                controls.hear(event);
            }
        });
    }
    controls
}

//! Hears input for an orbiting camera. A user's script with `_unhandled_input` would silently
//! replace a virtual on the camera itself, so this hidden child does it.

use crate::read::controls_3d::{Controls, is_mouse_captured};
use followcam_core::camera_3d::steering::Orbit;
use godot::classes::node::InternalMode;
use godot::classes::{Camera3D, InputEvent};
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
struct FollowcamOrbitInput {
    controls: Rc<RefCell<Controls>>,
    base: Base<Node>,
}

/// Gives `camera` its child, and returns the controls that this feeds.
pub fn attach(mut camera: Gd<Camera3D>, orbit: Orbit) -> Rc<RefCell<Controls>> {
    let controls = Rc::<RefCell<Controls>>::default();
    controls.borrow_mut().steering.orbit = orbit;
    if !godot::init::is_editor_hint() {
        let input = Gd::from_init_fn(|base| FollowcamOrbitInput {
            controls: controls.clone(),
            base,
        });
        camera
            .add_child_ex(&input)
            .internal(InternalMode::FRONT)
            .done();
    }
    controls
}

#[godot_api]
impl INode for FollowcamOrbitInput {
    /// A captured mouse sits in the middle of the window, where a crosshair would swallow its moves.
    fn input(&mut self, event: Gd<InputEvent>) {
        if is_mouse_captured() {
            self.hear(event);
        }
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if !is_mouse_captured() {
            self.hear(event);
        }
    }
}

impl FollowcamOrbitInput {
    fn hear(&self, event: Gd<InputEvent>) {
        let camera = self
            .base()
            .get_parent()
            .and_then(|it| it.try_cast::<Camera3D>().ok());
        if camera.is_some_and(|camera| camera.is_current()) {
            self.controls.borrow_mut().hear(event);
        }
    }
}

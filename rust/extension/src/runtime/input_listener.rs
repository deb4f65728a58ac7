//! Hears input events for a camera. A user's script with `_input` or `_unhandled_input` silently replaces
//! a Rust virtual of that name, so the camera has a hidden child do the listening.
//! <https://github.com/godotengine/godot/pull/83583>

use godot::classes::InputEvent;
use godot::classes::node::InternalMode;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

pub enum Heard {
    BeforeInterface(Gd<InputEvent>),
    /// Nothing has handled it.
    AfterInterface(Gd<InputEvent>),
    CursorLeft,
    /// The end of a press may go unheard from now on.
    Interrupted,
}

#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
struct FollowcamInputListener {
    hear: Box<dyn Fn(Heard)>,
}

pub fn listen(camera: &mut Node, hear: impl Fn(Heard) + 'static) {
    let listener = Gd::from_object(FollowcamInputListener {
        hear: Box::new(hear),
    });
    camera
        .add_child_ex(&listener)
        .internal(InternalMode::FRONT)
        .done();
}

#[godot_api]
impl INode for FollowcamInputListener {
    fn input(&mut self, event: Gd<InputEvent>) {
        (self.hear)(Heard::BeforeInterface(event));
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        (self.hear)(Heard::AfterInterface(event));
    }

    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as N;
        match what {
            N::WM_MOUSE_EXIT => (self.hear)(Heard::CursorLeft),
            N::WM_WINDOW_FOCUS_OUT | N::PAUSED | N::EXIT_TREE => (self.hear)(Heard::Interrupted),
            _ => {}
        }
    }
}

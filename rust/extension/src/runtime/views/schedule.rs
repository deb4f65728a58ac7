//! A view's two updates in each frame.

use crate::runtime::main_loop;
use godot::classes::RenderingServer;
use godot::prelude::*;
use std::rc::Rc;

const BEFORE_DRAWING: &str = "frame_pre_draw";

/// The updates end when it is dropped.
pub struct Schedule {
    view: InstanceId,
    before_drawing: Callable,
}

impl Schedule {
    /// `compose` runs once the cameras are final. `before_drawing` is needed as well, because a
    /// Camera2D that has been moved writes its viewport once more after that.
    pub fn start(
        view: InstanceId,
        compose: impl Fn() + 'static,
        before_drawing: impl Fn() + 'static,
    ) -> Self {
        main_loop::add_compositor(view, Rc::new(compose));
        let before_drawing = Callable::from_fn("followcam", move |_| before_drawing());
        RenderingServer::singleton().connect(BEFORE_DRAWING, &before_drawing);
        Self {
            view,
            before_drawing,
        }
    }
}

impl Drop for Schedule {
    fn drop(&mut self) {
        main_loop::unsubscribe(self.view);
        RenderingServer::singleton().disconnect(BEFORE_DRAWING, &self.before_drawing);
    }
}

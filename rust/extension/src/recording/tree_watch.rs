//! Hears of changes to the tree and to the screen's size, so that a recording need not ask in every frame.

use crate::tape;
use godot::classes::Viewport;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub struct TreeWatch {
    news: Rc<News>,
    connections: Vec<(Gd<Object>, &'static str, Callable)>,
}

#[derive(Default)]
struct News {
    moved: RefCell<Vec<InstanceId>>,
    is_resized: Cell<bool>,
}

impl TreeWatch {
    pub fn of(tree: &Gd<SceneTree>, viewport: &Gd<Viewport>) -> Self {
        let news = Rc::<News>::default();
        let heard = news.clone();
        let on_move = Callable::from_fn("followcam", move |arguments: &[&Variant]| {
            let node = arguments.first().filter(|_| tape::is_recording());
            (heard.moved.borrow_mut()).extend(node.and_then(|it| it.object_id()));
        });
        let heard = news.clone();
        let on_resize = Callable::from_fn("followcam", move |_| heard.is_resized.set(true));
        let mut connections: Vec<(Gd<Object>, _, _)> = vec![
            (tree.clone().upcast(), "node_added", on_move.clone()),
            (tree.clone().upcast(), "node_removed", on_move),
            (viewport.clone().upcast(), "size_changed", on_resize),
        ];
        for (source, signal, callable) in &mut connections {
            source.connect(*signal, callable);
        }
        Self { news, connections }
    }

    pub fn has_moved(&self) -> bool {
        !self.news.moved.borrow().is_empty()
    }

    /// The nodes that have entered or left the tree since the last call.
    pub fn take_moved(&self) -> Vec<InstanceId> {
        self.news.moved.take()
    }

    pub fn take_resize(&self) -> bool {
        self.news.is_resized.take()
    }
}

impl Drop for TreeWatch {
    fn drop(&mut self) {
        for (source, signal, callable) in &mut self.connections {
            if source.is_instance_valid() {
                source.disconnect(*signal, callable);
            }
        }
    }
}

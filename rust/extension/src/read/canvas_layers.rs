//! The CanvasLayers of a viewport. Godot keeps no list of them, and a level is too large to search twice.

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::{CanvasLayer, Viewport};
use godot::prelude::*;

const ADDED: &str = "node_added";

pub struct CanvasLayers {
    known: Rc<RefCell<Vec<Gd<CanvasLayer>>>>,
    tree: Gd<SceneTree>,
    on_added: Callable,
}

impl CanvasLayers {
    pub fn watch(viewport: &Gd<Viewport>) -> Self {
        let found = viewport
            .find_children_ex("*")
            .type_("CanvasLayer")
            .owned(false)
            .done();
        let known = Rc::new(RefCell::new(Vec::from_iter(
            found.iter_shared().map(Gd::cast::<CanvasLayer>),
        )));
        let (list, mut tree) = (known.clone(), viewport.get_tree());
        let on_added = Callable::from_fn("followcam", move |arguments: &[&Variant]| {
            if let Some(Ok(layer)) = arguments.first().map(|it| it.try_to::<Gd<CanvasLayer>>()) {
                let list = &mut *list.borrow_mut();
                list.retain(|it| it.is_instance_valid() && *it != layer);
                list.push(layer);
            }
        });
        tree.connect(ADDED, &on_added);
        Self {
            known,
            tree,
            on_added,
        }
    }

    /// From the back to the front.
    pub fn of(&self, viewport: &Gd<Viewport>) -> Vec<Gd<CanvasLayer>> {
        let is_here = |it: &&Gd<CanvasLayer>| {
            it.is_instance_valid()
                && it.is_inside_tree()
                && it.get_viewport().as_ref() == Some(viewport)
        };
        let mut layers = Vec::from_iter(self.known.borrow().iter().filter(is_here).cloned());
        layers.sort_by_cached_key(|it| (it.get_layer(), it.get_index()));
        layers
    }
}

impl Drop for CanvasLayers {
    fn drop(&mut self) {
        if self.tree.is_instance_valid() {
            self.tree.disconnect(ADDED, &self.on_added);
        }
    }
}

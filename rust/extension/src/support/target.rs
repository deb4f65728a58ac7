//! Keeps track of a camera's target as it is set, changed, removed and freed.

use super::emit_later;
use super::node_ref::Resolved;
use super::warnings::Warnings;
use godot::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    /// The camera is a plain one.
    Unset,
    /// Freed or out of the tree: the view holds.
    Missing,
    Found,
    /// Found, and the game has turned the camera to it from another that stays in the game.
    Switched,
}

pub struct Target<T: GodotClass> {
    /// The node's `target` setting.
    pub wanted: Option<InstanceId>,
    pub camera: Option<InstanceId>,
    node: Resolved<T>,
    is_lost: bool,
    has_switched: bool,
    /// Whether the target is part of the camera, if that has been looked up since anything changed.
    is_own_part: Option<bool>,
}

impl<T: GodotClass> Default for Target<T> {
    fn default() -> Self {
        Self {
            wanted: None,
            camera: None,
            node: Resolved::default(),
            is_lost: false,
            has_switched: false,
            is_own_part: None,
        }
    }
}

impl<T: Inherits<Node>> Target<T> {
    pub fn node(&self) -> Option<&Gd<T>> {
        self.node.get()
    }

    /// Call when the camera's children change.
    pub fn recheck(&mut self) {
        self.is_own_part = None;
    }

    /// Emits `target_lost` the first time that the target turns out to be freed.
    pub fn look(&mut self, camera: &mut Node, warnings: &mut Warnings) -> Sight {
        if self.wanted != self.node.id() {
            self.has_switched = self
                .node
                .get()
                .is_some_and(|old| stays(old.clone().upcast()));
            self.node.point_at(self.wanted);
            self.is_lost = false;
            self.recheck();
        }
        let in_editor = godot::init::is_editor_hint();
        let Some(node) = self.node.get() else {
            if in_editor {
                warnings.report(
                    "target",
                    "is empty. Assign the node that the camera should follow.",
                );
            }
            if in_editor || self.wanted.is_none() {
                return Sight::Unset;
            }
            if !std::mem::replace(&mut self.is_lost, true) {
                emit_later(camera, "target_lost", None);
            }
            return Sight::Missing;
        };
        let id = node.instance_id_unchecked();
        let node = node.upcast_ref::<Node>();
        if self.is_own_part != Some(false) {
            let other = Gd::<Node>::from_instance_id(id);
            self.is_own_part = Some(Some(id) == self.camera || camera.is_ancestor_of(&other));
        }
        if self.is_own_part == Some(true) {
            let advice = "is the camera itself or one of its children, so it would chase itself \
                for ever. Assign a node outside the camera.";
            warnings.report("target", advice);
            Sight::Unset
        } else if !node.is_inside_tree() {
            Sight::Missing
        } else if std::mem::take(&mut self.has_switched) {
            Sight::Switched
        } else {
            Sight::Found
        }
    }
}

/// A target that is on its way out is being replaced, as in a respawn.
fn stays(node: Gd<Node>) -> bool {
    node.is_inside_tree()
        && std::iter::successors(Some(node), |node| node.get_parent())
            .all(|node| !node.is_queued_for_deletion())
}

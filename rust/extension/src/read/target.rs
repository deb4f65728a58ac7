//! Keeps track of a camera's target as it is set, changed, removed and freed.

use super::node_ref::Resolved;
use super::warnings::Warnings;
use crate::read::class_of::class_of;
use godot::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetStatus {
    /// The camera is a plain one.
    Unset,
    /// Freed or out of the tree: the view holds.
    Missing,
    /// Freed, and this is the first look since.
    JustLost,
    Found,
    /// Found, and the game has turned the camera to it from another that stays in the game.
    Switched,
    /// Found, where the last look found none, or one that is gone.
    Respawned,
}

impl TargetStatus {
    pub fn is_found(self) -> bool {
        matches!(self, Self::Found | Self::Switched | Self::Respawned)
    }
}

pub struct TargetRef<T: GodotClass> {
    /// The node's `target` setting.
    pub wanted: Option<InstanceId>,
    node: Resolved<T>,
    is_lost: bool,
    is_found: bool,
    has_switched: bool,
    /// Whether the target is part of the camera, if that has been looked up since anything changed.
    is_own_part: Option<bool>,
}

impl<T: GodotClass> Default for TargetRef<T> {
    fn default() -> Self {
        Self {
            wanted: None,
            node: Resolved::default(),
            is_lost: false,
            is_found: false,
            has_switched: false,
            is_own_part: None,
        }
    }
}

impl<T: Inherits<Node>> TargetRef<T> {
    pub fn node(&self) -> Option<&Gd<T>> {
        self.node.get()
    }

    /// The node, if the last look found it.
    pub fn present(&self) -> Option<&Gd<T>> {
        self.node().filter(|_| self.is_found)
    }

    /// The same, straight after the look.
    pub fn just_found(&self) -> Option<&Gd<T>> {
        self.node.again().filter(|_| self.is_found)
    }

    /// Call when the camera's children change.
    pub fn recheck(&mut self) {
        self.is_own_part = None;
    }

    pub fn look(&mut self, camera: &Gd<Node>, warnings: &mut Warnings) -> TargetStatus {
        let status = self.status(camera, warnings);
        self.is_found = status.is_found();
        status
    }

    fn status(&mut self, camera: &Gd<Node>, warnings: &mut Warnings) -> TargetStatus {
        if self.wanted != self.node.id() {
            self.has_switched = self
                .node
                .get()
                .is_some_and(|old| stays_in_game(old.clone().upcast()));
            self.node.point_at(self.wanted);
            (self.is_lost, self.is_found) = (false, false);
            self.recheck();
        }
        let in_editor = godot::init::is_editor_hint();
        let Some(node) = self.node.get() else {
            if in_editor || self.wanted.is_none() {
                return TargetStatus::Unset;
            }
            if !std::mem::replace(&mut self.is_lost, true) {
                return TargetStatus::JustLost;
            }
            return TargetStatus::Missing;
        };
        let id = node.instance_id_unchecked();
        if self.is_own_part != Some(false) {
            let other = Gd::<Node>::from_instance_id(id);
            let is_camera = id == camera.instance_id_unchecked();
            self.is_own_part = Some(is_camera || camera.is_ancestor_of(&other));
        }
        if self.is_own_part == Some(true) {
            let advice = "is the camera itself or one of its children, so it would chase itself \
                forever. Assign a node outside the camera.";
            warnings.report("target", advice);
            TargetStatus::Unset
        } else if !class_of::<Node>(node).is_inside_tree() {
            TargetStatus::Missing
        } else if std::mem::take(&mut self.has_switched) {
            TargetStatus::Switched
        } else if !self.is_found {
            TargetStatus::Respawned
        } else {
            TargetStatus::Found
        }
    }
}

/// A target that is on its way out is being replaced, as in a respawn.
pub fn stays_in_game(node: Gd<Node>) -> bool {
    node.is_inside_tree()
        && std::iter::successors(Some(node), |node| node.get_parent())
            .all(|node| !node.is_queued_for_deletion())
}

//! Writes where each node is.

use super::{DETACHED, FREED, LEVEL, Nodes};
use crate::read::class_of::class_of;
use crate::read::target_3d::footing;
use crate::recording::node_facts::{self, Typed};
use crate::recording::walls;
use crate::tape::Numbers;
use followcam_core::recording::{NodeId, Role, WORLD};
use godot::prelude::*;

impl Nodes {
    /// From now on, its place and those of its ancestors are written at every moment.
    pub fn watch(&mut self, node: &Gd<Node>) -> NodeId {
        let number = self.declare(node);
        let Some(known) = self.get(number).filter(|it| !it.is_watched) else {
            return number;
        };
        known.is_watched = true;
        node.get_parent()
            .filter(|_| number != LEVEL)
            .inspect(|it| _ = self.watch(it));
        self.watched.push(number);
        self.sample(number, true);
        number
    }

    pub fn sample_watched(&mut self, is_whole: bool) {
        let mut watched = std::mem::take(&mut self.watched);
        watched.retain(|it| self.sample(*it, is_whole).is_some());
        self.watched = watched;
    }

    /// Writes its place once, and those of its ancestors.
    pub fn sample_line(&mut self, number: NodeId) -> Option<()> {
        let known = self.get(number)?;
        let parent = known.parent?;
        if std::mem::replace(&mut known.may_hide, true) && known.is_watched {
            return None;
        }
        self.sample_line(parent);
        self.sample(number, false)
    }

    /// Without `is_whole`, it leaves out the facts that no camera depends on, or that are looked at as they change.
    fn sample(&mut self, number: NodeId, is_whole: bool) -> Option<()> {
        let parent = self.get(number)?.parent;
        let is_parent_displaced = (parent.and_then(|it| self.known.get(it.checked_sub(LEVEL)?)))
            .is_some_and(|it| it.is_displaced);
        let known = &mut self.known[number - LEVEL];
        let (node, typed) = (&known.node, &known.typed);
        let put = &mut |fact, numbers: &[f64]| self.writer.put_fact(number, fact, numbers);
        // The level is recorded where it is in the world.
        let is_followed = known.is_watched && number != LEVEL;
        if is_whole {
            node_facts::read_state(class_of(node), put);
        }
        // A camera borrows its own interpolation mode.
        if matches!(typed, Typed::Camera) {
            node_facts::read_ticking(node, put);
        } else if is_whole || is_followed && self.polled.interpolates {
            node_facts::read_interpolation(class_of(node), put);
            typed.read_top_level(put);
        } else if is_followed && is_parent_displaced {
            typed.read_top_level(put);
        }
        if is_whole || known.may_hide {
            typed.read_visibility(put);
        }
        known.is_displaced = typed.read_place(parent == Some(WORLD), put) || is_parent_displaced;
        // A review may turn `ground_lock` on.
        if let Some(body) = &known.walker {
            let mut numbers = Vec::new();
            footing(body).write(&mut numbers);
            self.writer.put(number, Role::Input, "footing", &numbers);
        }
        Some(())
    }

    /// Returns whether the wall has changed. The first look writes nothing, unless it `is_needed`.
    pub fn sample_wall(&mut self, number: NodeId, is_needed: bool) -> Option<bool> {
        let known = self
            .known
            .get_mut(number.checked_sub(LEVEL)?)
            .filter(|it| it.node.is_instance_valid())?;
        let now = (walls::pose(&known.node)?, walls::layers(&known.node));
        let before = known.body.replace(now);
        let put = &mut |fact, numbers: &[f64]| self.writer.put_fact(number, fact, numbers);
        if before.is_none() && is_needed && !known.is_in_scene {
            walls::read_size(&known.node, put);
        }
        let has_changed = before.map_or(is_needed, |it| it != now);
        if has_changed {
            walls::read(now.0, now.1, put);
        }
        Some(has_changed)
    }

    /// Call when it may have left the tree, or come back.
    pub fn note_parent(&mut self, number: NodeId) {
        let Some(node) = self.get(number).map(|it| it.node.clone()) else {
            self.writer.put(number, Role::Fact, "parent", &[FREED]);
            return;
        };
        let is_watched = self.known[number - LEVEL].is_watched;
        let parent = node.get_parent().map(|it| {
            if is_watched {
                self.watch(&it)
            } else {
                self.declare(&it)
            }
        });
        if std::mem::replace(&mut self.known[number - LEVEL].parent, parent) != parent {
            self.writer.put(
                number,
                Role::Fact,
                "parent",
                &[parent.map_or(DETACHED, |it| it as f64)],
            );
        }
    }
}

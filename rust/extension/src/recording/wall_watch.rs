//! Chooses which of the level's 3D bodies to look at in each tick, so that a large level costs no more.

use super::nodes::Nodes;
use crate::tape::clock;
use followcam_core::recording::NodeId;
use godot::prelude::*;
use std::collections::BTreeMap;

/// A wall is looked at in every tick for so many ticks after it has moved, or has met a camera.
const BUSY_TICKS: u64 = 120;
/// So many of the other walls are looked at in each tick.
const IN_TURN: usize = 2;

#[derive(Default)]
pub struct WallWatch {
    all: Vec<NodeId>,
    /// Those that are looked at in every tick, and until when.
    busy: BTreeMap<NodeId, u64>,
}

impl WallWatch {
    /// For a body that the level has as the recording starts.
    pub fn add(&mut self, node: &Gd<Node>, nodes: &mut Nodes) {
        let number = nodes.declare(node);
        nodes.sample_wall(
            number,
            node.get_class() != "StaticBody3D" && node.is_class("PhysicsBody3D"),
        );
        self.all.push(number);
        if node.is_class("AnimatableBody3D") {
            self.keep_busy(number);
        }
    }

    pub fn keep_busy(&mut self, number: NodeId) {
        self.busy.insert(number, clock::ticks() + BUSY_TICKS);
    }

    pub fn write_next(&mut self, nodes: &mut Nodes) {
        for turn in 0..IN_TURN.min(self.all.len()) {
            let tick = clock::ticks();
            let number = self.all[(tick as usize * IN_TURN + turn) % self.all.len()];
            let is_static = nodes.get(number).is_some_and(|it| {
                !it.node.is_class("PhysicsBody3D") || it.node.is_class("StaticBody3D")
            });
            // Crowds are no walls, so those that no camera has met are kept only roughly in place.
            let has_moved = (is_static || tick.is_multiple_of(7))
                && nodes.sample_wall(number, false) == Some(true);
            if has_moved && is_static {
                self.keep_busy(number);
            }
        }
    }

    pub fn write_busy(&mut self, nodes: &mut Nodes) {
        self.busy.retain(|number, until| {
            let tick = clock::ticks();
            if nodes.sample_wall(*number, false) == Some(true)
                && nodes
                    .get(*number)
                    .is_some_and(|it| !it.node.is_class("CharacterBody3D"))
            {
                *until = tick + BUSY_TICKS;
            }
            *until >= tick
        });
    }
}

//! The nodes that a recording names, each with its number.

mod places;
mod polling;

use super::facts::PolledStage;
use super::node_facts::Typed;
use super::settings::Seen;
use followcam_core::recording::{self, NodeId, WORLD, Writer};
use godot::classes::CharacterBody3D;
use godot::prelude::*;
use std::collections::BTreeMap;

pub const LEVEL: NodeId = 1;
/// In place of a parent.
pub const DETACHED: f64 = -1.0;
pub const FREED: f64 = -2.0;

pub struct Known {
    pub node: Gd<Node>,
    parent: Option<NodeId>,
    /// The level's scene has it.
    is_in_scene: bool,
    typed: Typed,
    walker: Option<Gd<CharacterBody3D>>,
    is_watched: bool,
    /// It or an ancestor is away from the origin, so `top_level` makes a difference to its children.
    is_displaced: bool,
    /// It is in the level's line to a node that counts only while it is visible, such as a marker.
    may_hide: bool,
    /// `None` until its settings have been looked at.
    pub seen: Option<Seen>,
    /// A wall's pose and layers, when it was last looked at.
    body: Option<(Transform3D, u32)>,
}

pub struct Nodes {
    pub writer: Writer,
    /// As they were last written.
    pub polled: PolledStage,
    /// By number, from the level on.
    known: Vec<Known>,
    numbers: BTreeMap<InstanceId, NodeId>,
    /// Those whose place is written at every moment.
    watched: Vec<NodeId>,
}

impl Nodes {
    pub fn of(level: &Gd<Node>) -> Self {
        let mut nodes = Self {
            writer: Writer::default(),
            polled: PolledStage::default(),
            known: Vec::new(),
            numbers: BTreeMap::new(),
            watched: Vec::new(),
        };
        nodes.add(level, WORLD, true);
        nodes
    }

    pub fn level(&self) -> &Gd<Node> {
        &self.known[0].node
    }

    pub fn number(&self, node: InstanceId) -> Option<NodeId> {
        self.numbers.get(&node).copied()
    }

    /// `None` once it is freed.
    pub fn get(&mut self, number: NodeId) -> Option<&mut Known> {
        self.known
            .get_mut(number.checked_sub(LEVEL)?)
            .filter(|it| it.node.is_instance_valid())
    }

    /// Gives the node a number, after its ancestors. What holds the level is the world.
    pub fn declare(&mut self, node: &Gd<Node>) -> NodeId {
        if let Some(number) = self.number(node.instance_id()) {
            return number;
        }
        if node.is_ancestor_of(self.level()) {
            return WORLD;
        }
        let parent = node.get_parent().map(|it| self.declare(&it));
        let number = self.add(
            node,
            parent.unwrap_or(WORLD),
            node.get_owner().is_some() && parent > Some(WORLD),
        );
        if parent.is_none() {
            self.note_parent(number);
        }
        number
    }

    fn add(&mut self, node: &Gd<Node>, parent: NodeId, is_saved: bool) -> NodeId {
        let index = node
            .get_parent()
            .map_or(0, |_| node.get_index_ex().include_internal(true).done());
        let number = self.writer.node(&recording::Node {
            parent,
            name: node.get_name().to_string(),
            class: node.get_class().to_string(),
            scene: node.get_scene_file_path().to_string(),
            index: index.try_into().unwrap_or(0),
            is_saved,
        });
        let is_in_scene = is_saved && self.get(parent).is_none_or(|it| it.is_in_scene);
        self.known.push(Known {
            node: node.clone(),
            parent: Some(parent),
            is_in_scene,
            typed: Typed::of(node),
            walker: node.clone().try_cast().ok(),
            is_watched: false,
            is_displaced: true,
            may_hide: false,
            seen: None,
            body: None,
        });
        self.numbers.insert(node.instance_id(), number);
        number
    }
}

//! The nodes that a recording names, and what it writes of each.

use super::facts::Switches;
use super::node_facts::{self, Typed};
use super::settings::{self, Seen};
use super::{values, walls};
use crate::read::class_of::class_of;
use crate::read::target_3d::footing;
use crate::tape::marks::MOVING;
use crate::tape::{Depth, Numbers};
use followcam_core::recording::{self, NodeId, Role, WORLD, Writer};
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
    pub switches: Switches,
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
            switches: Switches::default(),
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
        } else if is_whole || is_followed && self.switches.interpolates {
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

    /// Each node in the value is watched from now on, if the value is a setting.
    pub fn put_value(
        &mut self,
        number: NodeId,
        role: Role,
        name: &str,
        value: &Variant,
        first: Option<f64>,
    ) {
        let number_of = |it: Gd<Node>| {
            if role == Role::Fact {
                self.declare(&it)
            } else {
                self.watch(&it)
            }
        };
        if let Some(numbers) = values::to_numbers(value, number_of) {
            self.writer.put(
                number,
                role,
                name,
                &Vec::from_iter(first.into_iter().chain(numbers)),
            );
        }
    }

    /// Writes the settings that have changed since the last look. The node must not be bound.
    pub fn poll(&mut self, number: NodeId) -> Option<bool> {
        self.poll_to(number, Depth::All)
    }

    /// Returns whether there were any.
    pub fn poll_to(&mut self, number: NodeId, depth: Depth) -> Option<bool> {
        let known = self.get(number)?;
        let Some(seen) = &mut known.seen else {
            let node = known.node.clone();
            self.adopt(number, &node);
            return Some(true);
        };
        let changes = seen.changes(&known.node, depth);
        for name in &changes {
            let value = self.known[number - LEVEL].node.get(name);
            self.put_value(number, Role::Setting, &name.to_string(), &value, None);
        }
        Some(!changes.is_empty())
    }

    /// Takes what a camera holds now as its own doing.
    pub fn accept(&mut self, number: NodeId, with_lens: bool) {
        if let Some(seen) = self.get(number).and_then(|it| it.seen.as_mut()) {
            seen.accept(with_lens);
        }
    }

    /// Writes what scripts have done to a node's settings before the recording met it.
    fn adopt(&mut self, number: NodeId, node: &Gd<Node>) {
        let known = &mut self.known[number - LEVEL];
        known.seen = Some(Seen::of(node));
        if !known.is_in_scene {
            for name in
                settings::differences(node, |root| self.number(root.instance_id()) > Some(LEVEL))
            {
                self.put_value(
                    number,
                    Role::FirstSetting,
                    &name.to_string(),
                    &node.get(&name),
                    None,
                );
            }
        }
        for (name, first, _) in settings::since_the_scene(node)
            .into_iter()
            .filter(|it| it.1 != it.2 || MOVING.contains(&it.0) && !node.get(it.0).is_nil())
        {
            self.put_value(
                number,
                Role::EarlierSetting,
                name,
                &node.get(name),
                Some(first),
            );
        }
        if settings::is_tunable(node) {
            settings::names(node)
                .iter()
                .for_each(|name| _ = values::to_numbers(&node.get(name), |it| self.watch(&it)));
        }
    }
}

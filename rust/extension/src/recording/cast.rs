//! Finds each node of a recording in the scene as it is now, or makes a stand-in for it.

use super::level::descendants;
use super::settings;
use crate::read::footing_2d::ON_FLOOR;
use crate::runtime::script_answers::GET_LEAN;
use followcam_core::recording::{self, NodeId, WORLD};
use godot::classes::{ClassDb, PackedScene, Script};
use godot::prelude::*;
use std::collections::HashSet;

/// A stand-in for any other class has the first of these that it inherits. None can run code of its own.
const STAND_INS: [&str; 13] = [
    "Camera2D",
    "Camera3D",
    "CharacterBody2D",
    "CharacterBody3D",
    "RigidBody2D",
    "RigidBody3D",
    "StaticBody3D",
    "ReferenceRect",
    "Control",
    "CanvasLayer",
    "Node2D",
    "Node3D",
    "Node",
];

struct Actor {
    node: Option<Gd<Node>>,
    /// The replay has made it, by itself or as part of a scene.
    is_made: bool,
    /// What to tell the user, if the recording turns out to need this node.
    complaint: Option<String>,
    /// What may be set on it, once that has been looked up.
    settings: Option<Vec<StringName>>,
}

pub struct Cast {
    actors: Vec<Actor>,
    /// Every name in the recording. A node that has another may be a renamed one.
    names: HashSet<String>,
    pub warnings: Vec<String>,
    /// Followcam's nodes in the level that have been moved, which Godot would tell only after the frame.
    pub placed: Vec<Gd<Node>>,
}

/// Whether a recording may have this scene loaded.
pub fn is_in_project(path: &str) -> bool {
    let parts = path.strip_prefix("res://").map(|it| it.split(['/', '\\']));
    parts.is_some_and(|mut it| {
        it.all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(':'))
    }) && [".tscn", ".scn"].iter().any(|it| path.ends_with(it))
}

/// Takes the scripts off, apart from those that a camera asks. Their answers come from the recording.
pub fn silence(root: &Gd<Node>) {
    for mut node in descendants(root) {
        let is_asked = node.has_method(GET_LEAN)
            || node.has_method(ON_FLOOR)
                && !node.is_class("PhysicsBody2D")
                && !node.is_class("CharacterBody3D");
        if node.get_script().is_some() && !is_asked {
            node.set_script(None::<&Gd<Script>>);
        }
        if node.is_class("AnimatableBody2D") || node.is_class("AnimatableBody3D") {
            node.set("sync_to_physics", &false.to_variant());
        }
    }
}

impl Cast {
    pub fn new(world: Gd<Node>, names: HashSet<String>) -> Self {
        let mut cast = Self {
            actors: Vec::new(),
            names,
            warnings: Vec::new(),
            placed: Vec::new(),
        };
        cast.push(Some(world), false, None);
        cast
    }

    pub fn push(&mut self, node: Option<Gd<Node>>, is_made: bool, complaint: Option<String>) {
        self.actors.push(Actor {
            node,
            is_made,
            complaint,
            settings: None,
        });
    }

    pub fn add(&mut self, recorded: &recording::Node) {
        let above = &self.actors[recorded.parent];
        let Some(mut parent) = above.node.clone().filter(Gd::is_instance_valid) else {
            return self.push(None, false, above.complaint.clone());
        };
        let is_inside_made = above.is_made;
        if let Some(node) = find(&parent, recorded) {
            return self.push(Some(node), is_inside_made, None);
        }
        if recorded.is_saved && !is_inside_made {
            let renamed = self.renamed(&parent, recorded);
            let outcome = renamed
                .as_ref()
                .map_or("so the review leaves it out".into(), |it| {
                    format!("so \"{}\" takes its place", it.get_name())
                });
            let complaint = format!(
                "The recording has a {} named \"{}\", which the scene no longer has, {outcome}. Give the node that name back, or record again.",
                recorded.class, recorded.name
            );
            return self.push(renamed, false, Some(complaint));
        }
        let mut node = make(recorded);
        node.set_name(&recorded.name.replace(['@', '\0'], "_"));
        parent.add_child(&node);
        self.push(Some(node), true, None);
    }

    /// The sibling of the same kind that the recording does not know: in the same place, or the only one.
    fn renamed(&self, parent: &Gd<Node>, recorded: &recording::Node) -> Option<Gd<Node>> {
        let is_alike = |it: &Gd<Node>| {
            it.get_class() == recorded.class.as_str()
                || settings::is_camera(it) && recorded.class.contains("Camera")
        };
        let is_new =
            |it: &Gd<Node>| is_alike(it) && !self.names.contains(&it.get_name().to_string());
        let others = Vec::from_iter(parent.get_children().iter_shared().filter(is_new));
        child_at(parent, recorded.index)
            .filter(is_new)
            .or(others.first().filter(|_| others.len() == 1).cloned())
    }

    /// Gives its warning the first time.
    pub fn node(&mut self, number: NodeId) -> Option<Gd<Node>> {
        let actor = self.actors.get_mut(number)?;
        self.warnings.extend(
            actor
                .complaint
                .take()
                .filter(|it| !self.warnings.contains(it)),
        );
        actor.node.clone().filter(Gd::is_instance_valid)
    }

    /// The same for one that is in a value, where the world stands for none.
    pub fn named(&mut self, number: NodeId) -> Option<Gd<Node>> {
        self.node(number).filter(|_| number != WORLD)
    }

    pub fn has(&self, node: &Gd<Node>) -> bool {
        self.actors.iter().any(|it| {
            it.node
                .as_ref()
                .is_some_and(|it| it.instance_id_unchecked() == node.instance_id())
        })
    }

    pub fn is_made(&self, number: NodeId) -> bool {
        self.actors[number].is_made
    }

    /// Whether `name` is one of the node's settings. A recording can set nothing else.
    pub fn may_set(&mut self, number: NodeId, node: &Gd<Node>, name: &str) -> bool {
        self.actors[number]
            .settings
            .get_or_insert_with(|| settings::names(node))
            .iter()
            .any(|it| *it == name)
    }
}

fn child_at(parent: &Gd<Node>, index: usize) -> Option<Gd<Node>> {
    parent
        .get_children_ex()
        .include_internal(true)
        .done()
        .get(index)
}

fn find(parent: &Gd<Node>, recorded: &recording::Node) -> Option<Gd<Node>> {
    let named =
        parent.get_node_or_null(&recorded.name.replace(['@', '/', ':', '.', '%', '\0'], "_"));
    // Godot numbers the nodes that have no name differently in each run.
    let is_nameless =
        |it: &Gd<Node>| it.get_class() == recorded.class.as_str() && it.get_name().begins_with("@");
    named
        .filter(|it| it.get_parent().as_ref() == Some(parent))
        .or_else(|| {
            child_at(parent, recorded.index)
                .filter(|it| recorded.name.starts_with('@') && is_nameless(it))
        })
}

fn make(recorded: &recording::Node) -> Gd<Node> {
    let scene = is_in_project(&recorded.scene)
        .then(|| try_load::<PackedScene>(&recorded.scene).ok()?.instantiate());
    if let Some(node) = scene.flatten() {
        silence(&node);
        return node;
    }
    let (classes, class) = (ClassDb::singleton(), recorded.class.replace('\0', ""));
    let inherited = STAND_INS
        .into_iter()
        .find(|it| classes.class_exists(&class) && classes.is_parent_class(&class, *it));
    let class = if crate::is_public_class(&class) {
        &class
    } else {
        inherited.unwrap_or("Node")
    };
    classes
        .instantiate(class)
        .try_to()
        .unwrap_or_else(|_| Node::new_alloc())
}

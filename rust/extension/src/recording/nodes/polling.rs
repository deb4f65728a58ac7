//! Writes the settings that the game has changed on each node.

use super::{LEVEL, Nodes};
use crate::recording::settings::{self, Seen};
use crate::recording::values;
use crate::tape::Depth;
use crate::tape::marks::MOVING;
use followcam_core::recording::{NodeId, Role};
use godot::prelude::*;

impl Nodes {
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

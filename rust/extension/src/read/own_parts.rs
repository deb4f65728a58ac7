//! Finds the nodes that move with the camera, which it could never catch up with.

use crate::read::shapes_3d::lineage;
use crate::read::warnings::Warnings;
use godot::prelude::*;

/// Asking the engine about every member on every tick would cost as much as framing them. So it asks
/// about new ones, and about one more in each pass, in case that has been reparented.
#[derive(Default)]
pub struct OwnParts {
    /// In the order in which they are asked about.
    known: Vec<(InstanceId, bool)>,
    asked: usize,
    due: usize,
}

impl OwnParts {
    /// Call before each pass over the members.
    pub fn begin(&mut self) {
        self.known.truncate(std::mem::take(&mut self.asked));
        self.due = (self.due + 1) % (self.known.len() | 1);
    }

    /// Whether the next member is the camera or is under it.
    pub fn has(&mut self, camera: &Node, member: &Gd<Node2D>) -> bool {
        let (index, id) = (self.asked, member.instance_id_unchecked());
        self.asked += 1;
        if index == self.known.len() || index == self.due || self.known[index].0 != id {
            let is_camera = || {
                member.get_parent() == camera.get_parent()
                    && member.get_index() == camera.get_index()
            };
            let answer = (id, camera.is_ancestor_of(member) || is_camera());
            match self.known.get_mut(index) {
                Some(known) => *known = answer,
                None => self.known.push(answer),
            }
        }
        self.known[index].1
    }

    /// Whether the last pass found one.
    pub fn any(&self) -> bool {
        self.known[..self.asked].iter().any(|(_, is_part)| *is_part)
    }
}

/// Tells whether a rail or bounds are carried by their own camera.
#[derive(Default)]
pub struct Carried(pub Option<Gd<Node>>);

impl Carried {
    /// Warns and returns `None` if so.
    pub fn refuse(
        &self,
        setting: &'static str,
        node: &Gd<impl Inherits<Node>>,
        warnings: &mut Warnings,
    ) -> Option<()> {
        let Some(camera) = self
            .0
            .as_ref()
            .filter(|it| it.is_ancestor_of(&node.clone().upcast::<Node>()))
        else {
            return Some(());
        };
        let follows_parent = |node: Gd<Node>| node.get("top_level") == false.to_variant();
        let is_carried = lineage(node.clone().upcast())
            .take_while(|it| it != camera)
            .all(follows_parent);
        if is_carried {
            warnings.report_of(setting, node, "is under the camera, so it is ignored, because the camera would chase it forever. Move it into the level.");
        }
        (!is_carried).then_some(())
    }
}

//! Finds the members of a group that move with the camera, which it could never catch up with.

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

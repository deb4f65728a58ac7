//! Makes one shift of the world out of the calls that a game makes on each of its cameras.

use crate::runtime::globals::globals;
use glam::DVec3;
use godot::prelude::*;

#[derive(Default)]
pub struct LastShift {
    frame_and_size: Option<(u64, DVec3)>,
    /// The cameras that have been told of it.
    told: Vec<InstanceId>,
}

impl LastShift {
    /// Returns false for a shift that another camera has just been told of.
    pub fn note(&mut self, camera: InstanceId, by: DVec3) -> bool {
        let is_new = !self.is(by) || self.told.contains(&camera);
        if is_new {
            self.frame_and_size = Some((globals().frame(), by));
            self.told.clear();
        }
        self.told.push(camera);
        is_new
    }

    /// Whether it was made in this frame, and by so much.
    pub fn is(&self, by: DVec3) -> bool {
        self.frame_and_size == Some((globals().frame(), by))
    }
}

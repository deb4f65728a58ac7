//! A third-person camera. The player turns its arm, through `steering.rs`.

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;
use glam::DVec3;

#[derive(Default)]
pub struct Orbit {
    pub pivot_offset: DVec3,
    /// The target's shapes put the pivot at its shoulders, if it has any.
    pub auto_pivot: bool,
}

impl Body for Orbit {
    fn anchor(&mut self, context: &Context) -> DVec3 {
        let target = context.scene.target;
        let shoulders = target.figure.shoulders().filter(|_| self.auto_pivot);
        let offset = shoulders.map_or(self.pivot_offset, |height| DVec3::Y * height);
        target.position + context.upright * offset
    }

    fn place(&mut self, _context: &Context, eye: &mut Eye) {
        eye.pose.goes_round = true;
    }
}

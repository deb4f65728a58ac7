//! A third-person camera. The player turns its arm, through `steering.rs`.

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;
use glam::DVec3;

#[derive(Default)]
pub struct Orbit {
    pub pivot_offset: DVec3,
}

impl Body for Orbit {
    fn anchor(&mut self, context: &Context) -> DVec3 {
        context.scene.target.position + context.upright * self.pivot_offset
    }

    fn place(&mut self, _context: &Context, eye: &mut Eye) {
        eye.pose.goes_round = true;
    }
}

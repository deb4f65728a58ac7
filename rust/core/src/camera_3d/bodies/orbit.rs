//! A third-person camera. The player turns its arm, through `steering.rs`.

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;
use glam::DVec3;

/// The share of a target's height that an automatic pivot is at: about its shoulders.
const PIVOT_HEIGHT: f64 = 0.75;

#[derive(Default)]
pub struct Orbit {
    pub pivot_offset: DVec3,
    /// The target's shapes give the pivot, if it has any.
    pub auto_pivot: bool,
}

impl Body for Orbit {
    fn anchor(&mut self, context: &Context) -> DVec3 {
        let (target, [feet, head]) = (context.scene.target, context.target_ends());
        match self.auto_pivot && target.figure.heights.is_some() {
            true => feet.lerp(head, PIVOT_HEIGHT),
            false => target.position + context.upright * self.pivot_offset,
        }
    }

    fn place(&mut self, _context: &Context, eye: &mut Eye) {
        eye.pose.goes_round = true;
    }
}

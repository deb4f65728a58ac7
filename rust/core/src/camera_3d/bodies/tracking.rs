//! A camera that keeps its rotation, and has a dead zone.

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;
use glam::DVec3;

#[derive(Default)]
pub struct Tracking {
    pub follow_offset: DVec3,
    /// The size of a box in the arm's level frame.
    pub dead_zone: DVec3,
    /// From the target to the middle of that box.
    slack: DVec3,
}

impl Body for Tracking {
    fn anchor(&mut self, context: &Context) -> DVec3 {
        self.slack = match context.scene.arm {
            Some(arm) if self.dead_zone != DVec3::ZERO && !context.tick.is_cut => {
                let (frame, reach) = (arm.level_frame(context.upright), self.dead_zone / 2.0);
                frame * (frame.inverse() * (self.slack - context.motion.moved)).clamp(-reach, reach)
            }
            _ => DVec3::ZERO,
        };
        context.scene.target.position + self.slack + self.follow_offset
    }

    fn place(&mut self, context: &Context, eye: &mut Eye) {
        eye.pose.sight_height = self.follow_offset.dot(context.up());
    }

    fn dead_zone(&self) -> Option<(DVec3, DVec3)> {
        (self.dead_zone != DVec3::ZERO).then_some((self.slack, self.dead_zone / 2.0))
    }
}

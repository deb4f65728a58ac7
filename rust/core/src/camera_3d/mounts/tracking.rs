//! A camera that keeps its rotation.

use crate::camera_3d::orientation::{level, yaw_of};
use glam::{DQuat, DVec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub rotation: DQuat,
    pub distance: f64,
    pub follow_offset: DVec3,
    /// The size of a box in the level frame.
    pub dead_zone: DVec3,
}

impl Settings {
    /// The level frame whose X is the screen's right. It exists for a view straight down too.
    pub fn frame(&self, upright: DQuat) -> DQuat {
        let back = (self.rotation * DVec3::X).cross(upright * DVec3::Y);
        level(upright, yaw_of(back, upright).unwrap_or(0.0))
    }

    /// Where the middle of the dead zone goes from `centre`, as `target` pushes against its sides.
    pub fn drag(&self, centre: DVec3, target: DVec3, upright: DQuat) -> DVec3 {
        if self.dead_zone == DVec3::ZERO {
            return target;
        }
        let (frame, reach) = (self.frame(upright), self.dead_zone / 2.0);
        let gap = frame.inverse() * (target - centre);
        centre + frame * (gap - gap.clamp(-reach, reach))
    }
}

//! A third-person camera that the player turns.

use crate::camera_3d::orientation::level;
use glam::{DQuat, DVec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// 0 puts the camera on +Z, and a quarter turn on +X.
    pub yaw: f64,
    /// How far above the pivot the camera is.
    pub pitch: f64,
    pub distance: f64,
    pub pivot_offset: DVec3,
    /// How far to the right of the pivot the camera looks.
    pub shoulder: f64,
}

impl Settings {
    pub fn orientation(&self, upright: DQuat) -> DQuat {
        level(upright, self.yaw) * DQuat::from_rotation_x(-self.pitch)
    }
}

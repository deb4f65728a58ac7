//! Looks at a point without flipping over when the view passes through the vertical.

use super::orientation::{arc, direction, facing};
use crate::timing::tick::Tick;
use glam::{DQuat, DVec3};

/// The sine of the pitch from which a view can flip: about 60°.
const STEEP: f64 = 0.87;
/// How fast the view rights itself after that, in radians a second.
const ROLL_SPEED: f64 = 9.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gaze {
    orientation: DQuat,
    is_righting: bool,
}

impl Gaze {
    pub fn starting_as(orientation: DQuat) -> Self {
        Self {
            orientation,
            is_righting: false,
        }
    }

    /// Looks against `back`, with `top` toward the top of the screen. Where that is no view, it
    /// keeps the last one.
    pub fn look(&mut self, back: DVec3, top: Option<DVec3>, tick: Tick) -> DQuat {
        let top = top.unwrap_or_default();
        let Some(wanted) = direction(top).and_then(|top| facing(back, top)) else {
            return self.orientation;
        };
        let last = std::mem::replace(&mut self.orientation, DQuat::from_mat3(&wanted));
        let last_back = last * DVec3::Z;
        let is_steep = |back: DVec3| back.dot(top).abs() > STEEP * top.length();
        let may_flip = self.is_righting || is_steep(wanted.z_axis) && is_steep(last_back);
        self.is_righting = false;
        if may_flip && !tick.is_cut {
            let right = arc(last_back, back) * last * DVec3::X;
            let roll = right.dot(wanted.y_axis).atan2(right.dot(wanted.x_axis));
            let left_over = roll.abs() - ROLL_SPEED * tick.seconds;
            if left_over > 0.0 {
                self.orientation *= DQuat::from_rotation_z(left_over.copysign(roll));
                self.is_righting = true;
            }
        }
        self.orientation
    }
}

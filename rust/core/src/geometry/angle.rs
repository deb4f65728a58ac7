//! Turns in a plane, in radians.

use glam::DVec2;

pub fn rotated(vector: DVec2, angle: f64) -> DVec2 {
    if angle == 0.0 {
        vector
    } else {
        DVec2::from_angle(angle).rotate(vector)
    }
}

/// Turns the short way round.
pub fn lerp_angle(from: f64, to: f64, share: f64) -> f64 {
    use std::f64::consts::{PI, TAU};
    if from == to {
        return to;
    }
    to - ((to - from + PI).rem_euclid(TAU) - PI) * (1.0 - share)
}

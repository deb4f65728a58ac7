//! Aims a camera that the player turns at what another camera was aiming at.

use super::orientation::{level_back, yaw_of};
use super::shot::Shot3D;
use glam::{DQuat, DVec2, DVec3, dvec2};

/// A mark that is almost beside the target would need a wild turn, so it is given up past this.
const MOST_DEGREES: f64 = 30.0;

/// The yaw and the pitch of an orbit that looks the same way as `shot`, in degrees.
pub fn angles_of(shot: &Shot3D, upright: DQuat) -> DVec2 {
    let (up, back) = (upright * DVec3::Y, shot.orientation * DVec3::Z);
    let yaw = yaw_of(level_back(shot.orientation, upright), upright).unwrap_or(0.0);
    dvec2(yaw, back.dot(up).clamp(-1.0, 1.0).asin()).map(f64::to_degrees)
}

/// The angles near `start` that put `mark` in the middle of the screen. Two cameras that look the same
/// way from different shoulders do not have the same thing there.
pub fn angles_onto(mark: DVec3, start: DVec2, mut shot_at: impl FnMut(DVec2) -> Shot3D) -> DVec2 {
    let mut angles = start;
    for _ in 0..8 {
        let shot = shot_at(angles);
        let seen = shot.orientation.inverse() * (mark - shot.eye());
        // The view turns about its pivot, and not about the eye.
        let beyond = (-seen.z - shot.depth.unwrap_or(0.0)).max(1e-3);
        let level = beyond * angles.y.to_radians().cos().max(0.1);
        angles -= dvec2(seen.x.atan2(level), seen.y.atan2(beyond)).map(f64::to_degrees);
        angles = angles.clamp(start - MOST_DEGREES, start + MOST_DEGREES);
    }
    angles
}

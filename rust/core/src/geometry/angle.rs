//! Turns in a plane, in radians.

use glam::DVec2;

pub fn rotated(vector: DVec2, angle: f64) -> DVec2 {
    if angle == 0.0 {
        vector
    } else {
        DVec2::from_angle(angle).rotate(vector)
    }
}

/// Half the size of the upright box round a turned one, which has this `reach` along its own axes.
pub fn turned_reach(reach: DVec2, angle: f64) -> DVec2 {
    if angle == 0.0 {
        return reach.abs();
    }
    let [a, b] = [reach, reach.with_y(-reach.y)].map(|corner| rotated(corner, angle).abs());
    a.max(b)
}

/// Turns the short way round.
pub fn lerp_angle(from: f64, to: f64, share: f64) -> f64 {
    use std::f64::consts::{PI, TAU};
    if from == to {
        return to;
    }
    to - ((to - from + PI).rem_euclid(TAU) - PI) * (1.0 - share)
}

/// `turn`, plus the whole turns that bring it nearest to `last`. A blend that has begun one way round
/// keeps to it, also when its ends pass half a turn apart.
pub fn nearest_turn(turn: f64, last: f64) -> f64 {
    use std::f64::consts::TAU;
    turn + ((last - turn) / TAU).round() * TAU
}

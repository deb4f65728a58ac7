//! Which way things face.

use crate::timing::tick::Tick;
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::{PI, TAU};

const TOO_SMALL: f64 = 1e-5;
/// How fast the view follows a sudden change of up, in radians a second.
const TIP_SPEED: f64 = TAU;

/// The rotation of a scaled or mirrored basis, unless it is too flat to have one.
pub fn rotation_of(basis: DMat3) -> Option<DMat3> {
    facing(basis.z_axis, basis.y_axis.try_normalize()?)
}

/// Whether a view from one point to another has no heading, and so no way up.
pub fn is_plumb(from: DVec3, point: DVec3) -> bool {
    let back = from - point;
    back.with_y(0.0).length_squared() <= TOO_SMALL * TOO_SMALL * back.length_squared().max(1.0)
}

/// The rotation whose +Z is along `back`, and whose +Y is nearest to the unit vector `up`.
pub fn facing(back: DVec3, up: DVec3) -> Option<DMat3> {
    let back = direction(back)?;
    let right = direction(up.cross(back))?;
    Some(DMat3::from_cols(right, back.cross(right), back))
}

pub fn direction(vector: DVec3) -> Option<DVec3> {
    (vector.length() > TOO_SMALL).then(|| vector.normalize())
}

/// The shortest turn from one direction to another. There is none if either has no length.
pub fn arc(from: DVec3, to: DVec3) -> DQuat {
    let ends = direction(from).zip(direction(to));
    ends.map_or(DQuat::IDENTITY, |(from, to)| {
        DQuat::from_rotation_arc(from, to)
    })
}

/// Exact also beyond its ends.
pub fn slerp(from: DQuat, to: DQuat, share: f64) -> DQuat {
    if from == to {
        return to;
    }
    let turn = from.inverse() * to;
    let shortest = if turn.w < 0.0 { -turn } else { turn };
    (from * DQuat::from_scaled_axis(shortest.to_scaled_axis() * share)).normalize()
}

/// Where `vector` points about the Y axis of `upright`: 0 is its +Z, and a quarter turn its +X.
pub fn yaw_of(vector: DVec3, upright: DQuat) -> Option<f64> {
    let local = upright.inverse() * vector;
    (local.with_y(0.0).length() > TOO_SMALL).then(|| local.x.atan2(local.z))
}

/// Level, and against a view's heading. It goes by the screen's right, which is level in a view
/// straight down too.
pub fn level_back(orientation: DQuat, upright: DQuat) -> DVec3 {
    (orientation * DVec3::X).cross(upright * DVec3::Y)
}

/// The level frame whose +Z has that yaw.
pub fn level(upright: DQuat, yaw: f64) -> DQuat {
    upright * DQuat::from_rotation_y(yaw)
}

/// The signed turn from one angle to another, the short way round.
pub fn turn_between(from: f64, to: f64) -> f64 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// Tips a frame toward a new up, without turning it about that up. So a heading carries on over the
/// poles of a planet.
pub fn tip(upright: DQuat, up: Option<DVec3>, tick: Tick) -> DQuat {
    let (up, limit) = match (up.unwrap_or(DVec3::Y), tick.is_cut) {
        (DVec3::Y, true) => return DQuat::IDENTITY,
        (up, true) => (up, PI),
        (up, false) => (up, TIP_SPEED * tick.seconds),
    };
    let now = upright * DVec3::Y;
    let (sine, cosine) = (now.cross(up).length(), now.dot(up));
    if sine < 1e-12 && cosine > 0.0 {
        return upright;
    }
    let axis = now.cross(up).try_normalize().filter(|_| sine > 1e-9);
    let axis = axis.unwrap_or(upright * DVec3::Z);
    (DQuat::from_axis_angle(axis, sine.atan2(cosine).min(limit)) * upright).normalize()
}

//! Which way things face.

use glam::{DMat3, DVec3};

/// The rotation of a scaled or mirrored basis, unless it is too flat to have one.
pub fn rotation_of(basis: DMat3) -> Option<DMat3> {
    facing(basis.z_axis, basis.y_axis.try_normalize()?)
}

/// An upright view of `point`. There is none from no distance, or straight up or down.
pub fn looking_at(from: DVec3, point: DVec3) -> Option<DMat3> {
    facing(from - point, DVec3::Y)
}

fn facing(back: DVec3, up: DVec3) -> Option<DMat3> {
    const TOO_SMALL: f64 = 1e-5;
    let unit = |vector: DVec3| (vector.length() > TOO_SMALL).then(|| vector.normalize());
    let back = unit(back)?;
    let right = unit(up.cross(back))?;
    Some(DMat3::from_cols(right, back.cross(right), back))
}

//! Checks the settings that every 3D camera has.

use crate::read::walls_3d::{self, RADII};
use crate::read::warnings::Warnings;
use glam::DVec3;
use godot::prelude::*;

pub fn ease_axes(axes: Vector3, check: &mut Warnings) -> DVec3 {
    DVec3::from(
        axes.to_array()
            .map(|axis| check.amount("ease_axes", axis.into())),
    )
}

pub fn up(direction: Vector3, check: &mut Warnings) -> DVec3 {
    let unit = crate::convert::usable_3d(direction).and_then(DVec3::try_normalize);
    unit.unwrap_or_else(|| {
        let advice = "is 0 or NaN, so it counts as straight up. Set it to a direction.";
        check.report("up_direction", advice);
        DVec3::Y
    })
}

pub fn walls(mask: i64, radius: f64, check: &mut Warnings) -> walls_3d::Settings {
    if mask as u32 == 0 {
        let advice = "has no layers, so `avoid_walls` does nothing. Tick the layer of the walls.";
        check.report("collision_mask", advice);
    }
    walls_3d::Settings {
        mask: mask as u32,
        radius: check
            .amount("collision_radius", radius)
            .clamp(RADII.0, RADII.1),
    }
}

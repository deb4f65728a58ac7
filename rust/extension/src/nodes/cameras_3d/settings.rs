//! Checks the settings that every 3D camera has.

use super::declare_camera::Assembles;
use crate::convert::usable_3d;
use crate::read::walls_3d::{self, RADII};
use crate::runtime::rig_3d::reader::Reader;
use followcam_core::camera_3d::easing::Smoothing;
use followcam_core::camera_3d::snapshot::Settings;
use glam::DVec3;
use godot::prelude::*;

/// The node's properties of these names, as the game wrote them.
pub struct Shared {
    pub look_target: Option<InstanceId>,
    pub smoothing: i64,
    pub half_life: f64,
    pub smooth_time: f64,
    pub ease_axes: Vector3,
    pub max_lag: f64,
    pub up_direction: Vector3,
    pub keep_on_screen: bool,
    pub teleport_distance: f64,
    pub avoid_walls: bool,
    pub collision_mask: i64,
    pub collision_radius: f64,
    pub wall_steering: bool,
    pub ground_lock: bool,
    pub debug_draw: bool,
}

impl Shared {
    /// Then has the `node` add its own parts, unless it only watches its `look_target`.
    pub fn copy_into(self, reader: &mut Reader, node: &impl Assembles) {
        let (check, mask) = (&mut reader.warnings, self.collision_mask as u32);
        if self.avoid_walls && mask == 0 {
            let advice =
                "has no layers, so `avoid_walls` does nothing. Tick the layer of the walls.";
            check.report("collision_mask", advice);
        }
        let wall_radius = self.avoid_walls.then(|| {
            let radius = check.amount("collision_radius", self.collision_radius);
            radius.clamp(RADII.0, RADII.1)
        });
        let up = usable_3d(self.up_direction).and_then(DVec3::try_normalize);
        if up.is_none() {
            let advice = "is 0 or NaN, so it counts as straight up. Set it to a direction.";
            check.report("up_direction", advice);
        }
        let rates = self.ease_axes.to_array();
        let rates = DVec3::from(rates.map(|rate| check.amount("ease_axes", rate.into())));
        reader.scene.settings = Settings {
            smoothing: match check.choice("smoothing", self.smoothing, 2) {
                0 => Smoothing::HalfLife(check.amount("half_life", self.half_life)),
                _ => Smoothing::Spring(check.amount("smooth_time", self.smooth_time)),
            },
            ease_axes: (rates != DVec3::ONE).then_some(rates),
            max_lag: unless_zero(check.amount("max_lag", self.max_lag)),
            up,
            teleport_distance: check.distance("teleport_distance", self.teleport_distance),
            keep_on_screen: self.keep_on_screen,
            wall_radius,
            wall_steering: self.wall_steering,
        };
        reader.collision_mask = mask;
        reader.walls.settings = wall_radius.map(|radius| walls_3d::Settings { mask, radius });
        (reader.ground_lock, reader.debug_draw) = (self.ground_lock, self.debug_draw);
        if reader.look_at(self.look_target) {
            node.assemble(reader);
        }
    }
}

pub fn allowed_half_life(seconds: f64) -> f64 {
    seconds.clamp(0.0, 5.0)
}

/// A plain number is a turn upward.
pub fn turn_of(degrees: &Variant) -> Vector2 {
    let up = |_| Vector2::new(0.0, degrees.try_to_relaxed().unwrap_or(real::NAN));
    degrees.try_to_relaxed().unwrap_or_else(up)
}

/// For a limit that 0 turns off.
pub fn unless_zero(limit: f64) -> Option<f64> {
    (limit > 0.0).then_some(limit)
}

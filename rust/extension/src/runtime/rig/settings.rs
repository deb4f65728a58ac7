//! The properties that 2D and 3D cameras have alike.

use super::Rig;
use super::dimension::{Common, Dimension};
use followcam_core::director::shake;
use godot::classes::Curve;
use godot::prelude::*;

pub struct CommonSettings<'a> {
    pub target: Option<InstanceId>,
    pub rail: Option<InstanceId>,
    pub rail_speed: f64,
    pub rail_offset: f64,
    pub safe_area: Option<InstanceId>,
    pub blend_curve: &'a Option<Gd<Curve>>,
    pub shot_priority: i64,
    pub shot_weight: f64,
    pub use_zones: bool,
    pub shake_distance: f64,
    pub shake_roll: f64,
    pub shake_frequency: f64,
    pub shake_time: f64,
    pub auto_clock: bool,
    pub ignore_time_scale: bool,
}

impl CommonSettings<'_> {
    #[inline]
    pub fn copy_into<D: Dimension>(self, rig: &mut Rig<D>) {
        (rig.auto_clock, rig.standing.priority) = (self.auto_clock, self.shot_priority);
        rig.weight = self.shot_weight;
        let Common {
            link,
            warnings,
            target,
            rail,
            use_zones,
            safe_area,
            ..
        } = rig.common();
        *use_zones = self.use_zones;
        (target.wanted, rail.wanted) = (self.target, self.rail);
        rail.speed = warnings.number("rail_speed", self.rail_speed);
        rail.offset = warnings.number("rail_offset", self.rail_offset);
        safe_area.control.point_at(self.safe_area);
        rail.is_waiting = rail.speed != 0.0 && !link.has_a_part();
        if link.blend_curve != *self.blend_curve {
            link.blend_curve.clone_from(self.blend_curve);
        }
        link.settings.ignore_time_scale = self.ignore_time_scale;
        link.settings.shake = shake::Settings {
            distance: warnings.distance("shake_distance", self.shake_distance),
            roll: warnings.number("shake_roll", self.shake_roll).to_radians(),
            frequency: warnings.amount("shake_frequency", self.shake_frequency),
            time: warnings.amount("shake_time", self.shake_time),
        };
    }
}

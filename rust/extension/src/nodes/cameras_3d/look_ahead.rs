//! Leads the target in its direction of travel.

use super::prelude::*;
use crate::convert::number_of;
use followcam_core::camera_3d::techniques::look_ahead::LookAhead;
use followcam_core::geometry::lead::Settings;

lean_3d! {
    /// Makes its parent camera show more of where the target is going.
    ///
    /// Add it as a child of any Followcam 3D camera. The lead eases toward the direction of travel,
    /// and back to nothing at rest. The camera's own easing takes at most a fifth off it, and it
    /// never pushes the target off the screen. A [CharacterBody3D] that only rides a moving platform is at rest.
    LookAheadLean3D {
        /// How far the view leads the target.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 2.0)]
        lead_distance: f64,
        /// How quickly the lead swings out and back. 0 means at once.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
        #[init(val = 3.4)]
        lead_rate: f64,
        /// A slower target is at rest.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m/s"))]
        #[init(val = 0.25)]
        min_speed: f64,
        /// Scales the lead on X, Y and Z, where Y is up. Travel along an axis at 0 is ignored, so by
        /// default a jump leads nowhere.
        #[export(range = (0.0, 1.0, 0.01, or_greater))]
        #[init(val = Vector3::new(1.0, 0.0, 1.0))]
        lead_axes: Vector3,
        /// How far the target must travel before the lead starts or flips, so that a tap swings nothing.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
        turn_distance: f64,
        /// Keeps the lead while the target is at rest.
        #[export]
        hold_lead: bool,
        /// Above 0, the lead is the target's velocity times this, up to [member lead_distance].
        #[export(range = (0.0, 2.0, 0.0001, or_greater, suffix = "s"))]
        lead_time: f64,
    }
    api {}
}

impl Contributes for LookAheadLean3D {
    fn contribute(&self, parts: &mut Parts, check: &mut Warnings) {
        let lead = parts.technique::<LookAhead>(number_of(self.base().instance_id()));
        lead.is_on = true;
        lead.settings = Settings {
            distance: check.amount("lead_distance", self.lead_distance),
            rate: check.amount("lead_rate", self.lead_rate),
            min_speed: check.amount("min_speed", self.min_speed),
            axes: check.vector_3d("lead_axes", self.lead_axes),
            turn_distance: check.amount("turn_distance", self.turn_distance),
            hold: self.hold_lead,
            time: check.amount("lead_time", self.lead_time),
        };
    }
}

//! Leads the target in its direction of travel.

use super::prelude::*;
use crate::convert::number_of;
use followcam_core::camera_3d::techniques::look_ahead::LookAhead;
use followcam_core::geometry::lead::Settings;

lean_3d! {
    /// Makes its parent camera show more of where the target is going.
    ///
    /// Add it as a child of any Followcam 3D camera. The view moves ahead while the target travels,
    /// and comes back when it stops. It never pushes the target off screen. A [CharacterBody3D]
    /// that rides a moving platform counts as standing still.
    LookAheadLean3D {
        /// How far the view looks ahead of the target.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 2.0)]
        lead_distance: f64,
        /// How quickly the view moves ahead, and comes back. 0 moves it at once.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
        #[init(val = 3.4)]
        lead_rate: f64,
        /// A target that is slower than this counts as standing still.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m/s"))]
        #[init(val = 0.25)]
        min_speed: f64,
        /// Multiplies the look-ahead on X, Y and Z. Y is up, and is 0 by default, so the view does
        /// not look up in a jump.
        #[export(range = (0.0, 1.0, 0.01, or_greater))]
        #[init(val = Vector3::new(1.0, 0.0, 1.0))]
        lead_axes: Vector3,
        /// How far the target must travel before the view moves ahead or changes sides. Set it so
        /// that a short tap on a key does not swing the view.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
        turn_distance: f64,
        /// Keeps the view ahead after the target stops.
        #[export]
        hold_lead: bool,
        /// Makes the look-ahead grow with the target's speed, which suits vehicles. The view shows
        /// where the target will be in this many seconds, up to [member lead_distance]. 0 turns
        /// this off.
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

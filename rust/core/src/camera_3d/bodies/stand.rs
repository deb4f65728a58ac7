//! A camera that stays where it was placed, and only turns.

use glam::DVec3;

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;

/// The share of the view, from its middle, that lag may take the subject to.
const MOST_LAG: f64 = 0.5;

#[derive(Default)]
pub struct Stand {
    /// `None` if its parent's transform is unusable.
    pub position: Option<DVec3>,
    /// What it looks at.
    pub point: DVec3,
}

impl Body for Stand {
    fn anchor(&mut self, _context: &Context) -> DVec3 {
        self.point
    }

    fn place(&mut self, context: &Context, eye: &mut Eye) {
        eye.position = self.position.unwrap_or(eye.position);
        eye.pose.is_fixed = self.position.is_some();
        let reach = context
            .scene
            .lens
            .reach(eye.position.distance(eye.focus))
            .min_element()
            * MOST_LAG;
        eye.pivot = eye.focus + eye.lag.clamp_length_max(reach);
        eye.stay_upright(context);
    }
}

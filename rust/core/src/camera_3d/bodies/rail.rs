//! Takes over the position of any camera that has a rail.

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;
use crate::geometry::rail_ride::RailRide;

/// How fast the camera makes up a jump of the nearest point of its rail, in metres a second.
const CATCH_UP: f64 = 10.0;

impl Body for RailRide {
    fn place(&mut self, context: &Context, eye: &mut Eye) {
        let Some(track) = &context.scene.track else {
            return *self = Self::default();
        };
        let followed =
            Some(eye.focus + eye.lag).filter(|_| context.scene.follows() && !eye.pose.is_fixed);
        eye.position = self.step(track, followed, CATCH_UP, context.tick);
        eye.stay_upright(context);
    }
}

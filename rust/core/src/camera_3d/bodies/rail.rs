//! Takes over the position of any camera that has a rail.

use crate::camera_3d::orientation::facing;
use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::snapshot::Context;
use crate::geometry::rail_ride::RailRide;
use glam::DVec3;

/// How fast the camera makes up a jump of the nearest point of its rail, in metres a second.
const CATCH_UP: f64 = 10.0;

impl Body for RailRide {
    fn place(&mut self, context: &Context, eye: &mut Eye) {
        let Some(track) = &context.scene.track else {
            return *self = Self::default();
        };
        let followed = Some(eye.focus + eye.lag).filter(|_| context.scene.dolly.is_none());
        eye.position = self.step(track, followed, CATCH_UP, context.tick);
        // Straight above the target, up says nothing of which way round the picture is.
        let (back, last) = (eye.position - eye.pivot, context.view.orientation);
        let tops = [context.up(), last * DVec3::Y, last * DVec3::NEG_Z];
        (eye.is_on_arm, eye.top) = (
            false,
            tops.into_iter().find(|top| facing(back, *top).is_some()),
        );
    }
}

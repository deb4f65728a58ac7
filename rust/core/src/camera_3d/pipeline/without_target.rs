//! What takes the place of the stages while a camera follows nothing.

use super::Pipeline;
use crate::camera_3d::gaze::Gaze;
use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::pose::{Placement, Pose};
use crate::camera_3d::shot::USUAL_DEPTH;
use crate::camera_3d::snapshot::Context;
use glam::{DQuat, DVec3};

impl Pipeline {
    /// Only the place on the rail changes, unless the game has turned the camera since the last step.
    pub(super) fn ride_alone(
        &mut self,
        context: &Context,
        rotations: Option<(DQuat, DQuat)>,
    ) -> Eye {
        let on_arm = Placement::new(self.view.position, self.view.orientation);
        let last = self.pose.placement.unwrap_or(on_arm);
        let depth = Some(last.position.distance(self.pose.pivot)).filter(|depth| *depth > 0.0);
        let turned = rotations.filter(|(last, now)| last != now);
        let orientation = turned.map_or(last.orientation, |(_, now)| now);
        let mut eye = self.eye(context, self.focus, DVec3::ZERO);
        self.ride.place(context, &mut eye);
        self.pose.pivot = eye.position + orientation * DVec3::NEG_Z * depth.unwrap_or(USUAL_DEPTH);
        self.pose.placement = Some(Placement::new(eye.position, orientation));
        (self.pose.detour, self.gaze) = (Placement::default(), Gaze::starting_as(orientation));
        eye
    }

    /// The view is where the player has put it, with no easing and no slide.
    pub(super) fn rest_on(&mut self, context: &Context, pivot: DVec3) {
        self.pose = Pose {
            target: pivot,
            pivot,
            upright: context.upright,
            framing: self.pose.framing,
            ..Pose::default()
        };
        self.view = self.pose.view(context.scene.arm, &context.scene.lens);
        self.slide.give_way();
    }
}

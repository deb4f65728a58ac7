//! Fades what hides the target.

use super::prelude::*;
use crate::convert::number_of;
use crate::runtime::rig_3d::occluders::Occluders;

lean_3d! {
    /// Fades out objects that come between its parent camera and the target.
    ///
    /// Add it as a child of any Followcam 3D camera, and put trees or pillars in its
    /// [member group]. The camera then stops treating them as walls. It can fade any
    /// [BaseMaterial3D], and does not affect other meshes that use the same material.
    OccluderFade3D {
        /// The group of the nodes that may fade. All the meshes under such a node fade with it.
        #[export]
        #[init(val = "camera_fade".into())]
        group: StringName,
        /// How visible a faded node still is, from 0 to 1.
        #[export(range = (0.0, 1.0, 0.01))]
        #[init(val = 0.25)]
        opacity: f64,
        /// How long a fade takes, out and back in.
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 0.2)]
        fade_time: f64,
        /// Also fades the target when the camera is almost inside it.
        #[export]
        #[init(val = true)]
        fade_target: bool,
    }
    api {
        /// Emitted when [param node] gets in the way, and when it no longer is. Use it to fade a node
        /// that has a shader of your own.
        #[signal]
        fn occluder_changed(node: Gd<Node>, is_in_the_way: bool);
    }
}

impl Contributes for OccluderFade3D {
    fn contribute(&self, parts: &mut Parts, check: &mut Warnings) {
        let id = self.base().instance_id();
        let fade = parts.technique::<Occluders>(number_of(id));
        (fade.node, fade.is_on, fade.fades_target) = (Some(id), true, self.fade_target);
        fade.group.clone_from(&self.group);
        fade.opacity = check.within("opacity", self.opacity, 0.0, 1.0);
        fade.fade_time = check.amount("fade_time", self.fade_time);
    }
}

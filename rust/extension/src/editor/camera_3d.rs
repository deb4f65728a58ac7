//! Checks a 3D camera's settings as they are edited.

use crate::runtime::event::{Event, Turn};
use crate::runtime::rig_3d::Rig;
use followcam_core::timing::clock::Phase;
use godot::classes::Camera3D;
use godot::prelude::*;

pub fn handle(rig: &mut Rig, camera: &mut Gd<Camera3D>, event: Event) {
    if event == Event::Turn(Turn::Phase(Phase::Frame)) {
        rig.target.recheck();
        rig.target.look(camera, &mut rig.warnings);
        if rig.target.node().is_none() {
            rig.warnings.report(
                "target",
                "is empty. Assign the node that the camera should follow.",
            );
        }
        rig.check_settings();
        rig.warnings.publish(camera);
    }
}

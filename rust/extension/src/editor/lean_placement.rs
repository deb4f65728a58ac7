//! Warns of a lean node that is not under a camera.

use crate::read::warnings::{self, Warnings};
use crate::runtime::rig_2d::technique::FollowCamera2D;
use crate::runtime::rig_3d::leans::FollowCamera3D;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

fn is_3d(lean: &Node) -> bool {
    lean.get_class().ends_with("3D")
}

fn advice(lean: &Node) -> String {
    let space = if is_3d(lean) { "3D" } else { "2D" };
    format!(
        "This node does nothing here. Make it a direct child of a Followcam {space} camera, such as \
        TrackingCamera{space}."
    )
}

fn is_placed(lean: &Node) -> bool {
    let parent = lean.get_parent();
    parent.is_some_and(|parent| match is_3d(lean) {
        true => parent.try_dynify::<dyn FollowCamera3D>().is_ok(),
        false => parent.try_dynify::<dyn FollowCamera2D>().is_ok(),
    })
}

/// A lean that a script has added never met the editor, so the game logs the same warning.
pub fn check(lean: &Node, notification: NodeNotification) {
    if notification == NodeNotification::READY && !godot::init::is_editor_hint() && !is_placed(lean)
    {
        warnings::log(lean, &advice(lean));
    }
}

pub fn warnings(lean: &Node, settings: &Warnings) -> PackedStringArray {
    if is_placed(lean) {
        settings.listed()
    } else {
        [GString::from(&advice(lean))].into()
    }
}

//! Warns of a lean node that is not under a camera.

use crate::read::warnings::{self, Warnings};
use crate::runtime::rig_2d::technique::FollowCamera2D;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

const MISPLACED: &str = "This node does nothing here. Make it a direct child of a Followcam 2D \
    camera, such as TrackingCamera2D.";

fn is_placed(lean: &Node) -> bool {
    let parent = lean.get_parent();
    parent.is_some_and(|parent| parent.try_dynify::<dyn FollowCamera2D>().is_ok())
}

/// A lean that a script has added never met the editor, so the game logs the same warning.
pub fn check(lean: &Node, notification: NodeNotification) {
    if notification == NodeNotification::READY && !godot::init::is_editor_hint() && !is_placed(lean)
    {
        warnings::log(lean, MISPLACED);
    }
}

pub fn warnings(lean: &Node, settings: &Warnings) -> PackedStringArray {
    if is_placed(lean) {
        settings.listed()
    } else {
        [GString::from(MISPLACED)].into()
    }
}

//! Tells the panel's viewfinder how a camera of the edited scene frames its target at rest.

use crate::convert::usable;
use crate::runtime::globals::globals;
use glam::DVec2;
use godot::prelude::*;

/// Internal. It serves the Followcam panel in the editor.
#[derive(GodotClass)]
#[class(tool, no_init)]
struct FollowcamViewfinder;

#[godot_api]
impl FollowcamViewfinder {
    /// What `camera` showed in the editor's last frame. From now on it is framed for a screen of `pixels`.
    ///
    /// It has the keys of a review's details, and is empty for a camera that has only just been chosen.
    #[func]
    fn look(camera: Option<Gd<Node>>, pixels: Vector2) -> VarDictionary {
        let chosen = camera.map(|it| it.instance_id()).zip(usable(pixels));
        let is_same = globals().viewfinder.replace(chosen) == chosen;
        globals()
            .viewfinders_picture
            .take()
            .filter(|_| is_same)
            .unwrap_or_default()
    }

    /// How far above its origin an orbit's automatic pivot is on `target`, or NaN if that has no shapes.
    #[func]
    fn shoulders_of(target: Gd<Node3D>) -> f64 {
        crate::read::shapes_3d::figure(&target)
            .shoulders()
            .unwrap_or(f64::NAN)
    }
}

/// The viewfinder's screen, if it looks through this camera.
pub fn pixels_for(camera: InstanceId) -> Option<DVec2> {
    globals()
        .viewfinder
        .get()
        .filter(|it| it.0 == camera)
        .map(|it| it.1.max(DVec2::ONE))
}

pub fn show(camera: InstanceId, picture: impl FnOnce() -> VarDictionary) {
    if pixels_for(camera).is_some() {
        globals().viewfinders_picture.set(Some(picture()));
    }
}

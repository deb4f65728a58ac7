//! Puts the subject at a place on screen.

use followcam_core::camera_3d::composer::ScreenPlace;
use glam::DVec2;

use super::prelude::*;

lean_3d! {
    /// Puts the camera's subject somewhere other than the middle of the screen.
    ///
    /// Add it as a child of any Followcam 3D camera. The subject is the camera's `look_target`, or
    /// its `target` if it has none. A camera with a fixed angle, or one that the player turns,
    /// moves sideways to place the subject. Other cameras turn.
    ScreenFraming3D {
        /// Where the subject goes, from (0, 0) at the top left to (1, 1) at the bottom right.
        #[export(range = (0.0, 1.0, 0.01))]
        #[init(val = Vector2::splat(0.5))]
        screen_position: Vector2,
        /// The width and height of a box around [member screen_position], as fractions of the
        /// screen. The camera does not follow while the subject moves inside this box.
        #[export(range = (0.0, 1.0, 0.01))]
        dead_zone: Vector2,
    }
    api {}
}

impl Contributes for ScreenFraming3D {
    fn contribute(&self, parts: &mut Parts, check: &mut Warnings) {
        let mut shares = |setting, value: Vector2| {
            DVec2::from(
                value
                    .to_array()
                    .map(|it| check.within(setting, it.into(), 0.0, 1.0)),
            )
        };
        parts.screen_place = Some(ScreenPlace {
            position: shares("screen_position", self.screen_position),
            dead_zone: shares("dead_zone", self.dead_zone),
        });
    }
}

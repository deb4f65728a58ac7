//! Puts a shot on a Camera3D. Godot's own 3D interpolation draws the frames between ticks.

use crate::convert::narrow_3d;
use followcam_core::camera_3d::chase::Shot3D;
use godot::classes::Camera3D;
use godot::classes::node::PhysicsInterpolationMode;
use godot::prelude::*;

#[derive(Default)]
pub struct Writer {
    /// The game's `top_level` and interpolation mode, while the camera is following.
    borrowed: Option<(bool, PhysicsInterpolationMode)>,
}

impl Writer {
    pub fn place(&mut self, camera: &mut Camera3D, shot: &Shot3D, interpolates: bool) {
        self.borrowed.get_or_insert_with(|| {
            (
                camera.is_set_as_top_level(),
                camera.get_physics_interpolation_mode(),
            )
        });
        camera.set_as_top_level(true);
        camera.set_physics_interpolation_mode(match interpolates {
            true => PhysicsInterpolationMode::ON,
            false => PhysicsInterpolationMode::OFF,
        });
        let [x, y, z] = [0, 1, 2].map(|axis| narrow_3d(shot.orientation.col(axis)));
        camera.set_transform(Transform3D::new(
            Basis::from_cols(x, y, z),
            narrow_3d(shot.position),
        ));
    }

    pub fn give_back(&mut self, camera: &mut Camera3D) {
        if let Some((top_level, interpolation)) = self.borrowed.take() {
            camera.set_as_top_level(top_level);
            camera.set_physics_interpolation_mode(interpolation);
        }
    }
}

//! Puts a following camera's shot on its Camera3D.

use super::loans_3d::LensLoans;
use crate::convert::narrow_3d;
use crate::convert::usable_3d;
use crate::read::drawn::Spatial;
use crate::read::spatial_3d::{basis_of, inverse, orientation};
use crate::write::late_3d::redraw_late;
use followcam_core::camera_3d::lens::Lens;
use followcam_core::camera_3d::shot::Shot3D;
use glam::DQuat;
use glam::DVec3;
use godot::classes::Camera3D;
use godot::classes::camera_3d::DopplerTracking;
use godot::classes::node::PhysicsInterpolationMode;
use godot::prelude::*;

#[derive(Default)]
pub struct Writer {
    pub lens: LensLoans,
    /// The game's `top_level` and interpolation mode, while the camera is following.
    borrowed: Option<(bool, PhysicsInterpolationMode)>,
    /// The last rotation that the game gave the node, in the world.
    own_rotation: DQuat,
    /// The rotation that the node was left with, as core and as Godot have it.
    rotation: Option<(DQuat, Basis)>,
    position: Vector3,
    /// Where a camera that only watches is, in its parent.
    stand: Option<Vector3>,
    /// Godot draws the frames between ticks.
    pub engine_interpolates: bool,
    /// Where it draws them from.
    came_from: Transform3D,
}

impl Writer {
    pub fn own_rotation(&mut self, camera: &Camera3D) -> DQuat {
        let held = match self.borrowed {
            Some(_) => camera.get_basis(),
            None => camera.get_global_basis(),
        };
        if self.rotation.is_none_or(|(_, left)| left != held) {
            let given = orientation(held);
            self.own_rotation = given.unwrap_or(self.own_rotation);
            let is_pure = self.borrowed.is_some() && (held.determinant() - 1.0).abs() < 1e-4;
            self.rotation = given.filter(|_| is_pure).map(|given| (given, held));
        }
        self.own_rotation
    }

    /// The place in the world of a camera that `stands` where the game has put it, and goes along with its parent.
    pub fn stand(&mut self, camera: &Camera3D, stands: bool) -> Option<DVec3> {
        if !stands {
            self.stand = None;
            return None;
        }
        let is_top_level = self
            .borrowed
            .map_or_else(|| camera.is_set_as_top_level(), |(own, _)| own);
        let into_parent = into_parent(camera)
            .filter(|_| !is_top_level)
            .unwrap_or(Transform3D::IDENTITY);
        if self.stand.is_none() || self.borrowed.is_none() || self.is_moved_by_game(camera) {
            self.stand = Some(into_parent * camera.get_global_position());
        }
        usable_3d(inverse(into_parent)? * self.stand?)
    }

    /// Borrows the node where it is.
    pub fn take_over(&mut self, camera: &mut Camera3D) {
        self.take(camera, false);
        self.position = camera.get_position();
    }

    pub fn is_moved_by_game(&self, camera: &Camera3D) -> bool {
        self.borrowed.is_some() && camera.get_position() != self.position
    }

    /// For a frame, or for a tick that is not interpolated.
    pub fn show(&mut self, camera: &mut Camera3D, own: &Lens, shot: &Shot3D, is_in_tick: bool) {
        self.take(camera, false);
        if is_in_tick && camera.get_doppler_tracking() == DopplerTracking::DISABLED {
            return self.place_quietly(camera, own, shot);
        }
        self.place(camera, own, shot);
        if !is_in_tick {
            let drawn = camera.get_transform();
            redraw_late(camera, drawn);
        }
    }

    /// For a tick that Godot interpolates to. `start` replaces the shot that it would come from.
    pub fn head_for(
        &mut self,
        camera: &mut Camera3D,
        own: &Lens,
        shot: &Shot3D,
        start: Option<Shot3D>,
    ) {
        self.take(camera, true);
        if let Some(start) = start {
            self.place(camera, own, &start);
            camera.reset_physics_interpolation();
        }
        self.came_from = camera.get_transform();
        self.place(camera, own, shot);
    }

    /// The transform that Godot draws the camera with, if that is between two ticks.
    pub fn drawn(&self, camera: &Camera3D, fraction: f64) -> Option<Transform3D> {
        self.engine_interpolates.then(|| {
            Node3D::interpolate(&self.came_from, &camera.get_transform(), fraction as real)
        })
    }

    /// Leaves a plain Camera3D where it is, with the game's own values.
    pub fn give_back(&mut self, camera: &mut Camera3D) {
        self.lens.give_back(camera);
        (self.rotation, self.engine_interpolates) = (None, false);
        // Godot cannot place a node under a parent of no size, so it stays at the top until then.
        if self.borrowed.is_some()
            && into_parent(camera).is_some()
            && let Some((top_level, interpolation)) = self.borrowed.take()
        {
            camera.set_as_top_level(top_level);
            if camera.is_inside_tree() {
                camera.force_update_transform();
            }
            camera.set_physics_interpolation_mode(interpolation);
        }
    }

    /// What a saved or copied camera should have. `shot` is its own, without any blend or shake.
    pub fn own_values(&mut self, camera: &Camera3D, shot: &Shot3D) -> Option<VarDictionary> {
        let (top_level, interpolation) = self.borrowed?;
        let in_world = Transform3D::new(basis_of(shot.orientation), narrow_3d(shot.position));
        let into_parent = into_parent(camera).filter(|_| !top_level);
        let mut values: VarDictionary = vdict! {
            "top_level" => top_level,
            "physics_interpolation_mode" => interpolation.ord(),
            "transform" => into_parent.map_or(in_world, |into_parent| into_parent * in_world),
        };
        self.lens.list_own(camera, &mut values);
        Some(values)
    }

    fn take(&mut self, camera: &mut Camera3D, interpolates: bool) {
        self.borrowed.get_or_insert_with(|| {
            (
                camera.is_set_as_top_level(),
                camera.get_physics_interpolation_mode(),
            )
        });
        self.engine_interpolates = interpolates;
        camera.set_physics_interpolation_mode(match interpolates {
            true => PhysicsInterpolationMode::ON,
            false => PhysicsInterpolationMode::OFF,
        });
        camera.set_as_top_level(true);
    }

    /// Godot's notice of the move would lock the node once more, which costs a fifth of a camera. It only
    /// serves the Doppler effect and the renderer, and a write to `h_offset` tells the renderer too.
    /// The lock: <https://github.com/godot-rust/gdext/pull/736>
    fn place_quietly(&mut self, camera: &mut Camera3D, own: &Lens, shot: &Shot3D) {
        camera.set_ignore_transform_notification(true);
        self.place(camera, own, shot);
        camera.set_ignore_transform_notification(false);
        camera.set_h_offset(camera.get_h_offset());
    }

    /// An unchanged rotation is left alone, so that the game reads back the very angles that it set.
    fn place(&mut self, camera: &mut Camera3D, own: &Lens, shot: &Shot3D) {
        self.position = narrow_3d(shot.position);
        match self.rotation {
            Some((left, basis)) if left == shot.orientation && basis == camera.get_basis() => {
                camera.set_position(self.position);
            }
            _ => {
                let basis = basis_of(shot.orientation);
                self.rotation = Some((shot.orientation, basis));
                camera.set_transform(Transform3D::new(basis, self.position));
            }
        }
        self.lens.lend(camera, own, &shot.lens);
    }
}

fn into_parent(camera: &Camera3D) -> Option<Transform3D> {
    let parent = camera
        .get_parent()
        .and_then(|parent| parent.try_cast::<Node3D>().ok());
    let parent = parent.filter(|parent| parent.is_inside_tree());
    parent.map_or(Some(Transform3D::IDENTITY), |parent| {
        inverse(parent.get_global_transform())
    })
}

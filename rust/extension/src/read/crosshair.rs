//! What a 3D view is aimed at.

use super::walls_3d::has_physics_thread;
use crate::convert::{narrow_3d, usable_3d};
use crate::read::classes::FOR_WALLS;
use followcam_core::camera_3d::shot::Shot3D;
use glam::DVec3;
use godot::classes::{Engine, PhysicsRayQueryParameters3D};
use godot::prelude::*;

/// The search starts so many metres past the subject, which is not what the player aims at.
const PAST_SUBJECT: f64 = 1.0;

/// The first body in the middle of the picture. Unlike a wall, it may be a character.
pub fn mark_of(shot: &Shot3D, camera: &Node3D) -> Option<DVec3> {
    if !FOR_WALLS.are_met() || has_physics_thread() && !Engine::singleton().is_in_physics_frame() {
        return None;
    }
    let at = |depth| narrow_3d(shot.eye() + shot.orientation * DVec3::NEG_Z * depth);
    let near = shot.depth? + PAST_SUBJECT;
    let mut ray = PhysicsRayQueryParameters3D::new_gd();
    ray.set_from(at(near));
    ray.set_to(at(shot.lens.far.clamp(2.0 * near, 1e4 + 2.0 * near)));
    let hit = camera
        .get_world_3d()?
        .get_direct_space_state()?
        .intersect_ray(&ray);
    usable_3d(hit.get("position")?.try_to().ok()?)
}

//! What is under a crosshair or a cursor in 3D.

use followcam_core::camera_3d::shot::Shot3D;
use glam::DVec3;
use godot::classes::{Engine, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D};
use godot::prelude::*;

use crate::convert::{narrow_3d, usable_3d};
use crate::read::classes::FOR_WALLS;
use crate::read::solids_3d::carrier;
use crate::read::walls_3d::has_physics_thread;

/// A ray gives up after passing through so many bodies.
const MOST_PASSED: usize = 16;
/// Physics engines lose their precision over more metres.
const LONGEST: f64 = 1e4;

pub struct Rays {
    space: Gd<PhysicsDirectSpaceState3D>,
    query: Gd<PhysicsRayQueryParameters3D>,
}

impl Rays {
    /// `None` between ticks where physics has its own thread.
    pub fn of(camera: &Node3D, mask: u32) -> Option<Self> {
        if !FOR_WALLS.are_met()
            || !camera.is_inside_tree()
            || has_physics_thread() && !Engine::singleton().is_in_physics_frame()
        {
            return None;
        }
        let mut query = PhysicsRayQueryParameters3D::new_gd();
        query.set_collision_mask(mask);
        Some(Self {
            space: camera.get_world_3d()?.get_direct_space_state()?,
            query,
        })
    }

    pub fn first_hit(
        &mut self,
        from: DVec3,
        to: DVec3,
        passes: impl Fn(Gd<Node>) -> bool,
    ) -> Option<DVec3> {
        let [from, to] = [from, from.move_towards(to, LONGEST)].map(narrow_3d);
        if usable_3d(from).is_none() || from == to {
            return None;
        }
        self.query.set_from(from);
        self.query.set_to(to);
        for _ in 0..MOST_PASSED {
            let hit = self.space.intersect_ray(&self.query);
            if !hit.get("collider")?.try_to().is_ok_and(&passes) {
                return usable_3d(hit.get("position")?.try_to().ok()?);
            }
            let mut passed = self.query.get_exclude();
            passed.push(hit.get("rid")?.try_to::<Rid>().ok()?);
            self.query.set_exclude(&passed);
        }
        None
    }
}

/// The point of the view's axis that is `depth` ahead.
pub fn ahead_of(shot: &Shot3D, depth: f64) -> DVec3 {
    shot.eye() + shot.orientation * DVec3::NEG_Z * depth
}

/// The first body in the middle of the picture, beyond the target. Unlike a wall, it may be a character.
pub fn mark_of(shot: &Shot3D, camera: &Node3D, target: Option<&Gd<Node3D>>) -> Option<DVec3> {
    let own = target.map(|target| carrier(target.clone().upcast()));
    let is_own = |node: Gd<Node>| {
        own.as_ref()
            .is_some_and(|own| *own == node || own.is_ancestor_of(&node))
    };
    let near = shot.subject.map_or(0.0, |it| {
        (it.point - shot.eye())
            .dot(shot.orientation * DVec3::NEG_Z)
            .max(0.0)
    });
    Rays::of(camera, u32::MAX)?.first_hit(
        ahead_of(shot, near),
        ahead_of(shot, shot.lens.far.max(2.0 * near)),
        is_own,
    )
}

//! Asks the physics engine about walls. The target's own bodies are none.

use super::target_3d::TargetReader;
use crate::convert::{narrow_3d, usable_3d};
use followcam_core::camera_3d::walls::query::{Ball, WallQuery};
use glam::DVec3;
use godot::classes::{
    CharacterBody3D, Engine, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D,
    PhysicsShapeQueryParameters3D, ProjectSettings, RigidBody3D, SphereShape3D,
};
use godot::prelude::*;

/// Physics engines reject shapes and sweeps outside this range of sizes.
pub const RADII: (f64, f64) = (2e-3, 1e3);
const SHORTEST: f64 = 1e-4;
/// The list of the target's bodies is made afresh this often, since the target may drop one.
const TURNS_TO_FORGET: u32 = 30;
const MOST_OWN_BODIES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub mask: u32,
    pub radius: f64,
}

#[derive(Default)]
pub struct WallReader {
    /// `None` while the camera does not avoid walls.
    pub settings: Option<Settings>,
    probe: Option<WallProbe>,
}

/// What a camera keeps between queries.
struct WallProbe {
    balls: [(Gd<SphereShape3D>, Gd<PhysicsShapeQueryParameters3D>); 2],
    ray: Gd<PhysicsRayQueryParameters3D>,
    /// The keys of a hit's position, node and body.
    keys: [Variant; 3],
    settings: Option<Settings>,
    only_in_ticks: bool,
    /// The tick in which the balls got their size. A physics thread knows it only from the next.
    resized_in: u64,
    /// Learnt from hits, because a CSG shape does not tell its body.
    own_bodies: Array<Rid>,
    learnt_for: (Option<InstanceId>, u32),
}

/// The walls of one camera's world.
pub struct Walls<'a> {
    probe: &'a mut WallProbe,
    space: Gd<PhysicsDirectSpaceState3D>,
    target: &'a Gd<Node3D>,
    /// Until the engine knows how large the balls are, rays do all the work.
    knows_sizes: bool,
}

impl Default for WallProbe {
    fn default() -> Self {
        let ball = || {
            let (sphere, mut query) = (
                SphereShape3D::new_gd(),
                PhysicsShapeQueryParameters3D::new_gd(),
            );
            query.set_shape(&sphere);
            (sphere, query)
        };
        let mut ray = PhysicsRayQueryParameters3D::new_gd();
        ray.set_hit_back_faces(false);
        let threaded = ProjectSettings::singleton()
            .get_setting_with_override("physics/3d/run_on_separate_thread");
        Self {
            balls: [ball(), ball()],
            ray,
            keys: ["position", "collider_id", "rid"].map(|key| key.to_variant()),
            settings: None,
            only_in_ticks: threaded.booleanize(),
            resized_in: 0,
            own_bodies: Array::new(),
            learnt_for: (None, 0),
        }
    }
}

impl WallReader {
    pub fn walls<'a>(&'a mut self, camera: &Node3D, target: &'a TargetReader) -> Option<Walls<'a>> {
        let (settings, target) = (self.settings?, target.target.present()?);
        (self.probe.get_or_insert_default()).walls(camera, target, settings)
    }

    pub fn answers_only_in_ticks(&self) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.only_in_ticks)
    }
}

impl WallProbe {
    /// `None` between ticks where physics has its own thread.
    fn walls<'a>(
        &'a mut self,
        camera: &Node3D,
        target: &'a Gd<Node3D>,
        settings: Settings,
    ) -> Option<Walls<'a>> {
        if self.settings.replace(settings) != Some(settings) {
            self.resized_in = Engine::singleton().get_physics_frames();
            self.ray.set_collision_mask(settings.mask);
            for (ball, (sphere, query)) in [Ball::Full, Ball::Core].iter().zip(&mut self.balls) {
                sphere.set_radius(ball.radius(settings.radius) as f32);
                query.set_collision_mask(settings.mask);
            }
        }
        if self.only_in_ticks && !Engine::singleton().is_in_physics_frame() {
            return None;
        }
        let (id, turns) = (Some(target.instance_id_unchecked()), self.learnt_for.1 + 1);
        let is_stale = self.learnt_for.0 != id || turns >= TURNS_TO_FORGET;
        self.learnt_for = (id, if is_stale { 0 } else { turns });
        if is_stale && !self.own_bodies.is_empty() {
            self.own_bodies.clear();
            self.exclude_own_bodies();
        }
        Some(Walls {
            space: camera.get_world_3d()?.get_direct_space_state()?,
            knows_sizes: !self.only_in_ticks
                || Engine::singleton().get_physics_frames() > self.resized_in,
            probe: self,
            target,
        })
    }

    fn exclude_own_bodies(&mut self) {
        self.ray.set_exclude(&self.own_bodies);
        for (_, query) in &mut self.balls {
            query.set_exclude(&self.own_bodies);
        }
    }
}

impl Walls<'_> {
    /// Returns whether the hit was on the target, which later queries then pass through.
    fn learn_from(&mut self, hit: &VarDictionary) -> bool {
        let [_, node, body] = &self.probe.keys;
        let id = hit
            .get(node)
            .and_then(|id| InstanceId::try_from_i64(id.try_to().ok()?));
        let node = id.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        let body = hit.get(body).and_then(|body| body.try_to::<Rid>().ok());
        let has_room = self.probe.own_bodies.len() < MOST_OWN_BODIES;
        let is_own = node.is_some_and(|node| is_part_of(&node, self.target));
        let Some(body) = body.filter(|_| is_own && has_room) else {
            return false;
        };
        self.probe.own_bodies.push(body);
        self.probe.exclude_own_bodies();
        true
    }

    fn place(&mut self, ball: Ball, centre: DVec3, motion: DVec3) {
        let query = &mut self.probe.balls[ball as usize].1;
        query.set_transform(Transform3D::IDENTITY.translated(narrow_3d(centre)));
        query.set_motion(narrow_3d(motion));
    }
}

impl WallQuery for Walls<'_> {
    fn ray(&mut self, from: DVec3, to: DVec3) -> Option<DVec3> {
        let (from, to) = (narrow_3d(from), narrow_3d(to));
        if f64::from(from.distance_to(to)) < SHORTEST {
            return None;
        }
        self.probe.ray.set_from(from);
        self.probe.ray.set_to(to);
        loop {
            let hit = self.space.intersect_ray(&self.probe.ray);
            let position = hit.get(&self.probe.keys[0])?;
            if !self.learn_from(&hit) {
                return usable_3d(position.try_to().ok()?);
            }
        }
    }

    fn sweep(&mut self, from: DVec3, to: DVec3, ball: Ball) -> Option<f64> {
        if !self.knows_sizes || from.distance(to) < SHORTEST {
            return None;
        }
        loop {
            self.place(ball, from, to - from);
            let shares = self.space.cast_motion(&self.probe.balls[ball as usize].1);
            let share = f64::from(shares.get(1).filter(|share| *share < 1.0)?);
            // A sweep does not say what it has hit.
            let known = self.probe.own_bodies.len();
            self.touches(from.lerp(to, share + 0.01), ball);
            if self.probe.own_bodies.len() == known {
                return Some(share);
            }
        }
    }

    fn touches(&mut self, centre: DVec3, ball: Ball) -> bool {
        if !self.knows_sizes {
            return false;
        }
        self.place(ball, centre, DVec3::ZERO);
        loop {
            let query = self
                .space
                .intersect_shape_ex(&self.probe.balls[ball as usize].1);
            match query.max_results(1).done().front() {
                Some(hit) if self.learn_from(&hit) => {}
                hit => return hit.is_some(),
            }
        }
    }
}

/// The target, the moving body that it is part of, and whatever is under either.
fn is_part_of(node: &Gd<Node>, target: &Gd<Node3D>) -> bool {
    let target = target.clone().upcast::<Node>();
    let moves = |node: &Gd<Node>| {
        let not_character = node.clone().try_cast::<CharacterBody3D>().err();
        not_character.is_none_or(|node| node.try_cast::<RigidBody3D>().is_ok())
    };
    let mut lineage = std::iter::successors(Some(target.clone()), |node| node.get_parent());
    let whole = lineage.find(moves).unwrap_or(target);
    whole == *node || whole.is_ancestor_of(node)
}

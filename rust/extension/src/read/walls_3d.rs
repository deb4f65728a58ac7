//! Asks the physics engine about walls.

use super::solids_3d::{Solid, classify};
use super::target_3d::TargetReader;
use crate::convert::{narrow_3d, usable_3d};
use crate::read::classes::FOR_WALLS;
use crate::tape::{self, Notice};
use followcam_core::camera_3d::snapshot::Figure;
use followcam_core::camera_3d::walls::query::{Ball, Hit, WallId, WallQuery};
use glam::DVec3;
use godot::classes::{
    Engine, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D, PhysicsShapeQueryParameters3D,
    ProjectSettings, SphereShape3D,
};
use godot::prelude::*;

/// Physics engines reject shapes and sweeps outside this range of sizes.
pub const RADII: (f64, f64) = (2e-3, 1e3);
const SHORTEST: f64 = 1e-4;
/// A loose body is small up to this many times the camera's radius, or the target's height.
const SMALL: (f64, f64) = (12.0, 1.25);
/// Bodies are looked at afresh after this many searches, since the target may drop one.
const SEARCHES_TO_FORGET: u32 = 30;
const MOST_BODIES: usize = 256;
const FOR_CHARACTERS: usize = 2;
/// The ball that finds what a sweep has hit, and its size in radii. A sweep may only have grazed that.
const FEELER: (usize, f64) = (3, 1.5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub mask: u32,
    pub radius: f64,
}

#[derive(Default)]
pub struct WallReader {
    /// `None` while the camera does not avoid walls.
    pub settings: Option<Settings>,
    /// What is in these groups fades, and is no wall.
    pub faded_groups: Vec<StringName>,
    probe: Option<Probe>,
}

/// What a camera keeps between queries.
struct Probe {
    /// The full ball and its core, which pass through all that is no wall, then `FOR_CHARACTERS` and `FEELER`.
    balls: [(Gd<SphereShape3D>, Gd<PhysicsShapeQueryParameters3D>); 4],
    ray: Gd<PhysicsRayQueryParameters3D>,
    /// The keys of a hit's position, normal, node and body.
    keys: [Variant; 4],
    settings: Option<Settings>,
    /// Physics has its own thread: <https://github.com/godotengine/godot/issues/90711>.
    only_in_ticks: bool,
    /// The tick in which the balls got their size. A physics thread knows it only from the next.
    resized_in: u64,
    /// Learnt from hits, because a CSG shape does not tell its body:
    /// <https://github.com/godotengine/godot-proposals/issues/10130>.
    known: Vec<(Rid, Solid)>,
    excluded: Array<Rid>,
    /// The target that they were learnt for, and the searches since.
    learnt_for: (Option<InstanceId>, u32),
}

/// The walls of one camera's world.
pub struct Walls<'a> {
    probe: &'a mut Probe,
    space: Gd<PhysicsDirectSpaceState3D>,
    target: &'a Gd<Node3D>,
    small: f64,
    faded_groups: &'a [StringName],
    /// Until the engine knows how large the balls are, rays do all the work.
    knows_sizes: bool,
}

impl WallReader {
    pub fn of_target<'a>(
        &'a mut self,
        camera: &Node3D,
        reader: &'a TargetReader,
    ) -> Option<Walls<'a>> {
        self.settings?;
        self.walls(camera, reader.target.present()?, reader.seen.figure)
    }

    /// `None` between ticks where physics has its own thread.
    pub fn walls<'a>(
        &'a mut self,
        camera: &Node3D,
        target: &'a Gd<Node3D>,
        figure: Figure,
    ) -> Option<Walls<'a>> {
        let settings = self.settings.filter(|_| FOR_WALLS.are_met())?;
        let probe = self.probe.get_or_insert_with(Probe::new);
        probe.configure(settings);
        if probe.only_in_ticks && !Engine::singleton().is_in_physics_frame() {
            return None;
        }
        let (id, searches) = (Some(target.instance_id_unchecked()), probe.learnt_for.1 + 1);
        let is_stale = probe.learnt_for.0 != id || searches >= SEARCHES_TO_FORGET;
        probe.learnt_for = (id, if is_stale { 0 } else { searches });
        if is_stale && !probe.known.is_empty() {
            probe.known.clear();
            probe.excluded.clear();
            probe.exclude();
        }
        let [feet, head] = figure.heights.unwrap_or_default();
        Some(Walls {
            space: camera.get_world_3d()?.get_direct_space_state()?,
            knows_sizes: !probe.only_in_ticks
                || Engine::singleton().get_physics_frames() > probe.resized_in,
            small: (settings.radius * SMALL.0).max((head - feet) * SMALL.1),
            faded_groups: &self.faded_groups,
            probe,
            target,
        })
    }

    /// What a query finds depends a little on what it has learnt, which a replay does not know.
    pub fn forget(&mut self) {
        if let Some(probe) = &mut self.probe {
            probe.learnt_for = (None, 0);
        }
    }

    pub fn answers_only_in_ticks(&self) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.only_in_ticks)
    }
}

pub fn has_physics_thread() -> bool {
    let settings = ProjectSettings::singleton();
    (settings.get_setting_with_override("physics/3d/run_on_separate_thread")).booleanize()
}

impl Probe {
    fn new() -> Self {
        let balls = [(); 4].map(|()| {
            let sphere = SphereShape3D::new_gd();
            let mut query = PhysicsShapeQueryParameters3D::new_gd();
            query.set_shape(&sphere);
            (sphere, query)
        });
        let mut ray = PhysicsRayQueryParameters3D::new_gd();
        // Only those of a mesh that has `backface_collision` on.
        ray.set_hit_back_faces(true);
        Self {
            balls,
            ray,
            keys: ["position", "normal", "collider_id", "rid"].map(|key| key.to_variant()),
            settings: None,
            only_in_ticks: has_physics_thread(),
            resized_in: 0,
            known: Vec::with_capacity(16),
            excluded: Array::new(),
            learnt_for: (None, 0),
        }
    }

    fn configure(&mut self, settings: Settings) {
        if self.settings.replace(settings) != Some(settings) {
            self.resized_in = Engine::singleton().get_physics_frames();
            self.ray.set_collision_mask(settings.mask);
            let [full, core] = [Ball::Full, Ball::Core].map(|it| it.radius(settings.radius));
            let radii = [full, core, full, full * FEELER.1];
            for (radius, (sphere, query)) in radii.into_iter().zip(&mut self.balls) {
                sphere.set_radius(radius as f32);
                query.set_collision_mask(settings.mask);
            }
        }
    }

    fn exclude(&mut self) {
        self.ray.set_exclude(&self.excluded);
        for (_, query) in &mut self.balls[..FOR_CHARACTERS] {
            query.set_exclude(&self.excluded);
        }
    }

    fn ball_at(&mut self, ball: usize, centre: DVec3) -> &mut Gd<PhysicsShapeQueryParameters3D> {
        let query = &mut self.balls[ball].1;
        query.set_transform(Transform3D::IDENTITY.translated(narrow_3d(centre)));
        query
    }

    fn body(&self, hit: &VarDictionary) -> Rid {
        let body = hit.get(&self.keys[3]).and_then(|body| body.try_to().ok());
        body.unwrap_or(Rid::Invalid)
    }
}

impl Walls<'_> {
    /// `None` if the hit was on something else, which later queries then pass through.
    fn wall_of(&mut self, hit: &VarDictionary) -> Option<WallId> {
        let (body, known) = (self.probe.body(hit), &self.probe.known);
        if known.len() >= MOST_BODIES || known.iter().any(|known| known.0 == body) {
            return Some(body.to_u64());
        }
        let id = hit.get(&self.probe.keys[2]);
        let id = id.and_then(|id| InstanceId::try_from_i64(id.try_to().ok()?));
        let node = id.and_then(|id| Gd::try_from_instance_id(id).ok());
        let solid = node.map_or(Solid::Wall, |node| {
            tape::notice(&node, Notice::Wall);
            classify(node, self.target, self.small, self.faded_groups)
        });
        self.probe.known.push((body, solid));
        if solid != Solid::Wall {
            self.probe.excluded.push(body);
            self.probe.exclude();
        }
        (solid == Solid::Wall).then_some(body.to_u64())
    }
}

impl WallQuery for Walls<'_> {
    fn ray(&mut self, from: DVec3, to: DVec3) -> Option<Hit> {
        let (from, to) = (narrow_3d(from), narrow_3d(to));
        if f64::from(from.distance_to(to)) < SHORTEST {
            return None;
        }
        self.probe.ray.set_from(from);
        self.probe.ray.set_to(to);
        loop {
            let hit = self.space.intersect_ray(&self.probe.ray);
            let vector = |key: usize| usable_3d(hit.get(&self.probe.keys[key])?.try_to().ok()?);
            let (point, normal) = (vector(0)?, vector(1).unwrap_or_default());
            if let Some(wall) = self.wall_of(&hit) {
                return Some(Hit {
                    wall,
                    point,
                    normal,
                });
            }
        }
    }

    fn sweep(&mut self, from: DVec3, to: DVec3, ball: Ball) -> Option<f64> {
        if !self.knows_sizes || from.distance(to) < SHORTEST {
            return None;
        }
        loop {
            let query = self.probe.ball_at(ball as usize, from);
            query.set_motion(narrow_3d(to - from));
            let shares = self.space.cast_motion(&*query);
            let share = f64::from(shares.get(1).filter(|share| *share < 1.0)?);
            // A sweep does not say what it has hit.
            let excluded = self.probe.excluded.len();
            let feeler = self.probe.ball_at(FEELER.0, from.lerp(to, share));
            for hit in self.space.intersect_shape(&*feeler).iter_shared() {
                self.wall_of(&hit);
            }
            if self.probe.excluded.len() == excluded {
                return Some(share);
            }
        }
    }

    fn touches(&mut self, centre: DVec3, ball: Ball) -> Option<WallId> {
        while self.knows_sizes {
            let query = &*self.probe.ball_at(ball as usize, centre);
            let hits = self.space.intersect_shape_ex(query).max_results(1).done();
            if let Some(wall) = self.wall_of(&hits.front()?) {
                return Some(wall);
            }
        }
        None
    }

    fn touches_character(&mut self, centre: DVec3) -> bool {
        let probe = &mut *self.probe;
        if !(self.knows_sizes && probe.known.iter().any(|it| it.1 == Solid::Character)) {
            return false;
        }
        let hits = self
            .space
            .intersect_shape(&*probe.ball_at(FOR_CHARACTERS, centre));
        (hits.iter_shared()).any(|hit| probe.known.contains(&(probe.body(&hit), Solid::Character)))
    }
}

//! Finds how much of the way from the look point to the camera is free.

use crate::convert::{narrow_3d, wide_3d};
use followcam_core::camera_3d::chase::WallQuery;
use glam::DVec3;
use godot::classes::{
    CharacterBody3D, CollisionObject3D, Engine, PhysicsDirectSpaceState3D,
    PhysicsRayQueryParameters3D, PhysicsShapeQueryParameters3D, ProjectSettings, RigidBody3D,
    SphereShape3D,
};
use godot::prelude::*;

/// Physics engines reject shapes and sweeps outside this range of sizes.
const SIZES: std::ops::RangeInclusive<f64> = 1e-3..=1e4;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub mask: u32,
    pub radius: f64,
}

#[derive(Default)]
pub struct WallProbe {
    queries: Option<Queries>,
    /// How far the last wall found was from the look point.
    wall_at: Option<f64>,
}

struct Queries {
    sphere: Gd<SphereShape3D>,
    sweep: Gd<PhysicsShapeQueryParameters3D>,
    ray: Gd<PhysicsRayQueryParameters3D>,
    hit_position: Variant,
    only_in_ticks: bool,
    excluded_for: Option<InstanceId>,
}

/// The walls of one camera's world, without its target's own bodies.
pub struct Walls<'a> {
    pub probe: &'a mut WallProbe,
    pub camera: &'a Node3D,
    pub target: &'a Gd<Node3D>,
    pub settings: Settings,
}

impl WallQuery for Walls<'_> {
    fn clear_share(&mut self, from: DVec3, to: DVec3) -> f64 {
        self.probe
            .clear_share(self.camera, self.target, self.settings, from, to)
    }
}

impl WallProbe {
    fn clear_share(
        &mut self,
        camera: &Node3D,
        target: &Gd<Node3D>,
        settings: Settings,
        from: DVec3,
        to: DVec3,
    ) -> f64 {
        let length = from.distance(to);
        if !SIZES.contains(&length) {
            return 1.0;
        }
        let queries = self.queries.get_or_insert_with(Queries::new);
        let may_ask = !queries.only_in_ticks || Engine::singleton().is_in_physics_frame();
        let world = camera.get_world_3d().filter(|_| may_ask);
        if let Some(mut space) = world.and_then(|world| world.get_direct_space_state()) {
            let mut wall_at = queries.cast(&mut space, settings, from, to);
            // Something new in the way may be a body that the target has just gained.
            let is_new = wall_at.is_some_and(|at| self.wall_at.is_none_or(|last| at < last - 0.1));
            if is_new || queries.excluded_for != Some(target.instance_id()) {
                queries.exclude_bodies_of(target);
                wall_at = queries.cast(&mut space, settings, from, to);
            }
            self.wall_at = wall_at;
        }
        self.wall_at.map_or(1.0, |at| (at / length).clamp(0.0, 1.0))
    }
}

impl Queries {
    fn new() -> Self {
        let sphere = SphereShape3D::new_gd();
        let mut sweep = PhysicsShapeQueryParameters3D::new_gd();
        sweep.set_shape(&sphere);
        let threaded =
            ProjectSettings::singleton().get_setting("physics/3d/run_on_separate_thread");
        Self {
            sphere,
            sweep,
            ray: PhysicsRayQueryParameters3D::new_gd(),
            hit_position: "position".to_variant(),
            only_in_ticks: threaded.booleanize(),
            excluded_for: None,
        }
    }

    /// The target, whatever is under it, and the moving body that it is part of.
    fn exclude_bodies_of(&mut self, target: &Gd<Node3D>) {
        let target = target.clone().upcast::<Node>();
        let moves = |node: &Gd<Node>| {
            let not_character = node.clone().try_cast::<CharacterBody3D>().err();
            not_character.is_none_or(|node| node.try_cast::<RigidBody3D>().is_ok())
        };
        let mut lineage = std::iter::successors(Some(target.clone()), |node| node.get_parent());
        let whole = lineage.find(moves).unwrap_or(target.clone());
        let parts = whole
            .find_children_ex("*")
            .type_("CollisionObject3D")
            .owned(false)
            .done();
        let bodies = parts.iter_shared().chain([whole]);
        let bodies = bodies.filter_map(|node| node.try_cast::<CollisionObject3D>().ok());
        let excluded: Array<Rid> = bodies.map(|body| body.get_rid()).collect();
        self.sweep.set_exclude(&excluded);
        self.ray.set_exclude(&excluded);
        self.excluded_for = Some(target.instance_id());
    }

    /// How far from `from` the camera can go, if something is in the way.
    fn cast(
        &mut self,
        space: &mut PhysicsDirectSpaceState3D,
        Settings { mask, radius }: Settings,
        from: DVec3,
        to: DVec3,
    ) -> Option<f64> {
        let radius = radius.clamp(*SIZES.start(), *SIZES.end());
        if self.sphere.get_radius() != radius as f32 {
            self.sphere.set_radius(radius as f32);
        }
        self.sweep.set_collision_mask(mask);
        let swept = self.sweep(space, from, to).map(|(safe, blocked)| {
            // A sweep resolves 1/256 of its length, which shows as steps. A second one refines it.
            self.sweep(space, safe, blocked)
                .map_or(safe, |(closer, _)| closer)
        });

        // A sweep passes through whatever it starts in, as when the target hugs a wall.
        self.ray.set_collision_mask(mask);
        // From a little way along, or a look point at the target's feet would hit the floor.
        self.ray
            .set_from(narrow_3d(from.move_towards(to, radius / 4.0)));
        self.ray.set_to(narrow_3d(to));
        let hit = space.intersect_ray(&self.ray).get(&self.hit_position);
        let hit = hit.and_then(|position| position.try_to().ok());
        let by_ray = hit.map(|position| from.distance(wide_3d(position)) - radius);
        let by_sweep = swept.map(|position| from.distance(position));
        by_ray.into_iter().chain(by_sweep).reduce(f64::min)
    }

    /// The last free and the first blocked position, if the sphere hits anything.
    fn sweep(
        &mut self,
        space: &mut PhysicsDirectSpaceState3D,
        from: DVec3,
        to: DVec3,
    ) -> Option<(DVec3, DVec3)> {
        self.sweep
            .set_transform(Transform3D::IDENTITY.translated(narrow_3d(from)));
        self.sweep.set_motion(narrow_3d(to - from));
        match *space.cast_motion(&self.sweep).as_slice() {
            [safe, blocked] if safe < 1.0 => {
                Some((from.lerp(to, safe.into()), from.lerp(to, blocked.into())))
            }
            _ => None,
        }
    }
}

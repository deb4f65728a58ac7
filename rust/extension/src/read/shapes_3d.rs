//! How large a body is, and what kind of thing a target is, by their collision shapes.

use crate::tape::Numbers;

use followcam_core::camera_3d::snapshot::{Figure, Kind};
use godot::classes::{
    BoxShape3D, CapsuleShape3D, CharacterBody3D, CollisionObject3D, RigidBody3D, Shape3D,
    SphereShape3D, VehicleBody3D, VehicleWheel3D,
};
use godot::prelude::*;

pub fn round_shape(shape: Gd<Shape3D>) -> Option<Aabb> {
    let centred = |size: Vector3| Some(Aabb::new(-size / 2.0, size));
    match_class! { shape,
        cuboid @ BoxShape3D => centred(cuboid.get_size()),
        sphere @ SphereShape3D => centred(Vector3::splat(sphere.get_radius() * 2.0)),
        capsule @ CapsuleShape3D => {
            let width = capsule.get_radius() * 2.0;
            centred(Vector3::new(width, capsule.get_height(), width))
        },
        mut other => Some(other.get_debug_mesh()?.get_aabb()),
    }
}

/// The box round all of a body's shapes, in its own frame.
pub fn round_body(body: &CollisionObject3D) -> Option<Aabb> {
    let boxes = shapes(body).filter_map(|(shape, place)| Some(place * round_shape(shape)?));
    boxes.filter(|it| it.is_finite()).reduce(Aabb::merge)
}

/// Those that are not disabled, each with its place in the body.
pub fn shapes(body: &CollisionObject3D) -> impl Iterator<Item = (Gd<Shape3D>, Transform3D)> {
    let owners = body.get_shape_owners();
    let owners = (0..owners.len()).map(move |index| owners[index] as u32);
    let enabled = owners.filter(|owner| !body.is_shape_owner_disabled(*owner));
    enabled.flat_map(move |owner| {
        let place = body.shape_owner_get_transform(owner);
        (0..body.shape_owner_get_shape_count(owner))
            .filter_map(move |index| Some((body.shape_owner_get_shape(owner, index)?, place)))
    })
}

/// The node and all that is above it in the tree.
pub fn lineage(node: Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    std::iter::successors(Some(node), |node| node.get_parent())
}

/// A mesh or a marker inside a character is as tall as that character.
pub fn figure(target: &Gd<Node3D>) -> Figure {
    let own = target.clone().try_cast::<CollisionObject3D>().ok();
    let body = own.clone().or_else(|| {
        let mut lineage = lineage(target.clone().upcast());
        lineage.find_map(|node| Some(node.try_cast::<CharacterBody3D>().ok()?.upcast()))
    });
    let heights = body.and_then(|body| {
        let (extent, place) = (round_body(&body)?, body.get_global_transform());
        let (up, scale) = (
            place.basis.col_b().try_normalized()?,
            place.basis.col_b().length(),
        );
        let origin = target.get_global_position();
        let is_inside = || (place * extent.grow(extent.size.y / 4.0)).contains_point(origin);
        let rise = (origin - place.origin).dot(up);
        let heights = [extent.position.y, extent.end().y].map(|y| f64::from(y * scale - rise));
        (heights.iter().all(|it| it.is_finite()) && (own.is_some() || is_inside()))
            .then_some(heights)
    });
    let kind = match_class! { target.clone(),
        vehicle @ VehicleBody3D => Kind::Vehicle { faces_z: faces_z(&vehicle) },
        body @ RigidBody3D => {
            let mut are_spheres = shapes(&body).map(|it| it.0.try_cast::<SphereShape3D>().is_ok());
            let is_ball = (are_spheres.next(), are_spheres.next()) == (Some(true), None);
            if is_ball { Kind::Ball } else { Kind::Other }
        },
        _ => Kind::Other,
    };
    Figure { kind, heights }
}

/// Godot drives a vehicle toward +Z, but many games build theirs the other way round. The wheels that
/// steer are at the front.
fn faces_z(vehicle: &VehicleBody3D) -> bool {
    let (mut steering, mut others) = (real::NEG_INFINITY, real::NEG_INFINITY);
    for child in vehicle.get_children().iter_shared() {
        if let Ok(wheel) = child.try_cast::<VehicleWheel3D>() {
            let foremost = if wheel.is_used_as_steering() {
                &mut steering
            } else {
                &mut others
            };
            *foremost = foremost.max(wheel.get_position().z);
        }
    }
    steering >= others || !steering.is_finite()
}

const KINDS: [Kind; 4] = [
    Kind::Other,
    Kind::Ball,
    Kind::Vehicle { faces_z: false },
    Kind::Vehicle { faces_z: true },
];

impl Numbers for Figure {
    fn write(&self, numbers: &mut Vec<f64>) {
        let kind = KINDS.iter().position(|it| *it == self.kind).unwrap_or(0);
        (kind as f64, self.heights.map(<(f64, f64)>::from)).write(numbers);
    }

    fn read(numbers: &mut impl Iterator<Item = f64>) -> Option<Self> {
        let (kind, heights) = <(f64, Option<(f64, f64)>)>::read(numbers)?;
        Some(Self {
            kind: *KINDS.get(kind as usize)?,
            heights: heights.map(Into::into),
        })
    }
}

//! Where a 3D node is, in core's terms, and where it is drawn.

use super::drawn::Spatial;
use crate::convert::{narrow_3d, number_of, usable_3d};
use crate::tape;
use followcam_core::camera_3d::orientation::rotation_of;
use glam::{DMat3, DQuat, DVec3};
use godot::classes::ClassDb;
use godot::classes::Viewport;
use godot::prelude::*;
use std::sync::LazyLock;

/// A transform without its mirroring and shear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub position: DVec3,
    pub rotation: DQuat,
    /// Negative on X for a mirrored one.
    pub scale: DVec3,
}

impl Place {
    /// `None` if it is flat, or no number.
    pub fn of(transform: Transform3D) -> Option<Self> {
        let columns = columns(transform.basis)?;
        let rotation = rotation_of(columns)?;
        let along = |axis| columns.col(axis).dot(rotation.col(axis));
        Some(Self {
            position: usable_3d(transform.origin)?,
            rotation: DQuat::from_mat3(&rotation).normalize(),
            scale: DVec3::from([0, 1, 2].map(along)),
        })
    }
}

/// The rotation of a scaled or mirrored basis, if it has one.
pub fn rotation(basis: Basis) -> Option<DMat3> {
    rotation_of(columns(basis)?)
}

pub fn orientation(basis: Basis) -> Option<DQuat> {
    rotation(basis).map(|rotation| DQuat::from_mat3(&rotation).normalize())
}

fn columns(basis: Basis) -> Option<DMat3> {
    let [x, y, z] = basis.to_cols().map(usable_3d);
    Some(DMat3::from_cols(x?, y?, z?))
}

pub fn position(node: &Node3D) -> Option<DVec3> {
    node.is_inside_tree()
        .then(|| usable_3d(node.get_global_position()))?
}

/// The same number as its tremors and zones have.
pub fn world(node: &Node3D) -> Option<u64> {
    Some(number_of(node.get_world_3d()?.instance_id()))
}

/// Newer than the API built against, as 3D interpolation is.
const INTERPOLATED: &str = "get_global_transform_interpolated";

/// Godot 4.3 interpolates no 3D node, whatever the node's flag says.
pub fn engine_interpolates() -> bool {
    static HAS_IT: LazyLock<bool> =
        LazyLock::new(|| ClassDb::singleton().class_has_method("Node3D", INTERPOLATED));
    *HAS_IT
}

pub fn is_interpolated(node: &Node3D) -> bool {
    node.is_physics_interpolated_and_enabled() && engine_interpolates()
}

/// The global transform that a node in the tree is drawn with in this frame.
pub fn drawn_transform(node: &Gd<Node3D>) -> Transform3D {
    if is_interpolated(node) {
        tape::input(node, "drawn", || {
            let drawn = node.clone().call(INTERPOLATED, &[]).try_to();
            drawn.unwrap_or_else(|_| node.get_global_transform())
        })
    } else {
        drawn_parent(node) * node.get_transform()
    }
}

/// What the node's own transform is relative to.
pub fn drawn_parent(node: &Node3D) -> Transform3D {
    let parent = node.get_parent_node_3d();
    parent.map_or(Transform3D::IDENTITY, |parent| drawn_transform(&parent))
}

/// Width over height.
pub fn aspect_of(viewport: &Viewport) -> f64 {
    let size = viewport.get_visible_rect().size;
    f64::from(size.x.max(1.0)) / f64::from(size.y.max(1.0))
}

/// `None` for a transform that flattens the world.
pub fn inverse(transform: Transform3D) -> Option<Transform3D> {
    let is_solid = transform.is_finite() && transform.basis.determinant().abs() > 1e-12;
    is_solid
        .then(|| transform.affine_inverse())
        .filter(Transform3D::is_finite)
}

impl Spatial for Node3D {
    type Transform = Transform3D;

    fn local_transform(node: &Gd<Self>) -> Transform3D {
        node.get_transform()
    }

    fn is_top_level(node: &Gd<Self>) -> bool {
        node.is_set_as_top_level()
    }

    fn interpolate(from: &Transform3D, to: &Transform3D, fraction: real) -> Transform3D {
        let origin = from.origin.lerp(to.origin, fraction);
        let turns = (from.basis != to.basis).then(|| Place::of(*from).zip(Place::of(*to)));
        let basis = turns.flatten().map_or(to.basis, |(from, to)| {
            let rotation = from.rotation.slerp(to.rotation, fraction.into());
            let scale = from.scale.lerp(to.scale, fraction.into());
            basis_of(rotation) * Basis::from_scale(narrow_3d(scale))
        });
        Transform3D::new(basis, origin)
    }
}

pub fn basis_of(orientation: DQuat) -> Basis {
    let rotation = DMat3::from_quat(orientation);
    let [x, y, z] = [0, 1, 2].map(|axis| narrow_3d(rotation.col(axis)));
    Basis::from_cols(x, y, z)
}

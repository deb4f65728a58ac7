//! Which of the bodies that a camera meets are walls.

use super::shapes_3d::{lineage, round_body};
use godot::classes::physics_server_3d::BodyAxis;
use godot::classes::{CharacterBody3D, PhysicalBone3D, RigidBody3D, VehicleBody3D};
use godot::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solid {
    Wall,
    /// The camera looks past it, and only stays out of its inside.
    Character,
    /// Part of the target, or small and loose.
    Ignored,
}

/// `small` is the longest that a loose body can be without being a wall.
pub fn classify(node: Gd<Node>, target: &Gd<Node3D>, small: f64, faded: &[StringName]) -> Solid {
    let whole = carrier(target.clone().upcast());
    if whole == node || whole.is_ancestor_of(&node) || fades(&node, faded) {
        return Solid::Ignored;
    }
    let Some(body) = moving_body(node.clone()) else {
        let is_ragdoll = node.try_cast::<PhysicalBone3D>().is_ok();
        return if is_ragdoll {
            Solid::Ignored
        } else {
            Solid::Wall
        };
    };
    match_class! { body,
        _ @ VehicleBody3D => Solid::Character,
        body @ RigidBody3D => {
            let scale = body.get_global_basis().get_scale().abs();
            let size = round_body(&body).map_or(Vector3::ZERO, |it| it.size * scale);
            if body.is_freeze_enabled() || f64::from(size.x.max(size.y).max(size.z)) > small {
                Solid::Wall
            } else if body.is_lock_rotation_enabled() || body.get_axis_lock(BodyAxis::ANGULAR_X) {
                // It is kept on its feet.
                Solid::Character
            } else {
                Solid::Ignored
            }
        },
        _ => Solid::Character,
    }
}

/// The outermost body that moves the target by holding it, or else the target. A static body under
/// a character is the level, but one under a mere marker is what that marks.
pub fn carrier(target: Gd<Node>) -> Gd<Node> {
    let moves =
        |node: &Gd<Node>| node.is_class("PhysicsBody3D") && node.get_class() != "StaticBody3D";
    let holder = || {
        target
            .get_parent()
            .filter(|parent| parent.is_class("StaticBody3D"))
    };
    let outermost = lineage(target.clone()).filter(moves).last();
    outermost.or_else(holder).unwrap_or(target)
}

/// The group may have the body, a node above it, or its mesh.
fn fades(body: &Gd<Node>, groups: &[StringName]) -> bool {
    groups.iter().any(|group| {
        let is_listed = |node: Gd<Node>| node.is_in_group(group);
        lineage(body.clone()).any(is_listed) || body.get_children().iter_shared().any(is_listed)
    })
}

/// The character or rigid body that the node is, or is part of.
pub fn moving_body(node: Gd<Node>) -> Option<Gd<Node>> {
    lineage(node).find(|node| {
        let not_character = node.clone().try_cast::<CharacterBody3D>().err();
        not_character.is_none_or(|node| node.try_cast::<RigidBody3D>().is_ok())
    })
}

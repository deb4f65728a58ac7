//! The 3D bodies of a recording. Cameras ask the physics engine, so it is the engine's pose that is recorded.

use super::facts::Put;
use crate::read::shapes_3d::{round_body, shapes};
use crate::read::walls_3d::has_physics_thread;
use crate::tape::Numbers;
use followcam_core::recording::Fact;
use godot::classes::physics_server_3d::{BodyMode, BodyState};
use godot::classes::{BoxShape3D, CollisionShape3D, PhysicsBody3D, PhysicsServer3D};
use godot::prelude::*;

pub fn is_solid(node: &Gd<Node>) -> bool {
    node.is_class("PhysicsBody3D")
        || node.is_class("CSGShape3D") && node.get("use_collision").booleanize()
}

fn put_as(fact: Fact, value: impl Numbers, put: &mut impl Put) {
    let mut numbers = Vec::with_capacity(12);
    value.write(&mut numbers);
    put(fact, &numbers);
}

pub fn pose(node: &Gd<Node>) -> Option<Transform3D> {
    let node = node
        .clone()
        .try_cast::<Node3D>()
        .ok()
        .filter(|it| it.is_inside_tree())?;
    thread_local! {
        static HAS_THREAD: bool = has_physics_thread();
    }
    match node.try_cast::<PhysicsBody3D>() {
        Ok(body) if !HAS_THREAD.with(|it| *it) => PhysicsServer3D::singleton()
            .body_get_state(body.get_rid(), BodyState::TRANSFORM)
            .try_to()
            .ok(),
        Ok(body) => Some(body.get_global_transform()),
        Err(other) => Some(other.get_global_transform()),
    }
}

/// The layers that it blocks, which are none once its shapes are disabled.
pub fn layers(node: &Gd<Node>) -> u32 {
    let body = node
        .clone()
        .try_cast::<PhysicsBody3D>()
        .ok()
        .filter(|it| shapes(it).next().is_some());
    body.map_or(0, |it| it.get_collision_layer())
}

pub fn read(pose: Transform3D, layers: u32, put: &mut impl Put) {
    let [a, b, c] = pose.basis.rows;
    put_as(Fact::BodyAxes, (a, (b, c)), put);
    put_as(Fact::BodyPosition, pose.origin, put);
    put(Fact::BodyLayers, &[layers.into()]);
}

/// For a body that a script has made, which a replay may have to make again.
pub fn read_size(node: &Gd<Node>, put: &mut impl Put) {
    let size = node
        .clone()
        .try_cast::<PhysicsBody3D>()
        .ok()
        .and_then(|it| round_body(&it));
    size.into_iter()
        .for_each(|it| put_as(Fact::BodyBox, it, put));
}

pub fn write(node: &Gd<Node>, is_made: bool, fact: Fact, numbers: &[f64]) -> Option<()> {
    let (mut pose, parts) = (pose(node)?, &mut numbers.iter().copied());
    let body = node.clone().try_cast::<PhysicsBody3D>();
    match fact {
        Fact::BodyAxes => {
            pose.basis.rows = [
                Vector3::read(parts)?,
                Vector3::read(parts)?,
                Vector3::read(parts)?,
            ]
        }
        Fact::BodyPosition => pose.origin = Vector3::read(parts)?,
        Fact::BodyLayers => {
            return body
                .ok()
                .map(|mut it| it.set_collision_layer(f64::read(parts).unwrap_or(0.0) as u32));
        }
        Fact::BodyBox if is_made => {
            add_box(body.ok()?, Aabb::read(parts)?.abs());
            return Some(());
        }
        _ => return None,
    }
    match body {
        Ok(body) => {
            // Any other kind of body would move only in the engine's next step.
            let mut server = PhysicsServer3D::singleton();
            server.body_set_mode(body.get_rid(), BodyMode::STATIC);
            server.body_set_state(body.get_rid(), BodyState::TRANSFORM, &pose.to_variant());
        }
        Err(other) => {
            let mut other = other.cast::<Node3D>();
            other.set_global_transform(pose);
            other.force_update_transform();
        }
    }
    Some(())
}

fn add_box(mut body: Gd<PhysicsBody3D>, size: Aabb) {
    if shapes(&body).next().is_none() {
        let (mut node, mut shape) = (CollisionShape3D::new_alloc(), BoxShape3D::new_gd());
        shape.set_size(size.size);
        node.set_shape(&shape);
        node.set_position(size.center());
        body.add_child(&node);
    }
}

//! What a 2D target stands on, and what it will land on.

use super::body_2d::FloorProbe;
use super::node_ref::Resolved;
use crate::convert::usable;
use crate::read::class_of::class_of;
use crate::tape;
use followcam_core::camera_2d::flight::Footing;
use followcam_core::camera_2d::snapshot::Target;
use glam::DVec2;
use godot::classes::{CharacterBody2D, PhysicsBody2D, RigidBody2D};
use godot::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

pub const ON_FLOOR: &str = "is_on_floor";

/// The target, or the nearest node above it that knows when it is on a floor.
#[derive(Default)]
pub struct FootingReader {
    character: Resolved<CharacterBody2D>,
    scripted: Resolved<Node2D>,
    /// The script's last answer.
    is_on_floor: Rc<Cell<bool>>,
    rigid: Resolved<RigidBody2D>,
    solid: Resolved<PhysicsBody2D>,
    probe: FloorProbe,
}

impl FootingReader {
    /// Returns the node that has the target's body.
    pub fn restart(&mut self, target: Option<&Gd<Node2D>>) -> Option<Gd<Node2D>> {
        let first = target.map(|node| node.clone().upcast::<Node>());
        let walker = std::iter::successors(first, |node| node.get_parent())
            .filter_map(|node| node.try_cast::<Node2D>().ok())
            .find(|node| node.has_method(ON_FLOOR));
        let is_scripted = |node: &&Gd<Node2D>| !node.is_class("CharacterBody2D");
        let scripted = walker.as_ref().filter(is_scripted);
        self.scripted.point_at(scripted.map(Gd::instance_id));
        let body = walker.or(target.cloned());
        let id_if = |class| {
            body.as_ref()
                .filter(|node| node.is_class(class))
                .map(Gd::instance_id)
        };
        self.character.point_at(id_if("CharacterBody2D"));
        self.rigid.point_at(id_if("RigidBody2D"));
        self.solid.point_at(id_if("PhysicsBody2D"));
        body
    }

    /// What asks the target's script, if that has the say. It may free anything, so it must run while
    /// no camera is at work.
    pub fn question(&self) -> Option<impl FnOnce() + use<>> {
        Some(ask_for_floor(
            self.scripted.get()?.clone().upcast(),
            self.is_on_floor.clone(),
        ))
    }

    /// Fills in what the body knows. It looks for the floor as far as `looks_below`.
    pub fn read(&mut self, target: &mut Target, looks_below: Option<f64>) {
        if let Some(body) = self.character.get() {
            let live = || {
                let body: &CharacterBody2D = class_of(body);
                (
                    (
                        usable(body.get_velocity()),
                        body.get_platform_velocity() != Vector2::ZERO,
                    ),
                    (usable(body.get_up_direction()), body.is_on_floor()),
                )
            };
            let (motion, (up, is_on_floor)) = tape::input(body, "footing", live);
            (target.own_velocity, target.is_riding) = motion;
            target.footing = up.and_then(DVec2::try_normalize).map(|up| Footing {
                down: -up,
                is_on_floor,
            });
        } else {
            target.own_velocity = self.rigid.get().and_then(|body| {
                tape::input(body, "velocity", || usable(body.get_linear_velocity()))
            });
            target.footing = self.scripted.get().map(|_| Footing {
                down: DVec2::Y,
                is_on_floor: self.is_on_floor.get(),
            });
        }
        if let (
            Some(most),
            Some(Footing {
                down,
                is_on_floor: false,
            }),
        ) = (looks_below, target.footing)
            && let Some(way) =
                Some(target.own_velocity.unwrap_or(down)).filter(|way| way.dot(down) > 0.0)
            && let Some(body) = self.solid.get().filter(|body| body.is_inside_tree())
        {
            target.drop = tape::impulse(body.instance_id_unchecked(), "drop", || {
                self.probe.drop(body.clone(), down, way, most)
            });
        }
    }
}

pub fn ask_for_floor(mut node: Gd<Node>, answer: Rc<Cell<bool>>) -> impl FnOnce() {
    move || {
        if node.is_instance_valid() && node.is_inside_tree() {
            let id = Some(node.instance_id());
            answer.set(tape::input_of(id, ON_FLOOR, || {
                node.try_call(ON_FLOOR, &[]).is_ok_and(|it| it.booleanize())
            }));
        }
    }
}

//! What a technique's node file supplies to a camera.

use crate::read::scene::Scene;
use crate::read::target::TargetRef;
use crate::read::warnings::Warnings;
use crate::write::sketch::Sketch;
use followcam_core::camera_2d::lens::Pose;
use followcam_core::camera_2d::technique::Technique;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::obj::Bounds;
use godot::obj::bounds::DeclUser;
use godot::prelude::*;
use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// One of core's techniques, with whatever reads its part of the scene.
pub trait SceneTechnique: Any {
    fn technique(&mut self) -> &mut dyn Technique;

    /// Only a named camera's technique is told.
    fn enter_tree(&mut self, _camera: &mut Camera2D) {}

    /// Whether it can ever take the target's place.
    fn can_lead(&self) -> bool {
        false
    }

    /// Takes the target's place, if it does so now. Runs in every phase.
    fn lead(&mut self, _camera: &Node, _target: &TargetRef<Node2D>) -> Option<Lead> {
        None
    }

    /// Runs before each step, in the editor too: copies in what the technique needs of the scene, and
    /// reports settings that make no sense together.
    fn read(&mut self, _scene: &Scene, _warnings: &mut Warnings) {}

    /// Adds where the other nodes that it keeps in view are.
    fn list_companions(&self, _places: &mut Vec<glam::DVec3>) {}

    /// Draws the gizmo. `view` includes the game's offset.
    fn sketch(&mut self, _scene: &Scene, _view: Pose, _sketch: &mut Sketch) {}
}

pub enum Lead {
    /// The middle of a group, a checksum of its members, and any one of them.
    Group(DVec2, u64, Gd<Node2D>),
    /// The player, who may be leaving it to the target for now.
    Player { is_steering: bool },
}

/// A node that has a technique's settings as properties.
pub trait Configures<T> {
    /// Runs before each read: copies the properties in, through `check`.
    fn configure(&self, _technique: &mut T, _check: &mut Warnings) {}
}

/// Marks the nodes that accept leans.
pub trait FollowCamera2D {}

/// A node that adds a technique to the camera that is its parent.
pub trait LeanNode {
    fn handle(&self) -> Box<dyn LeanHandle>;

    /// Its `enabled`, shared so that a disabled lean costs no lock on the node.
    fn switch(&self) -> Arc<AtomicBool>;

    fn create(&self) -> Box<dyn SceneTechnique>;

    /// Configures the technique that `create` made, and returns the node's warnings.
    fn prepare(&mut self, technique: &mut dyn SceneTechnique) -> &mut Warnings;
}

/// Binds a lean node of any class. `DynGd` would allocate each time.
pub trait LeanHandle {
    fn visit(&mut self, action: &mut dyn FnMut(&mut dyn LeanNode));
}

impl<T: LeanNode + GodotClass + Bounds<Declarer = DeclUser>> LeanHandle for Gd<T> {
    fn visit(&mut self, action: &mut dyn FnMut(&mut dyn LeanNode)) {
        action(&mut *self.bind_mut());
    }
}

/// Has `node` configure `technique`, which is a `T`.
pub fn configure<T: SceneTechnique>(
    node: &impl Configures<T>,
    technique: &mut dyn SceneTechnique,
    check: &mut Warnings,
) {
    if let Some(technique) = (technique as &mut dyn Any).downcast_mut() {
        node.configure(technique, check);
    }
}

/// The same for a lean node, which keeps its own `warnings`. Returns those.
pub fn configure_lean<'a, T: SceneTechnique, N: Configures<T>>(
    node: &'a mut N,
    technique: &mut dyn SceneTechnique,
    warnings: fn(&mut N) -> &mut Warnings,
) -> &'a mut Warnings {
    let mut check = std::mem::take(warnings(node));
    configure(node, technique, &mut check);
    *warnings(node) = check;
    warnings(node)
}

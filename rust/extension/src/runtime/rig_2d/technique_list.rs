//! A camera's techniques: its own, and those of the lean nodes under it.

use super::script_lean::ScriptLean;
use super::technique::{Lead, LeanHandle, LeanNode, SceneTechnique};
use crate::read::scene::Scene;
use crate::read::target::TargetRef;
use crate::read::warnings::Warnings;
use crate::runtime::script_answers::Question;
use crate::write::sketch::Sketch;
use followcam_core::camera_2d::lens::Pose;
use followcam_core::camera_2d::technique::{Technique, Techniques};
use godot::prelude::*;
use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct TechniqueList {
    pub own: Box<dyn SceneTechnique>,
    children: Vec<Child>,
    is_listed: bool,
    version: usize,
}

/// Every node that has rooms has this signal.
const ROOM_SIGNAL: &str = "room_changed";

struct Child {
    node: Gd<Node>,
    lean: Box<dyn LeanHandle>,
    is_enabled: Arc<AtomicBool>,
    /// `None` while it is disabled, so that it starts afresh.
    technique: Option<Box<dyn SceneTechnique>>,
}

impl TechniqueList {
    pub fn with(own: impl SceneTechnique) -> Self {
        Self {
            own: Box::new(own),
            children: Vec::new(),
            is_listed: false,
            version: 0,
        }
    }

    /// Call when the camera's children change.
    pub fn forget_children(&mut self) {
        self.is_listed = false;
    }

    pub fn read(&mut self, camera: &Node, scene: &Scene, warnings: &mut Warnings) {
        self.own.read(scene, warnings);
        self.refresh(camera);
        for Child {
            node,
            lean,
            technique,
            ..
        } in &mut self.children
        {
            if let Some(technique) = technique {
                lean.visit(&mut |lean| {
                    let warnings = lean.prepare(&mut **technique);
                    technique.read(scene, warnings);
                    warnings.publish(node);
                });
            } else if godot::init::is_editor_hint() {
                lean.visit(&mut |lean| lean.prepare(&mut *lean.create()).publish(node));
            }
        }
    }

    /// What takes the target's place, if anything does. A player who is steering comes first.
    pub fn lead(&mut self, camera: &Node, target: &TargetRef<Node2D>) -> Option<Lead> {
        self.refresh(camera);
        let own = self.own.lead(camera, target);
        let mut leans = self.children.iter_mut().filter_map(
            |Child {
                 lean, technique, ..
             }| {
                let technique = technique
                    .as_mut()
                    .filter(|technique| technique.can_lead())?;
                // With a target, the last step's settings will do, which saves locking the node.
                if target.present().is_none() {
                    lean.visit(&mut |lean| _ = lean.prepare(&mut **technique));
                }
                technique.lead(camera, target)
            },
        );
        match own {
            Some(Lead::Player { is_steering: true }) => own,
            _ => leans.next().or(own),
        }
    }

    /// The node that has the rooms, and so their signals.
    pub fn room_keeper(&self, camera: Gd<Node>) -> Option<Gd<Node>> {
        let enabled = self
            .children
            .iter()
            .filter(|child| child.technique.is_some());
        let mut nodes = std::iter::once(&camera).chain(enabled.map(|child| &child.node));
        nodes
            .find(|node| node.is_instance_valid() && node.has_signal(ROOM_SIGNAL))
            .cloned()
    }

    /// Each runs one lean's script, given the length of the step.
    pub fn questions(&mut self, camera: &Node) -> Vec<Question> {
        self.refresh(camera);
        let scripts = self.children.iter().filter_map(|child| {
            let technique = child.technique.as_deref()? as &dyn Any;
            technique
                .downcast_ref::<ScriptLean>()?
                .answer
                .question(&child.node)
        });
        scripts.collect()
    }

    pub fn list_companions(&mut self, places: &mut Vec<glam::DVec3>) {
        self.all().for_each(|it| it.list_companions(places));
    }

    pub fn sketch(&mut self, scene: &Scene, view: Pose, sketch: &mut Sketch) {
        self.all()
            .for_each(|technique| technique.sketch(scene, view, sketch));
    }

    fn all(&mut self) -> impl Iterator<Item = &mut Box<dyn SceneTechnique>> {
        let children = self.children.iter_mut();
        std::iter::once(&mut self.own).chain(children.filter_map(|child| child.technique.as_mut()))
    }

    fn refresh(&mut self, camera: &Node) {
        if !std::mem::replace(&mut self.is_listed, true) {
            let mut known = std::mem::take(&mut self.children);
            let mut child_for = |node: Gd<Node>| {
                let id = node.instance_id();
                match known
                    .iter()
                    .position(|child| child.node.instance_id_unchecked() == id)
                {
                    Some(index) => Some(known.swap_remove(index)),
                    None => Child::of(node),
                }
            };
            self.children = camera
                .get_children()
                .iter_shared()
                .filter_map(&mut child_for)
                .collect();
            self.version += known.len();
        }
        for child in &mut self.children {
            if !child.is_enabled.load(Relaxed) || !child.node.is_instance_valid() {
                self.version += usize::from(child.technique.take().is_some());
            } else if child.technique.is_none() {
                self.version += 1;
                child
                    .lean
                    .visit(&mut |lean| child.technique = Some(lean.create()));
            }
        }
    }
}

impl Techniques for TechniqueList {
    fn each(&mut self, mut visit: impl FnMut(&mut dyn Technique)) {
        self.all()
            .for_each(|technique| visit(technique.technique()));
    }

    fn version(&self) -> usize {
        self.version
    }
}

impl Child {
    fn of(node: Gd<Node>) -> Option<Self> {
        let lean = node.clone().try_dynify::<dyn LeanNode>().ok()?;
        let lean = lean.dyn_bind();
        Some(Self {
            node,
            lean: lean.handle(),
            is_enabled: lean.switch(),
            technique: None,
        })
    }
}

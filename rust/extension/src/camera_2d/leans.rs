//! The lean nodes under a camera.

use super::technique::{Backdrop, Context, Lean, Technique};
use crate::support::convert::usable;
use crate::support::last_look;
use crate::support::sketch::Sketch;
use crate::support::warnings::{self, Warnings};
use crate::techniques::CustomLean2D;
use godot::classes::notify::NodeNotification;
use godot::obj::Bounds;
use godot::obj::bounds::DeclUser;
use godot::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

const MISPLACED: &str = "This node does nothing here. Make it a direct child of a Followcam 2D \
    camera, such as TrackingCamera2D.";

/// Marks the nodes that accept leans.
pub trait FollowCamera2D {}

pub trait LeanNode {
    fn handle(&self) -> Box<dyn LeanHandle>;

    /// Set by the camera once a disabled lean has come to rest, so that it costs nothing.
    fn dormancy(&self) -> Rc<Cell<bool>>;

    fn is_enabled(&self) -> bool;

    /// The node's technique, with its settings up to date.
    fn configured(&mut self) -> (&mut dyn Technique, &mut Warnings);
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

struct Child {
    lean: Box<dyn LeanHandle>,
    node: Gd<Node>,
    is_dormant: Rc<Cell<bool>>,
    /// The method that a script supplies the lean with.
    script_method: Option<StringName>,
}

#[derive(Default)]
pub struct Leans {
    children: Option<Vec<Child>>,
}

impl Leans {
    /// Call when the camera's children change.
    pub fn forget(&mut self) {
        self.children = None;
    }

    /// Scripts can do anything to the scene, the camera included.
    pub fn run_scripts(&self) -> bool {
        let mut children = self.children.iter().flatten();
        children.any(|child| child.script_method.is_some())
    }

    pub fn sum(&mut self, camera: &Node, context: &Context) -> Lean {
        let leans = self.living(camera).map(|child| child.lean(context));
        leans.fold(Lean::default(), Lean::plus)
    }

    pub fn sketch(&mut self, backdrop: &Backdrop, sketch: &mut Sketch) {
        for child in self.living(backdrop.camera) {
            child.lean.visit(&mut |lean| {
                let is_enabled = lean.is_enabled();
                let (technique, warnings) = lean.configured();
                if is_enabled {
                    technique.inspect(backdrop.lens, warnings);
                    technique.sketch(backdrop, sketch);
                }
                warnings.publish(&mut child.node);
            });
        }
    }

    fn living(&mut self, camera: &Node) -> impl Iterator<Item = &mut Child> {
        let children = self.children.get_or_insert_with(|| {
            camera
                .get_children()
                .iter_shared()
                .filter_map(Child::of)
                .collect()
        });
        children
            .iter_mut()
            .filter(|child| !child.is_dormant.get() && child.node.is_instance_valid())
    }
}

impl Child {
    fn of(node: Gd<Node>) -> Option<Self> {
        let is_custom = node.clone().try_cast::<CustomLean2D>().is_ok();
        let lean = node.clone().try_dynify::<dyn LeanNode>().ok()?;
        Some(Self {
            lean: lean.dyn_bind().handle(),
            is_dormant: lean.dyn_bind().dormancy(),
            node,
            script_method: is_custom.then(|| "_get_lean".into()),
        })
    }

    fn lean(&mut self, context: &Context) -> Lean {
        let (mut lean, mut is_enabled) = (Lean::default(), false);
        self.lean.visit(&mut |node| {
            is_enabled = node.is_enabled();
            let (technique, warnings) = node.configured();
            if is_enabled {
                technique.inspect(context.lens, warnings);
                lean = technique.lean(context);
                warnings.publish(&mut self.node);
            } else {
                lean = technique.rest(context);
                self.is_dormant.set(lean.frame.is_none());
            }
        });
        // The script may use its node's properties, so the node must not be bound.
        let scripted = is_enabled.then(|| self.ask_script(context));
        scripted.flatten().unwrap_or(lean)
    }

    fn ask_script(&mut self, context: &Context) -> Option<Lean> {
        let method = self.script_method.as_ref()?;
        if !self.node.has_method(method) {
            return None;
        }
        last_look::request();
        let answer = self
            .node
            .try_call(method, &[context.tick.seconds.to_variant()]);
        let offset = answer.ok().and_then(|answer| match answer.get_type() {
            VariantType::VECTOR2 | VariantType::VECTOR2I => usable(answer.try_to_relaxed().ok()?),
            _ => None,
        });
        if offset.is_none() && self.node.is_instance_valid() {
            let advice = "did not return a finite Vector2, so it counts as zero. Declare it as \
                `func _get_lean(delta: float) -> Vector2`, and check its maths for NaN.";
            self.lean.visit(&mut |node| {
                let (_, warnings) = node.configured();
                warnings.report("_get_lean", advice);
                warnings.publish(&mut self.node);
            });
        }
        offset.map(Lean::by)
    }
}

fn is_placed(lean: &Node) -> bool {
    let parent = lean.get_parent();
    parent.is_some_and(|parent| parent.try_dynify::<dyn FollowCamera2D>().is_ok())
}

pub fn check_placement(lean: &Node, notification: NodeNotification) {
    if notification == NodeNotification::READY && !godot::init::is_editor_hint() && !is_placed(lean)
    {
        warnings::log(lean, MISPLACED);
    }
}

pub fn placement_warnings(lean: &Node, settings: &Warnings) -> PackedStringArray {
    if is_placed(lean) {
        settings.listed()
    } else {
        [GString::from(MISPLACED)].into()
    }
}

//! The nodes under a 3D camera that add techniques to it.

use crate::read::warnings::Warnings;
use crate::runtime::script_answers::Question;
use followcam_core::camera_3d::parts::Parts;
use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;

/// Marks the nodes that accept 3D leans.
pub trait FollowCamera3D {}

/// What one lean node has of its own.
pub trait Contributes {
    /// Runs before each of the camera's steps: copies the node's settings in, through `check`.
    fn contribute(&self, parts: &mut Parts, check: &mut Warnings);

    /// For a node whose script has a say.
    fn question(&self) -> Option<Question> {
        None
    }
}

/// Calls that on one node. It does nothing once the node is freed.
pub type Contributor = Box<dyn FnMut(&mut Parts)>;

/// What every lean node has.
pub trait LeanNode3D {
    /// Whether it is enabled, and its warnings.
    fn status(&mut self) -> (bool, &mut Warnings);

    /// Made once, because binding through `DynGd` allocates each time.
    fn contributor(&self) -> Contributor;

    fn script_question(&self) -> Option<Question>;
}

pub fn contributor<T>(mut lean: Gd<T>) -> Contributor
where
    T: Contributes + LeanNode3D + Inherits<Node> + Bounds<Declarer = DeclUser>,
{
    let mut node = lean.clone().upcast::<Node>();
    Box::new(move |parts| {
        if lean.is_instance_valid() {
            let mut lean = lean.bind_mut();
            let mut warnings = std::mem::take(lean.status().1);
            if lean.status().0 {
                lean.contribute(parts, &mut warnings);
            }
            warnings.publish(&mut node);
            *lean.status().1 = warnings;
        }
    })
}

#[derive(Default)]
pub struct Leans {
    /// `None` since the camera's children changed.
    contributors: Option<Vec<Contributor>>,
    scripted: Vec<DynGd<Node, dyn LeanNode3D>>,
}

impl Leans {
    pub fn forget_children(&mut self) {
        self.contributors = None;
    }

    pub fn read(&mut self, camera: &Node, parts: &mut Parts) {
        parts.release_techniques();
        self.list(camera)
            .iter_mut()
            .for_each(|add_to| add_to(parts));
    }

    pub fn questions(&mut self, camera: &Node) -> Vec<Question> {
        self.list(camera);
        self.scripted
            .iter()
            .filter(|it| it.is_instance_valid())
            .filter_map(|it| it.dyn_bind().script_question())
            .collect()
    }

    fn list(&mut self, camera: &Node) -> &mut Vec<Contributor> {
        self.contributors.get_or_insert_with(|| {
            let children = camera.get_children();
            let leans = Vec::from_iter(
                children
                    .iter_shared()
                    .filter_map(|it| it.try_dynify::<dyn LeanNode3D>().ok()),
            );
            self.scripted = leans
                .iter()
                .filter(|it| it.is_class("CustomLean3D"))
                .cloned()
                .collect();
            leans
                .iter()
                .map(|lean| lean.dyn_bind().contributor())
                .collect()
        })
    }
}

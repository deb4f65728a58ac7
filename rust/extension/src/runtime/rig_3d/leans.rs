//! The nodes under a 3D camera that add to its pipeline.

use followcam_core::camera_3d::look_ahead::LookAhead;
use followcam_core::camera_3d::snapshot::Techniques;
use followcam_core::geometry::lead;
use godot::prelude::*;

/// Marks the nodes that accept 3D leans.
pub trait FollowCamera3D {}

/// Copies one node's settings in before a step. It does nothing once that node is freed.
pub type Contributor = Box<dyn FnMut(&mut Techniques)>;

/// A node that adds a technique to the camera that is its parent.
pub trait LeanNode3D {
    /// Made once, because binding through `DynGd` allocates each time.
    fn contributor(&self) -> Contributor;
}

#[derive(Default)]
pub struct Leans {
    /// `None` since the camera's children changed.
    contributors: Option<Vec<Contributor>>,
}

impl Leans {
    pub fn forget_children(&mut self) {
        self.contributors = None;
    }

    pub fn read(&mut self, camera: &Node, techniques: &mut Techniques) {
        let contributors = self.contributors.get_or_insert_with(|| {
            let children = camera.get_children();
            let leans = children
                .iter_shared()
                .filter_map(|it| it.try_dynify::<dyn LeanNode3D>().ok());
            leans.map(|lean| lean.dyn_bind().contributor()).collect()
        });
        techniques.group.members.clear();
        techniques
            .leads
            .iter_mut()
            .for_each(|lead| lead.is_retired = true);
        contributors
            .iter_mut()
            .for_each(|contribute| contribute(techniques));
    }
}

/// Starts the lead of the node numbered `id`, or keeps it going.
pub fn add_lead(techniques: &mut Techniques, id: u64, settings: lead::Settings) {
    match techniques.leads.iter_mut().find(|lead| lead.id == id) {
        Some(lead) => (lead.settings, lead.is_retired) = (settings, false),
        None => techniques.leads.push(LookAhead::new(id, settings)),
    }
}

//! Where a 3D camera's `look_target` is.

use followcam_core::camera_3d::pose::LookTarget;
use godot::classes::CollisionObject3D;
use godot::prelude::*;

use crate::convert::{number_of, usable_3d};
use crate::read::node_ref::Resolved;
use crate::read::shapes_3d::round_body;
use crate::read::target_3d::STEPS_PER_READ;
use crate::tape;

#[derive(Default)]
pub struct LookTargetReader {
    pub node: Resolved<Node3D>,
    /// The node whose shapes were read, the steps since, and the box round them.
    measured: Option<(InstanceId, u32, Aabb)>,
}

impl LookTargetReader {
    pub fn read(&mut self, is_cut: bool) -> Option<LookTarget> {
        let node = self.node.get().filter(|node| node.is_inside_tree())?;
        let id = node.instance_id_unchecked();
        self.measured
            .take_if(|(known, steps, _)| is_cut || *known != id || *steps >= STEPS_PER_READ);
        let (_, steps, shapes) = self.measured.get_or_insert_with(|| {
            let body = node.clone().try_cast::<CollisionObject3D>().ok();
            (
                id,
                0,
                tape::input(node, "shapes", || {
                    body.and_then(|body| round_body(&body)).unwrap_or_default()
                }),
            )
        });
        *steps += 1;
        let place = node.get_global_transform();
        let size = usable_3d(place.basis.get_scale().abs() * shapes.size)?;
        Some(LookTarget {
            id: number_of(id),
            position: usable_3d(place * shapes.center())?,
            radius: size.max_element() / 2.0,
        })
    }
}

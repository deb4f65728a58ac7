//! Frames the target together with a group.

use super::prelude::*;
use crate::convert::number_of;
use crate::read::node_ref::NodeList;
use crate::read::spatial_3d::position;
use followcam_core::camera_3d::techniques::group::{Group, Member, Settings};

lean_3d! {
    /// Makes its parent camera keep a group of nodes in view.
    ///
    /// Add it as a child of any Followcam 3D camera, and list the nodes in [member targets]. The
    /// camera backs off until they all fit along with its own target. An orthogonal view grows
    /// instead. The camera never comes closer than its own distance.
    GroupFraming3D {
        /// The nodes to keep in view, along with the camera's target. Empty and freed entries are
        /// ignored.
        #[export]
        targets: NodeList<Node3D>,
        /// The space that is left between each node's origin and the edge of the view.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 2.0)]
        padding: f64,
        /// The camera stops framing a node that is further than this from its target. It frames the
        /// node again once it is within 85% of this distance. -1 (auto) keeps every node in view.
        #[export(range = (-1.0, 200.0, 0.1, or_greater, suffix = "(auto=-1) m"))]
        #[init(val = -1.0)]
        drop_distance: f64,
        /// How quickly the camera backs off and comes back. 0 moves it at once.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
        #[init(val = 3.5)]
        zoom_rate: f64,
    }
    api {
        /// Adds [param node] to [member targets], unless it is there already.
        #[func]
        pub fn add_target(&mut self, node: Option<Gd<Node3D>>) {
            node.inspect(|node| self.targets.add(node, &mut PackedFloat32Array::new()));
        }

        /// Takes [param node] out of [member targets].
        #[func]
        pub fn remove_target(&mut self, node: Option<Gd<Node3D>>) {
            node.inspect(|node| self.targets.remove(node, &mut PackedFloat32Array::new()));
        }
    }
}

impl Contributes for GroupFraming3D {
    fn contribute(&self, parts: &mut Parts, check: &mut Warnings) {
        let settings = Settings {
            padding: check.amount("padding", self.padding),
            drop_distance: check.distance("drop_distance", self.drop_distance),
            zoom_rate: check.amount("zoom_rate", self.zoom_rate),
        };
        let camera = self.base().get_parent();
        let members = self.targets.living().filter_map(|node| {
            let is_own_part = |camera: &Gd<Node>| {
                camera.instance_id() == node.instance_id() || camera.is_ancestor_of(&node)
            };
            if camera.as_ref().is_some_and(is_own_part) {
                let advice = "has the camera or one of its children, which it would back away from \
                    forever, so that is ignored. Take it out.";
                check.report("targets", advice);
                return None;
            }
            Some(Member {
                id: number_of(node.instance_id_unchecked()),
                position: position(&node)?,
                settings,
            })
        });
        // All of a camera's groups are pooled in one.
        parts.technique::<Group>(0).members.extend(members);
    }
}

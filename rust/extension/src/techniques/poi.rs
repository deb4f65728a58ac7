//! Leans toward the members of a group, and toward `PoiMarker2D`s.

use crate::camera_2d::{Backdrop, Configures, Context, Lean, Technique, camera_2d, lean_2d};
use crate::level::{PoiMarker2D, markers};
use crate::support::convert::usable;
use crate::support::node_ref::living;
use crate::support::sketch::Sketch;
use crate::support::warnings::Warnings;
use followcam_core::catalog::Shortlist;
use followcam_core::lens::Lens;
use followcam_core::poi::Settings;
use glam::DVec2;
use godot::classes::{Camera2D, SceneTree};
use godot::prelude::*;

macro_rules! with_poi {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: Poi {
                /// The group whose members are points of interest. Members that are hidden, in another
                /// world or not a [Node2D] are ignored. Every [PoiMarker2D] counts too, with its own
                /// settings, and costs far less when there are many.
                #[export]
                #[init(val = "camera_poi".into())]
                group: StringName,
                /// The share of the way to a member that the view leans. Negative values repel.
                #[export(range = (-1.0, 1.0, 0.01, or_greater, or_less))]
                #[init(val = 0.6)]
                pull: f64,
                /// A member this close to the target pulls in full. -1 (auto) is 24/128 of the view's
                /// shorter side.
                #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                near: f64,
                /// A member this far from the target does not pull. -1 (auto) is 60/128 of the view's
                /// shorter side.
                #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                far: f64,
            }
            $($rest)*
        }

        impl Configures<Poi> for $name {
            fn configure_technique(&self, technique: &mut Poi, check: &mut Warnings) {
                crate::support::copy_name(&self.group, &mut technique.group);
                technique.settings = markers::checked(self.pull, self.near, self.far, check);
            }
        }
    };
}

with_poi! {
    camera_2d,
    /// Leans toward points of interest as the target comes near them.
    ///
    /// Add nodes to [member group], or place [PoiMarker2D]s. The pulls of several points add up, and
    /// never push the target off screen.
    PoiCamera2D
    follow_rate = 3.5
}

with_poi! {
    lean_2d,
    /// Makes its parent camera lean toward points of interest.
    ///
    /// Add it as a child of any Followcam 2D camera. It works like [PoiCamera2D].
    PoiLean2D
}

#[derive(Default)]
pub struct Poi {
    settings: Settings,
    group: Option<StringName>,
    tree: Option<Gd<SceneTree>>,
    /// The group as last listed, and its 2D members. Casting one costs more than reading its position.
    listed: Array<Gd<Node>>,
    members: Vec<Gd<Node2D>>,
    markers: Shortlist,
}

impl Poi {
    fn list(&self, tree: &SceneTree) -> Option<Array<Gd<Node>>> {
        let group = self.group.as_ref().filter(|group| tree.has_group(*group))?;
        Some(tree.get_nodes_in_group(group))
    }

    fn group_lean(&mut self, context: &Context) -> Option<DVec2> {
        if self.tree.is_none() {
            self.tree = context.viewport.get_tree_or_null();
        }
        let listed = self.list(self.tree.as_ref()?)?;
        if listed != self.listed {
            self.members.clear();
            self.members.extend(points(&listed));
            self.listed = listed;
        }
        let world = context.subject.world()?;
        let field = self.settings.resolve(context.lens);
        let pulls = self.members.iter().filter_map(|member| {
            let to_point = usable(member.get_global_position())? - context.position;
            // Distance first: it rules out most members with a single call.
            (field.reaches(to_point) && counts(member, world)).then(|| field.lean(to_point))
        });
        Some(pulls.sum())
    }
}

/// A marker in the group pulls once, as a marker.
fn points(listed: &Array<Gd<Node>>) -> impl Iterator<Item = Gd<Node2D>> {
    living(listed).filter(|node| node.clone().try_cast::<PoiMarker2D>().is_err())
}

fn counts(member: &Node2D, world: u64) -> bool {
    member.is_visible_in_tree() && member.get_canvas().to_u64() == world
}

impl Technique for Poi {
    fn inspect(&self, lens: &Lens, warnings: &mut Warnings) {
        markers::check_rings(self.settings.resolve(lens), warnings);
    }

    fn lean(&mut self, context: &Context) -> Lean {
        let from_group = self.group_lean(context).unwrap_or_default();
        Lean::by(from_group + markers::lean(&mut self.markers, context))
    }

    fn sketch(&self, backdrop: &Backdrop, sketch: &mut Sketch) {
        let world = backdrop.camera.get_canvas().to_u64();
        let field = self.settings.resolve(backdrop.lens);
        let tree = backdrop.camera.get_tree_or_null();
        let members = tree.and_then(|tree| self.list(&tree)).unwrap_or_default();
        for member in points(&members) {
            let position = usable(member.get_global_position());
            if let Some(position) = position.filter(|_| counts(&member, world)) {
                markers::sketch_rings(position, field, sketch);
            }
        }
        markers::sketch_all(world, backdrop.lens, sketch);
    }
}

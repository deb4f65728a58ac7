//! The points of interest near a target: the members of a group, and markers.

use super::input::Name;
use super::node_ref::living;
use super::scene::Scene;
use super::warnings::Warnings;
use crate::convert::usable;
use crate::tape::{self, Notice};
use followcam_core::camera_2d::techniques::poi::{Field, Settings};
use followcam_core::geometry::catalog::Shortlist;
use followcam_core::geometry::rect::Rect;
use followcam_core::recording::Role;
use glam::DVec2;
use godot::classes::SceneTree;
use godot::prelude::*;

#[derive(Default)]
pub struct PointReader {
    pub group: Name,
    tree: Option<Gd<SceneTree>>,
    /// The group as last listed, and its 2D members. Casting one costs more than reading its position.
    listed: Array<Gd<Node>>,
    members: Vec<Gd<Node2D>>,
    markers: Shortlist,
}

impl PointReader {
    /// Adds the members whose `field` reaches into `area`.
    pub fn members(
        &mut self,
        scene: &Scene,
        field: Field,
        area: Rect,
        points: &mut Vec<(DVec2, Field)>,
    ) {
        let Some(listed) = self.list(scene) else {
            return;
        };
        if listed != self.listed {
            // A marker in the group pulls once, as a marker.
            let marker = GString::from("PoiMarker2D");
            self.members.clear();
            self.members
                .extend(living::<Node2D>(&listed).filter(|node| !node.is_class(&marker)));
            self.listed = listed;
        }
        tape::record(|it| {
            let group = self
                .group
                .0
                .as_ref()
                .map(ToString::to_string)
                .unwrap_or_default();
            it.put_value(
                None,
                Role::Fact,
                &format!("group {group}"),
                &self.listed.to_variant(),
            );
            self.members
                .iter()
                .for_each(|member| it.notice(member.instance_id_unchecked(), Notice::Place));
        });
        let (world, reached) = (scene.world(), area.grown(DVec2::splat(field.far)));
        points.extend(self.members.iter().filter_map(|member| {
            // Distance first: it rules out most members with a single call.
            let position =
                usable(member.get_global_position()).filter(|at| reached.contains(*at))?;
            let counts = member.is_visible_in_tree() && member.get_canvas().to_u64() == world;
            counts.then_some((position, field))
        }));
    }

    /// Adds at least the markers that reach into `area`, unless another of the camera's leans has.
    pub fn markers(&mut self, scene: &Scene, area: Rect, points: &mut Vec<(DVec2, Field)>) {
        if scene.markers_are_taken.replace(true) {
            return;
        }
        let (catalog, lens) = (scene.level.markers.catalog(), scene.lens);
        if catalog.is_empty() {
            return;
        }
        // A marker whose reach is auto is registered as a point, since its reach depends on the camera.
        let area = area.grown(DVec2::splat(Settings::resolve_far(None, lens)));
        let nearby = self
            .markers
            .near(&catalog, scene.world(), area, lens.view() / 2.0);
        let nearby = nearby
            .into_iter()
            .flatten()
            .map(|registered| &registered.item);
        points.extend(nearby.map(|marker| (marker.position, marker.settings.resolve(lens))));
    }

    fn list(&mut self, scene: &Scene) -> Option<Array<Gd<Node>>> {
        if self.tree.is_none() {
            self.tree = scene.followed().get_tree_or_null();
        }
        let tree = self.tree.as_ref()?;
        let group = self
            .group
            .0
            .as_ref()
            .filter(|group| tree.has_group(*group))?;
        Some(tree.get_nodes_in_group(group))
    }
}

pub fn checked(pull: f64, near: f64, far: f64, check: &mut Warnings) -> Settings {
    Settings {
        pull: check.number("pull", pull),
        near: check.distance("near", near),
        far: check.distance("far", far),
    }
}

pub fn check_rings(near: f64, far: f64, warnings: &mut Warnings) {
    if near >= far && far > 0.0 {
        let advice =
            "is not less than `far`, so the pull starts abruptly. Lower it, or raise `far`.";
        warnings.report("near", advice);
    }
}

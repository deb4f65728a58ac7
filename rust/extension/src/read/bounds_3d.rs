//! The box round the node that a 3D camera has as its `bounds`.

use super::node_ref::Resolved;
use super::shapes_3d::{round_body, round_shape, shapes};
use super::spatial_3d::Place;
use super::warnings::Warnings;
use crate::convert::{number_of, usable_3d};
use crate::read::own_parts::Carried;
use followcam_core::camera_3d::bounds::Bounds;
use glam::DVec3;
use godot::classes::{
    CollisionObject3D, CollisionShape3D, GridMap, PhysicsBody3D, VisualInstance3D,
};
use godot::prelude::*;

/// The shares of the way from the middle to the edge at which a growing level is measured again.
const EDGES: [f64; 2] = [0.9, 1.0];

#[derive(Default)]
pub struct BoundsReader {
    pub own_parts: Carried,
    pub wanted: Option<InstanceId>,
    pub margin: f64,
    node: Resolved<Node>,
    /// The node that has the box: `node`, or its collision shape.
    source: Resolved<Node3D>,
    /// A grid's cells or a body's shapes take long to go through, so that is done again only on a cut,
    /// or as the target walks out of them.
    cells: Option<Aabb>,
    is_level: bool,
    /// A bit for each of `EDGES` that the target was past, on each axis.
    edges_passed: u32,
}

impl BoundsReader {
    pub fn read(&mut self, target: DVec3, is_cut: bool, warnings: &mut Warnings) -> Option<Bounds> {
        let is_new = self.node.point_at(self.wanted);
        let node = self.node.get().filter(|node| node.is_inside_tree())?;
        self.own_parts.refuse("bounds", node, warnings)?;
        if is_new || is_cut || self.source.get().is_none() {
            self.source
                .point_at(source_of(node).map(|source| source.instance_id()));
            (self.cells, self.is_level) = (None, is_level(node));
        }
        let Some(source) = self.source.get().filter(|source| source.is_inside_tree()) else {
            let advice = "is a node that has no box, so it is ignored. Assign a CollisionShape3D, an \
                Area3D or body that has one, a mesh, a CSG shape or a GridMap.";
            warnings.report("bounds", advice);
            return None;
        };
        let local = match_class! { source.clone(),
            grid @ GridMap => {
                self.cells = self.cells.or_else(|| round_cells(&grid));
                self.cells
            },
            body @ CollisionObject3D => {
                self.cells = self.cells.or_else(|| round_body(&body));
                self.cells
            },
            shape @ CollisionShape3D => shape.get_shape().and_then(round_shape),
            visual @ VisualInstance3D => Some(visual.get_aabb()),
            _ => None,
        };
        let id = number_of(node.instance_id_unchecked());
        let bounds = local.and_then(|local| self.placed(id, local, source));
        let passed = bounds.map_or(0, |bounds| {
            let apart = bounds.rotation.inverse() * (target - bounds.centre);
            let share = apart.abs().with_y(-apart.y) / (bounds.reach - self.margin.max(0.0));
            let [near, past] = EDGES.map(|edge| share.cmpgt(DVec3::splat(edge)).bitmask());
            near | past << 3
        });
        if passed & !std::mem::replace(&mut self.edges_passed, passed) != 0 {
            self.cells = None;
        }
        // A CSG shape has no mesh until its first frame.
        if bounds.is_none() && (!is_cut || godot::init::is_editor_hint()) {
            let advice = "has no size, so it is ignored. Give it a shape, a mesh or cells, and a \
                scale that is not 0.";
            warnings.report("bounds", advice);
        }
        bounds
    }

    fn placed(&self, id: u64, local: Aabb, node: &Node3D) -> Option<Bounds> {
        let transform = node.get_global_transform();
        let place = Place::of(transform)?;
        let reach = (usable_3d(local.size)? * place.scale).abs() / 2.0;
        (reach != DVec3::ZERO).then_some(Bounds {
            id,
            centre: usable_3d(transform * local.center())?,
            rotation: place.rotation,
            reach: (reach + self.margin).max(DVec3::ZERO),
            is_level: self.is_level,
        })
    }
}

/// An area, or a shape of no solid body, has been drawn round the level on purpose.
fn is_level(node: &Gd<Node>) -> bool {
    match_class! { node.clone(),
        _ @ PhysicsBody3D => true,
        _ @ CollisionObject3D => false,
        shape @ CollisionShape3D => shape.get_parent().is_some_and(|it| it.is_class("PhysicsBody3D")),
        _ => true,
    }
}

fn source_of(node: &Gd<Node>) -> Option<Gd<Node3D>> {
    match_class! { node.clone(),
        body @ CollisionObject3D => {
            if shapes(&body).nth(1).is_some() {
                return Some(body.upcast());
            }
            let children = body.get_children();
            let shape = children.iter_shared().find_map(|it| it.try_cast::<CollisionShape3D>().ok());
            shape.map(Gd::upcast)
        },
        grid @ GridMap => Some(grid.upcast()),
        shape @ CollisionShape3D => Some(shape.upcast()),
        visual @ VisualInstance3D => Some(visual.upcast()),
        _ => None,
    }
}

fn round_cells(grid: &GridMap) -> Option<Aabb> {
    let (cells, size) = (grid.get_used_cells(), grid.get_cell_size());
    let corners = cells.iter_shared().map(|cell| (cell, cell));
    let (least, most) = corners.reduce(|a, b| (a.0.coord_min(b.0), a.1.coord_max(b.1)))?;
    let [least, most] = [least, most].map(|cell| grid.map_to_local(cell));
    Some(Aabb::new(least - size / 2.0, most - least + size))
}

//! Scrolls a Parallax2D separately for each pane of a split screen.
//!
//! The node has one position, which suits one camera. So while the screen is split it is moved to a
//! canvas of its own, which each viewport can place. That can only be behind or before the whole
//! world, so a layer between other scenery is left where it is.

use crate::read::draw_order::{
    has_scenery, inherited_tint, is_foreground, parallax_layers, parent_of,
};

use godot::classes::{RenderingServer, Viewport};
use godot::prelude::*;
use std::cmp::Ordering;

/// The layers go back when it is dropped.
pub struct PaneParallax {
    layers: Vec<Layer>,
    /// The viewports that draw the layers' canvases.
    attached: Vec<Rid>,
}

struct Layer {
    node: Gd<Node2D>,
    canvas: Rid,
    /// Negative behind the world.
    order: i32,
}

impl PaneParallax {
    /// The layers among `candidates` that can be lifted, each with its place: negative behind the world.
    pub fn choose(candidates: &Array<Gd<Node>>) -> Vec<(Gd<Node2D>, i32)> {
        let nodes = parallax_layers(candidates);
        let count = nodes.len() as i32;
        let placed = (0..).zip(nodes).filter_map(|(rank, node)| {
            let (in_the_way, order) = match is_foreground(&node) {
                true => (Ordering::Greater, rank + 1),
                false => (Ordering::Less, rank - count),
            };
            (!has_scenery(&node, in_the_way)).then_some((node, order))
        });
        placed.collect()
    }

    pub fn lift(chosen: &[(Gd<Node2D>, i32)]) -> Self {
        let mut server = RenderingServer::singleton();
        let layers = chosen
            .iter()
            .filter(|(node, _)| node.is_instance_valid())
            .cloned()
            .map(|(node, order)| {
                let canvas = server.canvas_create();
                server.canvas_item_set_parent(node.get_canvas_item(), canvas);
                Layer {
                    node,
                    canvas,
                    order,
                }
            });
        Self {
            layers: layers.collect(),
            attached: Vec::new(),
        }
    }

    /// Places the layers for what `viewport` shows in the `screen` of the viewport that they are in.
    pub fn scroll(&mut self, viewport: &Viewport, screen: Rect2) {
        let (mut server, own) = (RenderingServer::singleton(), viewport.get_viewport_rid());
        if !self.attached.contains(&own) {
            self.attached.push(own);
            for layer in &self.layers {
                server.viewport_attach_canvas(own, layer.canvas);
                server.viewport_set_canvas_stacking(own, layer.canvas, 0, layer.order);
            }
        }
        let canvas = viewport.get_canvas_transform();
        let half = screen.size / 2.0;
        for Layer {
            node,
            canvas: lifted,
            ..
        } in &mut self.layers
        {
            if !(node.is_instance_valid()
                && node.is_inside_tree()
                && canvas.determinant().is_normal())
            {
                continue;
            }
            let (position, screen_offset) = (node.get_position(), node.get("screen_offset"));
            let corner = canvas.affine_inverse() * screen.center() - half;
            node.call("_camera_moved", vslice![canvas, half, corner]);
            let shift = Transform2D::IDENTITY.translated(node.get_position() - position);
            node.set("screen_offset", &screen_offset);
            let parent = parent_of(node).map(|parent| parent.get_global_transform());
            let transform = canvas * parent.unwrap_or(Transform2D::IDENTITY) * shift;
            server.viewport_set_canvas_transform(own, *lifted, transform);
            server.canvas_set_modulate(*lifted, inherited_tint(&node.clone().upcast()));
        }
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        let mut server = RenderingServer::singleton();
        if self.node.is_instance_valid() && self.node.is_inside_tree() {
            let parent = parent_of(&self.node).map(|parent| parent.get_canvas_item());
            let parent = parent.unwrap_or_else(|| self.node.get_canvas());
            server.canvas_item_set_parent(self.node.get_canvas_item(), parent);
        }
        server.free_rid(self.canvas);
    }
}

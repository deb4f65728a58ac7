//! Scrolls a Parallax2D separately for each pane of a split screen.
//!
//! The node has one position, which suits one camera. So while the screen is split it is moved to a
//! canvas of its own, which each viewport can place. That can only be behind or before the whole
//! world, so a layer between other scenery is left where it is.

use godot::classes::{CanvasItem, CanvasModulate, RenderingServer, Viewport};
use godot::prelude::*;
use std::cmp::Ordering;

/// The kinds of node that may cover the screen.
const SCENERY: [&str; 6] = [
    "Sprite2D",
    "ColorRect",
    "TextureRect",
    "Polygon2D",
    "TileMap",
    "TileMapLayer",
];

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
    /// Takes the Parallax2D nodes among `candidates`, which are in tree order.
    pub fn lift(candidates: impl Iterator<Item = Gd<Node>>) -> Self {
        let nodes = candidates.filter(|node| node.is_class("Parallax2D"));
        let mut nodes: Vec<Gd<Node2D>> = nodes.map(Gd::cast).collect();
        nodes.retain(|node| node.get_canvas_layer_node().is_none());
        nodes.sort_by_cached_key(|node| depth(node.clone().upcast()));
        let (mut server, count) = (RenderingServer::singleton(), nodes.len() as i32);
        let layers = (0..).zip(nodes).filter_map(|(rank, node)| {
            let speed = node.get("scroll_scale").try_to::<Vector2>().ok()?;
            let order = if speed.x > 1.0 && !has_scenery(&node, Ordering::Greater) {
                rank + 1
            } else if speed.x <= 1.0 && !has_scenery(&node, Ordering::Less) {
                rank - count
            } else {
                return None;
            };
            let canvas = server.canvas_create();
            server.canvas_item_set_parent(node.get_canvas_item(), canvas);
            Some(Layer {
                node,
                canvas,
                order,
            })
        });
        Self {
            layers: layers.collect(),
            attached: Vec::new(),
        }
    }

    /// Places the layers for what `viewport` shows. `outer` is the viewport that they are in.
    pub fn scroll(&mut self, viewport: &Viewport, outer: &Viewport) {
        let (mut server, own) = (RenderingServer::singleton(), viewport.get_viewport_rid());
        if !self.attached.contains(&own) {
            self.attached.push(own);
            for layer in &self.layers {
                server.viewport_attach_canvas(own, layer.canvas);
                server.viewport_set_canvas_stacking(own, layer.canvas, 0, layer.order);
            }
        }
        let canvas = viewport.get_canvas_transform();
        let half = outer.get_visible_rect().size / 2.0;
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
            let corner = canvas.affine_inverse() * half - half;
            node.call("_camera_moved", vslice![canvas, half, corner]);
            let shift = Transform2D::IDENTITY.translated(node.get_position() - position);
            node.set("screen_offset", &screen_offset);
            let parent = parent_of(node).map(|parent| parent.get_global_transform());
            let transform = canvas * parent.unwrap_or(Transform2D::IDENTITY) * shift;
            server.viewport_set_canvas_transform(own, *lifted, transform);
            server.canvas_set_modulate(*lifted, inherited_tint(node));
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

fn parent_of(item: &CanvasItem) -> Option<Gd<CanvasItem>> {
    let parent = item.get_parent().filter(|_| !item.is_set_as_top_level());
    parent?.try_cast().ok()
}

/// The item and its ancestors.
fn line_of(item: Gd<CanvasItem>) -> impl Iterator<Item = Gd<CanvasItem>> {
    std::iter::successors(Some(item), |item| parent_of(item))
}

/// Its `z_index` in the canvas.
fn depth(item: Gd<CanvasItem>) -> i32 {
    let inherited = parent_of(&item).filter(|_| item.is_z_relative());
    item.get_z_index() + inherited.map_or(0, depth)
}

/// Whether scenery beside the layer, or beside an ancestor, is drawn before (`Less`) or after it.
fn has_scenery(layer: &Gd<Node2D>, drawn: Ordering) -> bool {
    let own_depth = depth(layer.clone().upcast());
    line_of(layer.clone().upcast()).any(|branch| {
        let siblings = branch.get_parent().map(|parent| parent.get_children());
        let scenery = siblings.iter().flat_map(Array::iter_shared);
        scenery
            .filter(|node| SCENERY.into_iter().any(|kind| node.is_class(kind)))
            .any(|node| {
                let index = node.get_index();
                (depth(node.cast()), index).cmp(&(own_depth, branch.get_index())) == drawn
            })
    })
}

/// From its ancestors, and from the world's CanvasModulate.
fn inherited_tint(layer: &Gd<Node2D>) -> Color {
    let group = format!("_canvas_modulate_{}", layer.get_canvas().to_u64());
    let active = layer.get_tree().get_first_node_in_group(&group);
    let active = active.and_then(|node| node.try_cast::<CanvasModulate>().ok());
    let ancestors = line_of(layer.clone().upcast()).skip(1);
    let tint = active.map_or(Color::WHITE, |node| node.get_color());
    ancestors.fold(tint, |tint, item| tint * item.get_modulate())
}

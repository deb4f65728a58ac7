//! What is drawn before and after a Parallax2D.

use std::cmp::Ordering;

use godot::classes::{CanvasItem, CanvasModulate};
use godot::prelude::*;

/// The kinds of node that may cover the screen.
const SCENERY: [&str; 6] = [
    "Sprite2D",
    "ColorRect",
    "TextureRect",
    "Polygon2D",
    "TileMap",
    "TileMapLayer",
];

pub fn parent_of(item: &CanvasItem) -> Option<Gd<CanvasItem>> {
    let parent = item.get_parent().filter(|_| !item.is_set_as_top_level());
    parent?.try_cast().ok()
}

/// The item and its ancestors.
fn line_of(item: Gd<CanvasItem>) -> impl Iterator<Item = Gd<CanvasItem>> {
    std::iter::successors(Some(item), |item| parent_of(item))
}

/// Its `z_index` in the canvas.
pub fn depth(item: Gd<CanvasItem>) -> i32 {
    let inherited = parent_of(&item).filter(|_| item.is_z_relative());
    item.get_z_index() + inherited.map_or(0, depth)
}

/// The items beside the layer, or beside an ancestor, that are drawn before (`Less`) or after it.
pub fn neighbours(
    layer: &Gd<Node2D>,
    drawn: Ordering,
) -> impl Iterator<Item = Gd<CanvasItem>> + use<> {
    let own_depth = depth(layer.clone().upcast());
    line_of(layer.clone().upcast()).flat_map(move |branch| {
        let (parent, own) = (branch.get_parent(), (own_depth, branch.get_index()));
        let siblings =
            (0..parent.as_ref().map_or(0, |it| it.get_child_count())).filter_map(move |index| {
                parent
                    .as_ref()?
                    .get_child(index)?
                    .try_cast::<CanvasItem>()
                    .ok()
            });
        siblings.filter(move |it| {
            *it != branch && (depth(it.clone()), it.get_index()).cmp(&own) == drawn
        })
    })
}

pub fn is_scenery(item: &Gd<CanvasItem>) -> bool {
    SCENERY.into_iter().any(|kind| item.is_class(kind))
}

pub fn has_scenery(layer: &Gd<Node2D>, drawn: Ordering) -> bool {
    neighbours(layer, drawn).any(|it| is_scenery(&it))
}

/// The Parallax2D nodes of the world among `candidates`, which are in tree order, from the back to the front.
pub fn parallax_layers(candidates: &Array<Gd<Node>>) -> Vec<Gd<Node2D>> {
    let nodes = candidates
        .iter_shared()
        .filter(|node| node.is_class("Parallax2D"));
    let mut nodes: Vec<Gd<Node2D>> = nodes.map(Gd::cast).collect();
    nodes.retain(|node| node.get_canvas_layer_node().is_none());
    nodes.sort_by_cached_key(|node| depth(node.clone().upcast()));
    nodes
}

pub fn is_foreground(layer: &Node2D) -> bool {
    layer
        .get("scroll_scale")
        .try_to::<Vector2>()
        .is_ok_and(|speed| speed.x > 1.0)
}

/// From its ancestors, and from the world's CanvasModulate.
pub fn inherited_tint(layer: &Gd<CanvasItem>) -> Color {
    let group = format!("_canvas_modulate_{}", layer.get_canvas().to_u64());
    let active = layer.get_tree().get_first_node_in_group(&group);
    let active = active.and_then(|node| node.try_cast::<CanvasModulate>().ok());
    let ancestors = line_of(layer.clone()).skip(1);
    let tint = active.map_or(Color::WHITE, |node| node.get_color());
    ancestors.fold(tint, |tint, item| tint * item.get_modulate())
}

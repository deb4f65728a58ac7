//! Draws a crisp game's own parallax layers at the screen's resolution.
//!
//! Inside the game's picture they could only move by whole game pixels, against a picture that
//! moves by the camera's fraction of one. Whatever is behind them, or in front, is lifted with them.

use std::cmp::Ordering;

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{CanvasItem, CanvasLayer, RenderingServer};
use godot::prelude::*;

use crate::read::draw_order::{
    depth, inherited_tint, is_foreground, is_scenery, neighbours, parallax_layers, parent_of,
};
use crate::write::views::item::Item;

/// The item goes back when this is dropped.
pub struct Lifted {
    pub node: Gd<CanvasItem>,
    holder: Item,
    inherits_filter: bool,
}

/// What to lift, from the back to the front, and whether each is in front of the game.
/// `followers` are the nodes that the engine scrolls.
pub fn choose(
    followers: &Array<Gd<Node>>,
    layers: &[Gd<CanvasLayer>],
) -> Vec<(Gd<CanvasItem>, bool)> {
    let is_drawn = |it: &Gd<CanvasItem>| {
        !["Parallax2D", "Camera2D"]
            .into_iter()
            .any(|class| it.is_class(class))
    };
    let all = parallax_layers(followers);
    let mut chosen: Vec<(Gd<CanvasItem>, bool)> = Vec::new();
    for layer in all
        .iter()
        .filter(|it| !all.iter().any(|other| other.is_ancestor_of(*it)))
    {
        let has_any = |drawn| neighbours(layer, drawn).any(|it| is_drawn(&it));
        let is_in_front =
            has_any(Ordering::Less) && (is_foreground(layer) || !has_any(Ordering::Greater));
        let beyond = neighbours(
            layer,
            if is_in_front {
                Ordering::Greater
            } else {
                Ordering::Less
            },
        )
        .filter(is_scenery);
        for item in beyond.chain([layer.clone().upcast()]) {
            if chosen.iter().all(|(known, _)| *known != item) {
                chosen.push((item, is_in_front));
            }
        }
    }
    let in_tree =
        |a: &Gd<CanvasItem>, b: &Gd<CanvasItem>| a.is_greater_than(b).cmp(&b.is_greater_than(a));
    chosen.sort_by(|(a, _), (b, _)| {
        depth(a.clone())
            .cmp(&depth(b.clone()))
            .then_with(|| in_tree(a, b))
    });
    let items_of = |is_in_front: bool| {
        let is_needed = chosen.iter().any(|it| it.1 == is_in_front);
        let layers = layers
            .iter()
            .filter(move |it| is_needed && (it.get_layer() >= 0) == is_in_front);
        let items = layers.flat_map(|it| {
            it.find_children_ex("*")
                .type_("CanvasItem")
                .owned(false)
                .done()
                .iter_shared()
                .map(Gd::cast::<CanvasItem>)
                .filter(|it| parent_of(it).is_none())
                .collect::<Vec<_>>()
        });
        Vec::from_iter(items.map(|it| (it, is_in_front)))
    };
    [items_of(false), chosen.clone(), items_of(true)].concat()
}

impl Lifted {
    pub fn new(mut node: Gd<CanvasItem>, stage: Rid, rank: i32) -> Self {
        // The screen's own filter may blur.
        let inherits_filter = node.get_texture_filter() == TextureFilter::PARENT_NODE;
        if inherits_filter {
            node.set_texture_filter(TextureFilter::NEAREST);
        }
        Self {
            node,
            holder: Item::under(stage, rank),
            inherits_filter,
        }
    }

    /// `transform` leads to the screen from the item's parent, or from the item itself if it `is_whole`.
    pub fn place(&self, transform: Transform2D, is_whole: bool) {
        let (mut server, item, holder) = (
            RenderingServer::singleton(),
            self.node.get_canvas_item(),
            self.holder.rid(),
        );
        server.canvas_item_set_parent(item, holder);
        server.canvas_item_set_transform(holder, transform);
        server.canvas_item_set_z_index(holder, -self.node.get_z_index());
        server.canvas_item_set_modulate(holder, inherited_tint(&self.node));
        if is_whole {
            server.canvas_item_set_transform(item, Transform2D::IDENTITY);
        }
    }
}

impl Drop for Lifted {
    fn drop(&mut self) {
        if !self.node.is_instance_valid() {
            return;
        }
        if self.inherits_filter {
            self.node.set_texture_filter(TextureFilter::PARENT_NODE);
        }
        if self.node.is_inside_tree() {
            let (mut server, item) = (RenderingServer::singleton(), self.node.get_canvas_item());
            server.canvas_item_set_parent(
                item,
                parent_of(&self.node)
                    .map_or_else(|| self.node.get_canvas(), |it| it.get_canvas_item()),
            );
            server.canvas_item_set_transform(item, self.node.get_transform());
        }
    }
}

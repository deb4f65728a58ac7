//! The rectangle of the node in `bounds`.

use super::tile_extent::TileExtent;
use crate::convert::{number_of, placed};
use crate::read::node_ref::Resolved;
use crate::read::warnings::Warnings;
use followcam_core::camera_2d::snapshot::Bounds;
use glam::DVec2;
use godot::classes::{CanvasItem, CollisionShape2D, Control, Sprite2D, TileMapLayer};
use godot::prelude::*;

enum Shape {
    Tiles(Gd<TileMapLayer>, TileExtent),
    Control(Gd<Control>),
    Collision(Gd<CollisionShape2D>),
    Sprite(Gd<Sprite2D>),
    Unsupported,
}

#[derive(Default)]
pub struct BoundsReader {
    node: Resolved<Node>,
    shape: Option<Shape>,
    ride: Ride,
}

/// Works out whether the node's last move is one that the renderer spreads over a tick.
#[derive(Default)]
struct Ride {
    /// Its own rectangle, its transform in the world, and that in its parent.
    last: (Option<Rect2>, Transform2D, Transform2D),
    is_interpolated: bool,
}

impl Ride {
    fn is_interpolated(
        &mut self,
        item: &CanvasItem,
        local: Option<Rect2>,
        global: Transform2D,
    ) -> bool {
        if (local, global) != (self.last.0, self.last.1) {
            let last = std::mem::replace(&mut self.last, (local, global, item.get_transform()));
            // A Control is not interpolated itself, but a ship that carries it is.
            let is_carried = || {
                let mut ancestors =
                    std::iter::successors(item.get_parent(), |node| node.get_parent());
                let carrier = ancestors.find(|node| node.is_class("Node2D"));
                last.2 == self.last.2
                    && carrier.is_some_and(|node| node.is_physics_interpolated_and_enabled())
            };
            self.is_interpolated =
                last.0 == local && (item.is_physics_interpolated_and_enabled() || is_carried());
        }
        self.is_interpolated
    }
}

impl BoundsReader {
    pub fn read(
        &mut self,
        id: Option<InstanceId>,
        margin: f64,
        frame: u64,
        warnings: &mut Warnings,
    ) -> Option<Bounds> {
        if self.node.point_at(id) {
            self.shape = None;
        }
        let node = self.node.get().filter(|node| node.is_inside_tree())?;
        let shape = self.shape.get_or_insert_with(|| Shape::of(node.clone()));
        let (local, item) = shape.measure(frame, warnings)?;
        let transform = item.get_global_transform();
        let is_interpolated = self.ride.is_interpolated(item, local, transform);
        let Some(rect) = local.and_then(|local| placed(local, transform)) else {
            if godot::init::is_editor_hint() {
                let advice = "has no area, so it is ignored. Give that node tiles, a size, a shape \
                    or a texture.";
                warnings.report("bounds", advice);
            }
            return None;
        };
        Some(Bounds {
            id: number_of(id?),
            is_interpolated,
            rect: rect.grown(DVec2::splat(margin).max(rect.size() / -2.0)),
        })
    }
}

impl Shape {
    fn of(node: Gd<Node>) -> Self {
        match_class! { node,
            layer @ TileMapLayer => Self::Tiles(layer, TileExtent::default()),
            control @ Control => Self::Control(control),
            collision @ CollisionShape2D => Self::Collision(collision),
            sprite @ Sprite2D => Self::Sprite(sprite),
            _ => Self::Unsupported,
        }
    }

    fn measure(
        &mut self,
        frame: u64,
        warnings: &mut Warnings,
    ) -> Option<(Option<Rect2>, &CanvasItem)> {
        let (local, item): (_, &CanvasItem) = match self {
            Self::Tiles(layer, extent) => (extent.read(layer, frame), layer),
            Self::Control(control) => {
                (Some(Rect2::new(Vector2::ZERO, control.get_size())), control)
            }
            Self::Collision(node) => (node.get_shape().map(|shape| shape.get_rect()), node),
            Self::Sprite(sprite) => (sprite.get_texture().map(|_| sprite.get_rect()), sprite),
            Self::Unsupported => {
                let advice = "is a kind of node that has no rectangle, so it is ignored. Assign a \
                    TileMapLayer, a Control such as ReferenceRect, a CollisionShape2D or a Sprite2D.";
                warnings.report("bounds", advice);
                return None;
            }
        };
        Some((local, item))
    }
}

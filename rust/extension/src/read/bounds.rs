//! The rectangle of the node in `bounds`.

use crate::convert::{number_of, placed};
use crate::read::node_ref::Resolved;
use crate::read::warnings::Warnings;
use followcam_core::camera_2d::snapshot::Bounds;
use glam::DVec2;
use godot::classes::tile_set::TileShape;
use godot::classes::{CanvasItem, CollisionShape2D, Control, Sprite2D, TileMapLayer};
use godot::prelude::*;

/// Godot has no signal for a painted cell, and on a slanted grid the used rectangle can miss one.
const READS_BETWEEN_SCANS: u32 = 120;

enum Shape {
    Tiles(Gd<TileMapLayer>, Option<Scan>),
    Control(Gd<Control>),
    Collision(Gd<CollisionShape2D>),
    Sprite(Gd<Sprite2D>),
    Unsupported,
}

/// The extent of an isometric or hexagonal layer, which takes a look at every cell.
struct Scan {
    of: (Rect2i, Vector2i, Vector2),
    extent: Option<Rect2>,
    age: u32,
}

#[derive(Default)]
pub struct BoundsReader {
    node: Resolved<Node>,
    shape: Option<Shape>,
}

impl BoundsReader {
    pub fn read(
        &mut self,
        id: Option<InstanceId>,
        margin: f64,
        warnings: &mut Warnings,
    ) -> Option<Bounds> {
        if self.node.point_at(id) {
            self.shape = None;
        }
        let node = self.node.get().filter(|node| node.is_inside_tree())?;
        let shape = self.shape.get_or_insert_with(|| Shape::of(node.clone()));
        let measured = shape.measure(warnings)?;
        let Some(rect) = measured.0.and_then(|local| placed(local, measured.1)) else {
            if godot::init::is_editor_hint() {
                let advice = "has no area, so it is ignored. Give that node tiles, a size, a shape \
                    or a texture.";
                warnings.report("bounds", advice);
            }
            return None;
        };
        Some(Bounds {
            id: number_of(id?),
            rect: rect.grown(DVec2::splat(margin).max(rect.size() / -2.0)),
        })
    }
}

impl Shape {
    fn of(node: Gd<Node>) -> Self {
        match_class! { node,
            layer @ TileMapLayer => Self::Tiles(layer, None),
            control @ Control => Self::Control(control),
            collision @ CollisionShape2D => Self::Collision(collision),
            sprite @ Sprite2D => Self::Sprite(sprite),
            _ => Self::Unsupported,
        }
    }

    fn measure(&mut self, warnings: &mut Warnings) -> Option<(Option<Rect2>, Transform2D)> {
        let (local, item): (_, &CanvasItem) = match self {
            Self::Tiles(layer, scan) => (tile_extent(layer, scan), layer),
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
        Some((local, item.get_global_transform()))
    }
}

fn tile_extent(layer: &TileMapLayer, scan: &mut Option<Scan>) -> Option<Rect2> {
    let tile_set = layer.get_tile_set()?;
    let (used, tile_size) = (layer.get_used_rect(), tile_set.get_tile_size());
    let tile = tile_size.to_vector2();
    if tile_set.get_tile_shape() == TileShape::SQUARE {
        return Some(Rect2::new(
            used.position.to_vector2() * tile,
            used.size.to_vector2() * tile,
        ));
    }
    // Where one odd cell lands tells the tile set's layouts apart.
    let of = (used, tile_size, layer.map_to_local(Vector2i::new(3, 7)));
    scan.take_if(|scan| scan.of != of || scan.age >= READS_BETWEEN_SCANS);
    let scan = scan.get_or_insert_with(|| {
        let cells = layer.get_used_cells();
        let boxes = cells
            .iter_shared()
            .map(|cell| Rect2::new(layer.map_to_local(cell) - tile / 2.0, tile));
        Scan {
            of,
            extent: boxes.reduce(Rect2::merge),
            age: 0,
        }
    });
    scan.age += 1;
    scan.extent
}

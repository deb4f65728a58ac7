//! The size of a 2D physics body.

use godot::classes::{CollisionPolygon2D, CollisionShape2D};
use godot::prelude::*;

/// The box round a node's collision shapes, in its own space.
pub fn shapes_box(body: &Node) -> Option<Rect2> {
    let children = (0..body.get_child_count()).filter_map(|index| body.get_child(index));
    children.filter_map(shape_box).reduce(Rect2::merge)
}

fn shape_box(child: Gd<Node>) -> Option<Rect2> {
    match_class! { child,
        node @ CollisionShape2D => {
            let shape = node.get_shape().filter(|_| !node.is_disabled())?;
            Some(node.get_transform() * shape.get_rect())
        },
        node @ CollisionPolygon2D => {
            let rect = box_round(&node.get_polygon()).filter(|_| !node.is_disabled())?;
            Some(node.get_transform() * rect)
        },
        _ => None,
    }
}

pub fn box_round(points: &PackedVector2Array) -> Option<Rect2> {
    let corners = points.as_slice().iter();
    corners
        .map(|point| Rect2::new(*point, Vector2::ZERO))
        .reduce(Rect2::merge)
}

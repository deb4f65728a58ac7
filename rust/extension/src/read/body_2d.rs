//! The size of a 2D physics body, and the floor under it.

use crate::convert::{narrow, wide};
use glam::DVec2;
use godot::classes::{CollisionPolygon2D, CollisionShape2D, KinematicCollision2D, PhysicsBody2D};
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

/// Looks for the floor under a falling body.
#[derive(Default)]
pub struct FloorProbe {
    /// Kept, so that a probe allocates nothing.
    hit: Option<Gd<KinematicCollision2D>>,
}

impl FloorProbe {
    /// How far `body` will fall before it lands, or `most` if that is further. It looks along `way`
    /// first, for a ledge that the body is flying toward.
    pub fn drop(
        &mut self,
        mut body: Gd<PhysicsBody2D>,
        down: DVec2,
        way: DVec2,
        most: f64,
    ) -> Option<f64> {
        /// The cosine of the steepest floor.
        const FLAT: f64 = 0.5;
        let from = body.get_global_transform();
        // A disabled body is in no physics space.
        if !(body.can_process() && from.is_finite() && from.determinant().is_normal()) {
            return None;
        }
        let hit = &*self.hit.get_or_insert_with(KinematicCollision2D::new_gd);
        let slanted = way / way.dot(down);
        let ways = [slanted, down]
            .into_iter()
            .skip(usize::from(slanted == down || slanted.length() > 4.0));
        let mut landings = ways.filter_map(|way| {
            let hits = body
                .test_move_ex(from, narrow(way * most))
                .collision(hit)
                .done();
            let is_floor = hits && wide(hit.get_normal()).dot(down) < -FLAT;
            is_floor.then(|| wide(hit.get_travel()).dot(down).max(0.0))
        });
        Some(landings.next().unwrap_or(most))
    }
}

//! The rectangle or the outline of the node in `bounds`.

use super::body_2d::{box_round, shapes_box};
use super::footprint::{Footprint, is_same};
use super::node_ref::Resolved;
use super::tile_extent::TileExtent;
use super::warnings::Warnings;
use crate::convert::number_of;
use crate::read::footprint::TOO_MANY_POINTS;
use crate::read::own_parts::Carried;
use crate::write::click_through::let_clicks_through;
use followcam_core::camera_2d::snapshot::Bounds;
use followcam_core::geometry::shape::Flaw;
use godot::classes::collision_polygon_2d::BuildMode;
use godot::classes::{
    CanvasItem, CollisionPolygon2D, CollisionShape2D, Control, MeshInstance2D, PhysicsBody2D,
    Polygon2D, Sprite2D, TileMapLayer,
};
use godot::prelude::*;

enum Kind {
    Tiles(Gd<TileMapLayer>, TileExtent),
    Control(Gd<Control>),
    /// With whether it is solid.
    Collision(Gd<CollisionShape2D>, bool),
    Sprite(Gd<Sprite2D>),
    Polygon(Gd<Polygon2D>),
    CollisionPolygon(Gd<CollisionPolygon2D>),
    /// One that is filled ground, so the target is never inside its outline.
    Ground(Gd<CollisionPolygon2D>),
    Body(Gd<PhysicsBody2D>),
    Mesh(Gd<MeshInstance2D>),
    Unsupported,
}

/// In the node's own space.
enum Form {
    Rect(Rect2),
    /// The points, how many of them are the outline, and an offset.
    Polygon(PackedVector2Array, usize, Vector2),
}

#[derive(Default)]
pub struct BoundsReader {
    pub own_parts: Carried,
    /// Counts the changes to a polygon's points.
    edition: u32,
    node: Resolved<Node>,
    kind: Option<Kind>,
    known: Option<(Form, Footprint)>,
    /// The node's transform in the world and in its parent when it last moved.
    transforms: [Transform2D; 2],
    is_interpolated: bool,
}

impl BoundsReader {
    /// Call before a cut, which often comes with a newly painted level.
    pub fn wake(&mut self) {
        if let Some(Kind::Tiles(_, extent)) = &mut self.kind {
            extent.wake();
        }
    }

    pub fn read(
        &mut self,
        id: Option<InstanceId>,
        margin: f64,
        frame: u64,
        warnings: &mut Warnings,
    ) -> Option<Bounds> {
        if self.node.point_at(id) {
            (self.kind, self.known) = (None, None);
        }
        let node = self.node.get().filter(|node| node.is_inside_tree())?;
        self.own_parts.refuse("bounds", node, warnings)?;
        let kind = self.kind.get_or_insert_with(|| Kind::of(node.clone()));
        let is_solid = kind.is_solid();
        let Some((form, item)) = kind.measure(frame) else {
            let advice = "is a kind of node that has no shape, so it is ignored. Assign a TileMapLayer, \
                a Control such as ReferenceRect, a CollisionShape2D, a Sprite2D, a Polygon2D, a \
                CollisionPolygon2D, a MeshInstance2D or a physics body.";
            warnings.report("bounds", advice);
            return None;
        };
        let is_reshaped = self.known.take_if(|(known, _)| !known.is(&form)).is_some();
        self.edition = self
            .edition
            .wrapping_add((is_reshaped && matches!(form, Form::Polygon(..))).into());
        let (_, footprint) = self.known.get_or_insert_with(|| {
            let footprint = form.footprint();
            (form, footprint)
        });
        let transform = item.get_global_transform();
        if is_reshaped || transform != self.transforms[0] {
            let [_, was] =
                std::mem::replace(&mut self.transforms, [transform, item.get_transform()]);
            self.is_interpolated = !is_reshaped && is_interpolated(item, was == self.transforms[1]);
        }

        let patch = footprint.place(transform, margin);
        match footprint.flaw {
            Some(Flaw::SelfCrossing) => warnings.report_of("bounds", node, "has an outline that crosses itself, so the box around it is used. Move its points until no two sides cross."),
            Some(Flaw::Empty) => warnings.report_of("bounds", node, "has an outline that has no area, so it is ignored. Give it three points that are not in a line."),
            Some(Flaw::TooManyPoints) => warnings.report_of("bounds", node, TOO_MANY_POINTS),
            // In a game, a level's tiles may be about to be painted.
            None if patch.is_none() && godot::init::is_editor_hint() => {
                warnings.report("bounds", "has no area, so it is ignored. Give that node tiles, a size, a shape or a texture.");
            }
            None => {}
        }
        Some(Bounds {
            id: number_of(id?),
            patch: patch?,
            edition: self.edition,
            is_interpolated: self.is_interpolated,
            is_solid,
        })
    }
}

/// Whether the renderer spreads the node's last move over a tick. A Control is not interpolated
/// itself, but a ship that it `was_carried` by is.
fn is_interpolated(item: &CanvasItem, was_carried: bool) -> bool {
    let ancestors = || std::iter::successors(item.get_parent(), |node| node.get_parent());
    let carrier = || ancestors().find_map(|node| node.try_cast::<Node2D>().ok());
    item.is_physics_interpolated_and_enabled()
        || was_carried && carrier().is_some_and(|node| node.is_physics_interpolated_and_enabled())
}

impl Kind {
    fn of(node: Gd<Node>) -> Self {
        let body = node
            .get_parent()
            .and_then(|it| it.try_cast::<PhysicsBody2D>().ok());
        let blocks = body.is_some_and(|body| body.get_collision_layer() != 0);
        match_class! { node,
            layer @ TileMapLayer => Self::Tiles(layer, TileExtent::default()),
            mut control @ Control => {
                let_clicks_through(&mut control);
                Self::Control(control)
            },
            collision @ CollisionShape2D => {
                let is_solid = blocks && !collision.is_disabled();
                Self::Collision(collision, is_solid)
            },
            sprite @ Sprite2D => Self::Sprite(sprite),
            polygon @ Polygon2D => Self::Polygon(polygon),
            polygon @ CollisionPolygon2D => match polygon.get_build_mode() {
                BuildMode::SOLIDS if blocks && !polygon.is_disabled() => Self::Ground(polygon),
                _ => Self::CollisionPolygon(polygon),
            },
            body @ PhysicsBody2D => Self::Body(body),
            mesh @ MeshInstance2D => Self::Mesh(mesh),
            _ => Self::Unsupported,
        }
    }

    /// Whether it is the level itself, rather than a line drawn round it.
    fn is_solid(&self) -> bool {
        matches!(
            self,
            Self::Tiles(..)
                | Self::Collision(_, true)
                | Self::Ground(_)
                | Self::Body(_)
                | Self::Mesh(_)
        )
    }

    fn measure(&mut self, frame: u64) -> Option<(Form, &CanvasItem)> {
        let rect = |rect: Option<Rect2>| Form::Rect(rect.unwrap_or_default());
        Some(match self {
            Self::Tiles(layer, extent) => (rect(extent.read(layer, frame)), layer),
            Self::Control(control) => (
                Form::Rect(Rect2::new(Vector2::ZERO, control.get_size())),
                control,
            ),
            Self::Collision(node, _) => {
                (rect(node.get_shape().map(|shape| shape.get_rect())), node)
            }
            Self::Sprite(sprite) => (
                rect(sprite.get_texture().map(|_| sprite.get_rect())),
                sprite,
            ),
            Self::Polygon(node) => {
                let (points, inner) = (node.get_polygon(), node.get_internal_vertex_count());
                let count = points.len().saturating_sub(inner.try_into().unwrap_or(0));
                (Form::Polygon(points, count, node.get_offset()), node)
            }
            Self::CollisionPolygon(node) => {
                let points = node.get_polygon();
                let count = points.len();
                (Form::Polygon(points, count, Vector2::ZERO), node)
            }
            Self::Ground(node) => (rect(box_round(&node.get_polygon())), node),
            Self::Body(body) => (rect(shapes_box(body)), body),
            Self::Mesh(node) => {
                let flat = |point: Vector3| Vector2::new(point.x, point.y);
                let aabb = node.get_mesh().map(|mesh| mesh.get_aabb());
                (
                    rect(aabb.map(|it| Rect2::new(flat(it.position), flat(it.size)))),
                    node,
                )
            }
            Self::Unsupported => return None,
        })
    }
}

impl Form {
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rect(a), Self::Rect(b)) => a == b,
            (Self::Polygon(a, count, offset), Self::Polygon(b, same_count, same_offset)) => {
                is_same(a, b) && count == same_count && offset == same_offset
            }
            _ => false,
        }
    }

    fn footprint(&self) -> Footprint {
        match self {
            Self::Rect(rect) => Footprint::of_rect(*rect),
            Self::Polygon(points, count, offset) => {
                let points = Vec::from_iter(
                    points.as_slice()[..*count]
                        .iter()
                        .map(|point| *point + *offset),
                );
                Footprint::of_outline(&points, Rect2::default())
            }
        }
    }
}

//! Between Godot's single precision and the core's double precision.

use followcam_core::geometry::rect::Rect;
use glam::{DVec2, DVec3};
use godot::prelude::*;

/// Beyond this a number is a mistake, and products of such numbers overflow single precision.
pub const HUGE: f64 = 1e12;

pub fn wide(vector: Vector2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}

pub fn narrow(vector: DVec2) -> Vector2 {
    Vector2::new(vector.x as real, vector.y as real)
}

pub fn wide_3d(vector: Vector3) -> DVec3 {
    DVec3::new(vector.x.into(), vector.y.into(), vector.z.into())
}

pub fn narrow_3d(vector: DVec3) -> Vector3 {
    Vector3::new(vector.x as real, vector.y as real, vector.z as real)
}

/// `None` for NaN, infinite and absurd values.
pub fn usable(vector: Vector2) -> Option<DVec2> {
    Some(wide(vector)).filter(|point| point.abs().cmplt(DVec2::splat(HUGE)).all())
}

pub fn usable_3d(vector: Vector3) -> Option<DVec3> {
    Some(wide_3d(vector)).filter(|point| point.abs().cmplt(DVec3::splat(HUGE)).all())
}

/// The box round a node's own rectangle, in the world. `None` if it has no area.
pub fn placed(local: Rect2, transform: Transform2D) -> Option<Rect> {
    let local = Rect::at(usable(local.position)?).including(usable(local.end())?);
    let [a, b, c, d] = local
        .corners()
        .map(|corner| usable(transform * narrow(corner)));
    Rect::enclosing([a?, b?, c?, d?]).filter(|rect| rect.size().min_element() > 0.0)
}

pub fn narrow_rect(rect: Rect) -> Rect2 {
    Rect2::new(narrow(rect.min), narrow(rect.size()))
}

/// Core knows nodes by number.
pub fn number_of(id: InstanceId) -> u64 {
    id.to_i64().cast_unsigned()
}

pub fn id_numbered(number: u64) -> Option<InstanceId> {
    InstanceId::try_from_i64(number.cast_signed())
}

pub fn node_numbered<T: GodotClass>(number: u64) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id_numbered(number)?).ok()
}

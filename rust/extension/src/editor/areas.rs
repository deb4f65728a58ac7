//! What the editor shows and checks of a region or a zone.

use crate::read::warnings::Warnings;
use godot::classes::{Camera2D, CanvasLayer, Geometry2D};
use godot::prelude::*;

/// The corners of its outline, or else of its rectangle.
pub fn corners(size: Vector2, outline: &PackedVector2Array) -> PackedVector2Array {
    match outline.is_empty() {
        true => [
            Vector2::ZERO,
            Vector2::new(size.x, 0.0),
            size,
            Vector2::new(0.0, size.y),
        ]
        .into(),
        false => outline.clone(),
    }
}

pub fn draw(area: &mut Node2D, mut corners: PackedVector2Array, color: Color) {
    if corners.len() < 2 || !corners.as_slice().iter().all(|corner| corner.is_finite()) {
        return;
    }
    // The engine logs an error for a polygon that it cannot fill.
    if !Geometry2D::singleton()
        .triangulate_polygon(&corners)
        .is_empty()
    {
        area.draw_colored_polygon(&corners, color.with_alpha(0.06));
    }
    corners.push(corners[0]);
    area.draw_polyline(&corners, color);
}

/// `class` names the node in a warning. An outline turns with its node, and a rectangle does not.
pub fn check_placement(
    area: &Node2D,
    class: &'static str,
    has_outline: bool,
    warnings: &mut Warnings,
) {
    let ancestors = std::iter::successors(area.get_parent(), |node| node.get_parent());
    let mut ancestors = ancestors.take_while(|node| node.is_part_of_edited_scene());
    let is_off_level = |node: Gd<Node>| {
        let not_camera = node.try_cast::<Camera2D>().err();
        not_camera.is_none_or(|node| node.try_cast::<CanvasLayer>().is_ok())
    };
    if ancestors.any(is_off_level) {
        let advice = "is under a camera or a CanvasLayer, so it moves with the screen. Move \
            it into the level.";
        warnings.report(class, advice);
    }
    let Transform2D { a, b, .. } = area.get_global_transform();
    let is_upright = a.y.abs().max(b.x.abs()).min(a.x.abs().max(b.y.abs())) <= 1e-4;
    if !(is_upright || has_outline) {
        let advice = "is not 0, here or on a parent, so the unrotated box around it is used. \
            Set it to 0, or use an `outline`.";
        warnings.report("rotation", advice);
    }
}

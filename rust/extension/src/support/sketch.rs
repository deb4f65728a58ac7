//! Gizmo lines in world coordinates, drawn on top of the level.

use super::convert::narrow;
use followcam_core::lens::rotated;
use followcam_core::rect::Rect;
use glam::DVec2;
use godot::classes::{CanvasItem, RenderingServer};
use godot::prelude::*;

pub const ROOM: Color = Color::from_rgba(0.4, 0.8, 1.0, 0.9);
pub const LEAN: Color = Color::from_rgba(0.45, 1.0, 0.55, 0.9);
pub const REPEL: Color = Color::from_rgba(1.0, 0.45, 0.45, 0.9);
pub const FRAMING: Color = Color::from_rgba(0.75, 0.6, 1.0, 0.9);
pub const BOUNDS: Color = Color::from_rgba(1.0, 0.6, 0.2, 0.9);
pub const MARGIN: Color = Color::from_rgba(1.0, 1.0, 1.0, 0.5);
pub const GOAL: Color = Color::from_rgba(1.0, 0.9, 0.3, 1.0);

/// The same colour, for the outer one of a pair of shapes.
pub fn faint(color: Color) -> Color {
    color.with_alpha(color.a * 0.55)
}

#[derive(Default, PartialEq)]
pub struct Sketch {
    strokes: Vec<(Color, Vec<DVec2>)>,
}

impl Sketch {
    pub fn line(&mut self, from: DVec2, to: DVec2, color: Color) {
        self.strokes.push((color, vec![from, to]));
    }

    pub fn cross(&mut self, centre: DVec2, reach: f64, color: Color) {
        for arm in [DVec2::X * reach, DVec2::Y * reach] {
            self.line(centre - arm, centre + arm, color);
        }
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.outline(rect.corners(), color);
    }

    pub fn view(&mut self, centre: DVec2, size: DVec2, angle: f64, color: Color) {
        let corners = Rect::around(DVec2::ZERO, size / 2.0).corners();
        self.outline(corners.map(|corner| centre + rotated(corner, angle)), color);
    }

    pub fn ring(&mut self, centre: DVec2, radii: DVec2, color: Color) {
        const SIDES: usize = 48;
        let point = |i| DVec2::from_angle(i as f64 * std::f64::consts::TAU / SIDES as f64);
        self.outline::<SIDES>(std::array::from_fn(|i| centre + point(i) * radii), color);
    }

    fn outline<const N: usize>(&mut self, points: [DVec2; N], color: Color) {
        let closed = points.into_iter().chain([points[0]]);
        self.strokes.push((color, closed.collect()));
    }
}

/// A canvas item of its own, so that it is above the level wherever its node is in the tree, and
/// leaves the node's `_draw` to the user.
#[derive(Default)]
pub struct Overlay {
    item: Option<Rid>,
    shown: Sketch,
}

impl Overlay {
    /// Redraws only on a change, so that an idle editor stays idle.
    pub fn show(&mut self, node: &CanvasItem, sketch: Sketch) {
        if !node.is_visible_in_tree() {
            return self.clear();
        }
        if sketch == self.shown {
            return;
        }
        let mut server = RenderingServer::singleton();
        let item = *self.item.get_or_insert_with(|| server.canvas_item_create());
        server.canvas_item_set_parent(item, node.get_canvas());
        server.canvas_item_set_z_index(item, RenderingServer::CANVAS_ITEM_Z_MAX);
        server.canvas_item_clear(item);
        for (color, points) in &sketch.strokes {
            let points = points.iter().copied().map(narrow).collect();
            server.canvas_item_add_polyline(item, &points, &PackedColorArray::from([*color]));
        }
        self.shown = sketch;
    }

    /// Call when the node leaves the tree.
    pub fn clear(&mut self) {
        if let Some(item) = self.item.take() {
            RenderingServer::singleton().free_rid(item);
            self.shown = Sketch::default();
        }
    }
}

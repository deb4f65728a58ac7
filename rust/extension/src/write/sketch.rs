//! Gizmo lines in world coordinates, drawn on top of the level.

use crate::convert::narrow;
use followcam_core::camera_2d::techniques::poi::Field;
use followcam_core::geometry::angle::rotated;
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::classes::{CanvasItem, RenderingServer, Viewport};
use godot::prelude::*;

pub const ROOM: Color = Color::from_rgba(0.4, 0.8, 1.0, 0.9);
pub const LEAN: Color = Color::from_rgba(0.45, 1.0, 0.55, 0.9);
pub const REPEL: Color = Color::from_rgba(1.0, 0.45, 0.45, 0.9);
pub const FRAMING: Color = Color::from_rgba(0.75, 0.6, 1.0, 0.9);
pub const BOUNDS: Color = Color::from_rgba(1.0, 0.6, 0.2, 0.9);
pub const ZONE: Color = Color::from_rgba(1.0, 0.5, 0.8, 0.9);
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

    pub fn path(&mut self, points: Vec<DVec2>, color: Color) {
        self.strokes.push((color, points));
    }

    pub fn patch(&mut self, patch: &Patch, color: Color) {
        for mut ring in patch.rings() {
            ring.push(ring[0]);
            self.path(ring, color);
        }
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

    /// The two reaches of a point of interest.
    pub fn field(&mut self, position: DVec2, field: Field) {
        let color = if field.pull < 0.0 { REPEL } else { LEAN };
        self.ring(position, DVec2::splat(field.near), color);
        self.ring(position, DVec2::splat(field.far), faint(color));
    }

    fn outline<const N: usize>(&mut self, points: [DVec2; N], color: Color) {
        let closed = points.into_iter().chain([points[0]]);
        self.strokes.push((color, closed.collect()));
    }
}

/// A canvas of its own, so that it is above the level, leaves the node's `_draw` to the user, and
/// stays out of the other half of a split screen.
#[derive(Default)]
pub struct Overlay {
    layer: Option<Layer>,
    shown: (Sketch, Transform2D),
}

struct Layer {
    viewport: Rid,
    canvas: Rid,
    item: Rid,
}

impl Overlay {
    /// Redraws only on a change, so that an idle editor stays idle.
    pub fn show(&mut self, node: &CanvasItem, viewport: &Viewport, sketch: Sketch) {
        let to_viewport = viewport.get_canvas_transform();
        let wanted = (sketch, viewport.get_final_transform() * to_viewport);
        let pixel = wanted.1.a.length().recip();
        if !node.is_visible_in_tree() || !pixel.is_normal() {
            return self.clear();
        }
        if wanted == self.shown {
            return;
        }
        let viewport = viewport.get_viewport_rid();
        if self
            .layer
            .as_ref()
            .is_some_and(|layer| layer.viewport != viewport)
        {
            self.clear();
        }
        let layer = self.layer.get_or_insert_with(|| Layer::on(viewport));
        let mut server = RenderingServer::singleton();
        server.viewport_set_canvas_transform(viewport, layer.canvas, to_viewport);
        server.canvas_item_clear(layer.item);
        for (color, points) in &wanted.0.strokes {
            let points = points.iter().copied().map(narrow).collect();
            // The dark edge keeps a pale line visible on sky and grass. Whole widths are even on all sides.
            for (color, width) in [
                (Color::BLACK.with_alpha(color.a * 0.45), 4.0),
                (*color, 2.0),
            ] {
                let colors = PackedColorArray::from([color]);
                let line = server.canvas_item_add_polyline_ex(layer.item, &points, &colors);
                line.width(width * pixel).done();
            }
        }
        self.shown = wanted;
    }

    pub fn is_shown(&self) -> bool {
        self.layer.is_some()
    }

    /// Call when the node leaves the tree.
    pub fn clear(&mut self) {
        if let Some(layer) = self.layer.take() {
            RenderingServer::singleton().free_rid(layer.item);
            RenderingServer::singleton().free_rid(layer.canvas);
            self.shown = Default::default();
        }
    }
}

impl Layer {
    fn on(viewport: Rid) -> Self {
        let mut server = RenderingServer::singleton();
        let (canvas, item) = (server.canvas_create(), server.canvas_item_create());
        server.canvas_item_set_parent(item, canvas);
        server.viewport_attach_canvas(viewport, canvas);
        // Over the world, and under the CanvasLayers of a game's interface.
        server.viewport_set_canvas_stacking(viewport, canvas, 0, i32::MAX);
        Self {
            viewport,
            canvas,
            item,
        }
    }
}

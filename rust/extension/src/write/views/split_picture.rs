//! Draws a split screen's panes, and the lines between them.

use super::item::Item;
use crate::convert::narrow;
use crate::read::screen_area::ScreenArea;
use followcam_core::views::split::{Divider, Pane};
use glam::DVec2;
use godot::classes::{CanvasLayer, Control, RenderingServer, Viewport};
use godot::prelude::*;

pub struct SplitPicture {
    item: Item,
    /// Outside a CanvasLayer the view is part of the world, and would be drawn in its own panes.
    own_canvas: Option<Rid>,
}

/// From the split screen's points to rendered pixels.
#[derive(Clone, Copy)]
pub struct Projection<'a> {
    pub area: &'a ScreenArea,
    pub view: DVec2,
}

impl Projection<'_> {
    /// From 0 to 1 across the area.
    fn share(self, point: DVec2) -> DVec2 {
        point / self.view + 0.5
    }

    fn pixel(self, point: DVec2) -> DVec2 {
        self.area.pixels.min + self.share(point) * self.area.pixels.size()
    }
}

/// The CanvasLayer that an item is drawn on, if that is over the world.
pub fn layer_over_world(view: &Control) -> Option<Gd<CanvasLayer>> {
    view.get_canvas_layer_node()
        .filter(|layer| layer.get_layer() > 0)
}

impl SplitPicture {
    pub fn on(view: &Control, outer: &Viewport) -> Self {
        let own_canvas = layer_over_world(view).is_none().then(|| {
            let mut server = RenderingServer::singleton();
            let canvas = server.canvas_create();
            server.viewport_attach_canvas(outer.get_viewport_rid(), canvas);
            // Over the world, and under gizmos and the CanvasLayers of a game's interface.
            server.viewport_set_canvas_stacking(outer.get_viewport_rid(), canvas, 0, i32::MAX - 1);
            canvas
        });
        Self {
            item: Item::under(own_canvas.unwrap_or(view.get_canvas_item()), -1),
            own_canvas,
        }
    }

    pub fn start(&self, view: &Control, area: &ScreenArea) {
        let to_pixels = match self.own_canvas {
            Some(_) => area.from_viewport,
            None => area.from_viewport * view.get_global_transform_with_canvas(),
        };
        match to_pixels.determinant().is_normal() {
            true => self.item.start(to_pixels.affine_inverse()),
            false => self.item.clear(),
        }
    }

    pub fn add_pane(&self, pane: &Pane, texture: Rid, to: Projection) {
        let shares = pane.cell.iter().map(|point| narrow(to.share(*point)));
        let pixels = pane.cell.iter().map(|point| to.pixel(*point));
        self.add_fan(pixels, Color::WHITE, Some((texture, shares.collect())));
    }

    /// Covers what a pane has of the world beyond the bounds.
    pub fn add_mask(&self, pane: &Pane, color: Color, to: Projection) {
        for part in &pane.beyond_bounds {
            self.add_fan(part.iter().map(|point| to.pixel(*point)), color, None);
        }
    }

    /// `width` is in the viewport's pixels.
    pub fn add_divider(&self, divider: &Divider, width: f64, color: Color, to: Projection) {
        let [from, until] = divider.ends.map(|end| to.pixel(end));
        let width = width * to.area.density().min_element() * divider.opening;
        let along = (until - from).normalize_or_zero() * width / 2.0;
        // Longer by its width, to fill the joints and to reach a slanted edge.
        let (from, until, across) = (from - along, until + along, along.perp());
        let corners = [from - across, until - across, until + across, from + across];
        let inside = corners.map(|corner| to.area.pixels.nearest(corner));
        self.add_fan(inside.into_iter(), color, None);
    }

    /// Triangles, because Godot logs an error for a polygon that is too thin to triangulate.
    fn add_fan(
        &self,
        corners: impl Iterator<Item = DVec2>,
        color: Color,
        texture: Option<(Rid, PackedVector2Array)>,
    ) {
        let points: PackedVector2Array = corners.map(narrow).collect();
        let triangles = (2..points.len() as i32).flat_map(|last| [0, last - 1, last]);
        let indices: PackedInt32Array = triangles.collect();
        if indices.is_empty() {
            return;
        }
        let (texture, uvs) = texture.unwrap_or((Rid::Invalid, PackedVector2Array::new()));
        let colors = PackedColorArray::from([color]);
        RenderingServer::singleton()
            .canvas_item_add_triangle_array_ex(self.item.rid(), &indices, &points, &colors)
            .uvs(&uvs)
            .texture(texture)
            .done();
    }
}

impl Drop for SplitPicture {
    fn drop(&mut self) {
        if let Some(canvas) = self.own_canvas {
            RenderingServer::singleton().free_rid(canvas);
        }
    }
}

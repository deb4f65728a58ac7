//! Draws a split screen's panes, and the lines between them.

use super::item::Item;
use crate::convert::narrow;
use crate::read::screen_area::ScreenArea;
use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::classes::{CanvasLayer, Control, RenderingServer, Viewport};
use godot::prelude::*;

pub struct SplitPicture {
    item: Item,
    /// Outside a CanvasLayer the view is part of the world, and would be drawn in its own panes.
    own_canvas: Option<Rid>,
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

    /// `cell` is in rendered pixels, and the texture covers `area`.
    pub fn add_pane(&self, cell: &[DVec2], texture: Rid, area: Rect) {
        let shares = cell
            .iter()
            .map(|point| narrow((point - area.min) / area.size()));
        self.add_fan(
            cell.iter().copied(),
            Color::WHITE,
            Some((texture, shares.collect())),
        );
    }

    /// Covers a convex part of the screen.
    pub fn add_mask(&self, corners: impl Iterator<Item = DVec2>, color: Color) {
        self.add_fan(corners, color, None);
    }

    /// `width` is in the viewport's pixels.
    pub fn add_divider(
        &self,
        [from, until]: [DVec2; 2],
        width: f64,
        color: Color,
        area: &ScreenArea,
    ) {
        let width = width * area.density().min_element();
        let along = (until - from).normalize_or_zero() * width / 2.0;
        // Longer by its width, to fill the joints and to reach a slanted edge.
        let (from, until, across) = (from - along, until + along, along.perp());
        let corners = [from - across, until - across, until + across, from + across];
        let inside = corners.map(|corner| area.pixels.nearest(corner));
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

//! A viewport that draws a split screen's world for one pane.

use crate::convert::narrow;
use crate::read::screen_area::ScreenArea;
use godot::classes::node::InternalMode;
use godot::classes::sub_viewport::UpdateMode;
use godot::classes::{CanvasLayer, RenderingServer, SubViewport, Viewport};
use godot::prelude::*;

/// No graphics card is sure to have larger textures.
pub const LONGEST_SIDE: f64 = 8192.0;

pub struct PaneViewport {
    node: Gd<SubViewport>,
    /// The CanvasLayers that it draws too, while it is open.
    backdrops: Option<Vec<Gd<CanvasLayer>>>,
}

impl PaneViewport {
    pub fn under(view: &mut Node) -> Self {
        let mut node = SubViewport::new_alloc();
        node.set_disable_3d(true);
        node.set_disable_input(true);
        node.set_update_mode(UpdateMode::DISABLED);
        view.add_child_ex(&node).internal(InternalMode::BACK).done();
        Self {
            node,
            backdrops: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.node.is_instance_valid() && self.node.is_inside_tree()
    }

    pub fn if_open(&self) -> Option<&Gd<SubViewport>> {
        (self.backdrops.is_some() && self.is_alive()).then_some(&self.node)
    }

    pub fn texture(&self) -> Rid {
        RenderingServer::singleton().viewport_get_texture(self.node.get_viewport_rid())
    }

    /// Draws what `outer` would draw in `area` if `canvas` were its canvas transform.
    pub fn show(
        &mut self,
        outer: &Gd<Viewport>,
        area: &ScreenArea,
        canvas: Transform2D,
        layers: &[Gd<CanvasLayer>],
    ) {
        if self.backdrops.is_none() {
            self.open(outer);
        }
        self.share_layers(layers);
        let size = area.pixels.size().map(|side| side.min(LONGEST_SIDE));
        let to_texture = (area.from_viewport)
            .translated(-narrow(area.pixels.min))
            .scaled(narrow(size / area.pixels.size()));
        self.node.set_size(narrow(size).to_vector2i());
        self.node.set_global_canvas_transform(to_texture);
        self.node.set_canvas_transform(canvas);

        let (mut server, own) = (RenderingServer::singleton(), self.node.get_viewport_rid());
        for layer in self.backdrops.iter().flatten() {
            if layer.is_instance_valid() {
                server.viewport_set_canvas_transform(
                    own,
                    layer.get_canvas(),
                    layer.get_transform(),
                );
            }
        }
    }

    fn open(&mut self, outer: &Gd<Viewport>) {
        let node = &mut self.node;
        node.set_world_2d(outer.find_world_2d().as_ref());
        node.set_default_canvas_item_texture_filter(outer.get_default_canvas_item_texture_filter());
        node.set_default_canvas_item_texture_repeat(outer.get_default_canvas_item_texture_repeat());
        node.set_snap_2d_transforms_to_pixel(outer.is_snap_2d_transforms_to_pixel_enabled());
        node.set_snap_2d_vertices_to_pixel(outer.is_snap_2d_vertices_to_pixel_enabled());
        node.set_canvas_cull_mask(outer.get_canvas_cull_mask());
        node.set_msaa_2d(outer.get_msaa_2d());
        node.set_use_hdr_2d(outer.is_using_hdr_2d());
        node.set_as_audio_listener_2d(outer.is_audio_listener_2d());
        node.set_update_mode(UpdateMode::ALWAYS);
    }

    /// A CanvasLayer belongs to one viewport, so a sky would be missing from all others.
    fn share_layers(&mut self, layers: &[Gd<CanvasLayer>]) {
        let (mut server, own) = (RenderingServer::singleton(), self.node.get_viewport_rid());
        let before = self.backdrops.replace(layers.to_vec()).unwrap_or_default();
        let before = Vec::from_iter(before.into_iter().filter(Gd::is_instance_valid));
        for layer in before.iter().filter(|it| !layers.contains(it)) {
            server.viewport_remove_canvas(own, layer.get_canvas());
        }
        for layer in layers {
            if !before.contains(layer) {
                server.viewport_attach_canvas(own, layer.get_canvas());
            }
            server.viewport_set_canvas_stacking(
                own,
                layer.get_canvas(),
                layer.get_layer(),
                layer.get_index(),
            );
        }
    }

    /// It costs nothing until it is shown again.
    pub fn close(&mut self) {
        if self.backdrops.is_some() && self.node.is_instance_valid() {
            self.share_layers(&[]);
            self.node.set_update_mode(UpdateMode::DISABLED);
            self.node.set_as_audio_listener_2d(false);
        }
        self.backdrops = None;
    }
}

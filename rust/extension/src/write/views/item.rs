//! A canvas item that is no node.

use godot::classes::RenderingServer;
use godot::classes::rendering_server::CanvasItemTextureFilter;
use godot::prelude::*;

/// Freed when dropped.
pub struct Item(Rid);

impl Item {
    /// `parent` is an item or a canvas, and `order` its place among that one's children.
    pub fn under(parent: Rid, order: i32) -> Self {
        let mut server = RenderingServer::singleton();
        let item = server.canvas_item_create();
        server.canvas_item_set_parent(item, parent);
        server.canvas_item_set_draw_index(item, order);
        server.canvas_item_set_interpolated(item, false);
        server.canvas_item_set_use_parent_material(item, true);
        server.canvas_item_set_default_texture_filter(item, CanvasItemTextureFilter::NEAREST);
        // The picture has been lit already.
        server.canvas_item_set_light_mask(item, 0);
        Self(item)
    }

    pub fn rid(&self) -> Rid {
        self.0
    }

    pub fn clear(&self) {
        RenderingServer::singleton().canvas_item_clear(self.0);
    }

    /// Starts a new drawing. The transform is a command, because a viewport that snaps would round
    /// the item's own.
    pub fn start(&self, to_item: Transform2D) {
        self.clear();
        RenderingServer::singleton().canvas_item_add_set_transform(self.0, to_item);
    }
}

impl Drop for Item {
    fn drop(&mut self) {
        RenderingServer::singleton().free_rid(self.0);
    }
}

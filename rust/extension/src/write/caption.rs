//! Text in the corner of the screen, for `debug_draw`.

use godot::classes::{RenderingServer, ThemeDb, Viewport};
use godot::prelude::*;

#[derive(Default)]
pub struct Caption {
    /// Its canvas and its item, and the text that they have.
    shown: Option<([Rid; 2], String)>,
}

impl Caption {
    /// `None` takes it away.
    pub fn show(&mut self, text: Option<(&Viewport, String)>) {
        let mut server = RenderingServer::singleton();
        if self.shown.as_ref().map(|it| &it.1) == text.as_ref().map(|it| &it.1) {
            return;
        }
        self.shown
            .take()
            .into_iter()
            .flat_map(|it| it.0)
            .rev()
            .for_each(|it| server.free_rid(it));
        let (Some((viewport, text)), Some(font)) = (text, ThemeDb::singleton().get_fallback_font())
        else {
            return;
        };
        let (canvas, item) = (server.canvas_create(), server.canvas_item_create());
        server.canvas_item_set_parent(item, canvas);
        server.viewport_attach_canvas(viewport.get_viewport_rid(), canvas);
        server.viewport_set_canvas_stacking(viewport.get_viewport_rid(), canvas, i32::MAX, 0);
        let screen = viewport.get_visible_rect().size;
        // Each size of a font takes memory for good, so a large screen scales the larger of two.
        let (size, scale) = if screen.y < 400.0 {
            (8.0, 1.0)
        } else {
            (16.0, (screen.y / 640.0).max(1.0))
        };
        server.canvas_item_set_transform(item, Transform2D::IDENTITY.scaled(Vector2::splat(scale)));
        let (plain, lines) = (text.replace('`', ""), text.lines().count() as real);
        let at = Vector2::new(size / 2.0, screen.y / scale - size * (1.4 * lines - 0.7));
        font.draw_multiline_string_outline_ex(item, at, &plain)
            .font_size(size as i32)
            .size(4)
            .modulate(Color::BLACK)
            .done();
        font.draw_multiline_string_ex(item, at, &plain)
            .font_size(size as i32)
            .done();
        self.shown = Some(([canvas, item], text));
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }
}

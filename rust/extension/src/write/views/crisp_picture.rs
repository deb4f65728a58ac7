//! Draws a crisp view's game, and the parallax layers behind and in front of it.

use super::item::Item;
use crate::convert::{narrow, narrow_rect, usable, wide};
use crate::read::classes::FOR_VIEWS;
use followcam_core::views::crisp::{BORDER, Fit};
use glam::DVec2;
use godot::classes::{Control, RenderingServer, Shader, ShaderMaterial, SubViewport};
use godot::prelude::*;

pub struct CrispPicture {
    game: Item,
    /// They hold the layers that come before and after the game in the tree.
    stages: [Item; 2],
    /// Clips them to the picture.
    frame: Item,
    /// Made when the game is first transparent.
    straight_alpha: Option<Gd<ShaderMaterial>>,
}

impl CrispPicture {
    pub fn on(view: &Control) -> Self {
        // Under the view's children.
        let frame = Item::under(view.get_canvas_item(), -1);
        Self {
            game: Item::under(frame.rid(), 1),
            stages: [0, 2].map(|order| Item::under(frame.rid(), order)),
            frame,
            straight_alpha: None,
        }
    }

    pub fn clear(&self) {
        self.game.clear();
    }

    /// Keeps what is translucent in a transparent game from coming out dark. A material that the
    /// user has put on the view comes first.
    pub fn choose_material(&mut self, view: &Control, game: &SubViewport) {
        let (mut server, item) = (RenderingServer::singleton(), self.game.rid());
        let is_needed = game.has_transparent_background()
            && view.get_material().is_none()
            && FOR_VIEWS.are_met();
        server.canvas_item_set_use_parent_material(item, !is_needed);
        if is_needed && self.straight_alpha.is_none() {
            let (mut shader, mut material) = (Shader::new_gd(), ShaderMaterial::new_gd());
            shader.set_code(include_str!("straight_alpha.gdshader"));
            material.set_shader(&shader);
            server.canvas_item_set_material(item, material.get_rid());
            self.straight_alpha = Some(material);
        }
    }

    /// `to_view` takes the fit's pixels to the view's own coordinates.
    pub fn draw(&self, game: &SubViewport, fit: Fit, to_view: Transform2D) {
        let origin = usable(game.get_canvas_transform().origin).unwrap_or_default();
        let source = fit.source(origin, wide(game.get_size().to_vector2()));
        self.draw_region(game, narrow_rect(fit.shown), narrow_rect(source), to_view);
    }

    pub fn draw_region(&self, game: &SubViewport, to: Rect2, from: Rect2, to_view: Transform2D) {
        self.game.start(to_view);
        let mut server = RenderingServer::singleton();
        let texture = server.viewport_get_texture(game.get_viewport_rid());
        server
            .canvas_item_add_texture_rect_region_ex(self.game.rid(), to, texture, from)
            .clip_uv(false)
            .done();
    }

    /// Puts a Parallax2D that is outside the game's viewport where it would be inside, but with no
    /// rounding to game pixels.
    pub fn scroll(&self, layer: &mut Node2D, game: &SubViewport, fit: Fit, to_view: Transform2D) {
        let mut canvas = game.get_canvas_transform();
        let Some(origin) = usable(canvas.origin).filter(|_| canvas.determinant().is_normal())
        else {
            return;
        };
        canvas.origin = narrow(fit.shown_origin(origin) - BORDER);
        // As Camera2D tells it: the corner of a view that has the same centre and no zoom.
        let half = game.get_size().to_vector2() / 2.0 - narrow(DVec2::splat(BORDER));
        if !layer.get("ignore_camera_scroll").booleanize() {
            let corner = canvas.affine_inverse() * half - half;
            layer.set("screen_offset", &corner.to_variant());
        }
        // A texel's edge that ran through the middles of screen pixels would fall to either side.
        let on_screen = wide(canvas * layer.get_position());
        let rounding = fit.shown_origin(on_screen) - on_screen;
        let to_pixels = Transform2D::IDENTITY
            .translated(narrow(rounding))
            .scaled(Vector2::splat(fit.scale as real))
            .translated(narrow(fit.corner));

        let mut server = RenderingServer::singleton();
        let stage = &self.stages[usize::from(layer.get_index() > game.get_index())];
        server.canvas_item_set_parent(layer.get_canvas_item(), stage.rid());
        let transform = to_view * to_pixels * canvas * layer.get_transform();
        server.canvas_item_set_transform(layer.get_canvas_item(), transform);
        server.canvas_item_set_clip(self.frame.rid(), true);
        server
            .canvas_item_set_custom_rect_ex(self.frame.rid(), true)
            .rect(to_view * narrow_rect(fit.shown))
            .done();
    }
}

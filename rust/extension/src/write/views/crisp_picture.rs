//! Draws a crisp view's game, and the parallax layers behind and in front of it.

use super::item::Item;
use crate::convert::{narrow, narrow_rect, usable, wide};
use crate::read::classes::FOR_VIEWS;
use crate::read::draw_order::parent_of;
use crate::write::views::lifted::Lifted;
use followcam_core::views::crisp::{BORDER, Fit};
use glam::DVec2;
use godot::classes::CanvasItem;
use godot::classes::{Control, RenderingServer, Shader, ShaderMaterial, SubViewport};
use godot::prelude::*;

pub struct CrispPicture {
    lifted: Vec<Lifted>,
    /// The clear colour, for a game that is transparent only for the sake of its layers.
    background: Item,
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
            lifted: Vec::new(),
            background: Item::under(frame.rid(), -1),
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

    /// Takes over the drawing of these items. Each is behind the game or in front of it.
    pub fn lift(&mut self, items: Vec<(Gd<CanvasItem>, bool)>) {
        self.lifted.clear();
        self.lifted
            .extend((0..).zip(items).map(|(rank, (node, is_in_front))| {
                Lifted::new(node, self.stages[usize::from(is_in_front)].rid(), rank)
            }));
    }

    /// Puts them where they would be inside the game's viewport, but with no rounding to game pixels.
    pub fn scroll(
        &mut self,
        game: &SubViewport,
        (fit, to_view): (Fit, Transform2D),
        has_background: bool,
    ) {
        let (mut server, mut canvas) = (RenderingServer::singleton(), game.get_canvas_transform());
        self.background.start(to_view);
        let Some(origin) = usable(canvas.origin)
            .filter(|_| canvas.determinant().is_normal() && !self.lifted.is_empty())
        else {
            return;
        };
        if has_background {
            let color = server.get_default_clear_color();
            server.canvas_item_add_rect(self.background.rid(), narrow_rect(fit.shown), color);
        }
        self.stages
            .iter()
            .for_each(|stage| server.canvas_item_set_transform(stage.rid(), to_view));
        server.canvas_item_set_clip(self.frame.rid(), true);
        server
            .canvas_item_set_custom_rect_ex(self.frame.rid(), true)
            .rect(to_view * narrow_rect(fit.shown))
            .done();

        canvas.origin = narrow(fit.shown_origin(origin) - BORDER);
        // As Camera2D tells it: the corner of a view that has the same centre and no zoom.
        let half = game.get_size().to_vector2() / 2.0 - narrow(DVec2::splat(BORDER));
        let corner = canvas.affine_inverse() * half - half;
        for item in self
            .lifted
            .iter_mut()
            .filter(|it| it.node.is_instance_valid() && it.node.is_inside_tree())
        {
            let (is_in_game, node) = (game.is_ancestor_of(&item.node), &mut item.node);
            let is_parallax = node.is_class("Parallax2D");
            if is_parallax && !node.get("ignore_camera_scroll").booleanize() {
                node.set("screen_offset", &corner.to_variant());
            }
            let parent = parent_of(node)
                .filter(|_| is_in_game)
                .map_or(Transform2D::IDENTITY, |it| it.get_global_transform());
            let mut to_game = match node.get_canvas_layer_node().filter(|_| is_in_game) {
                Some(layer) if layer.is_following_viewport() => canvas * layer.get_transform(),
                Some(layer) => layer
                    .get_transform()
                    .translated(-narrow(DVec2::splat(BORDER))),
                None => canvas,
            } * parent;
            if is_parallax {
                to_game = to_game * node.get_transform();
            }
            // A texel's edge that ran through the middles of screen pixels would fall to either side.
            to_game.origin = narrow(fit.shown_origin(wide(to_game.origin)));
            item.place(
                to_game
                    .scaled(Vector2::splat(fit.scale as real))
                    .translated(narrow(fit.corner)),
                is_parallax,
            );
        }
    }
}

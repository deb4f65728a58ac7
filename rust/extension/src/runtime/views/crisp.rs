//! Keeps a crisp view's SubViewport set up, on the screen, and supplied with input.

use super::input_relay::{FollowcamInputRelay, Route};
use crate::convert::placed;
use crate::convert::{narrow, narrow_rect, wide};
use crate::read::screen_area::{ScreenArea, own_rect};
use crate::read::viewport::Upscaling;
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::runtime::views::crisp_layers::CrispLayers;
use crate::runtime::views::placement::{Placement, place};
use crate::write::views::crisp_picture::CrispPicture;
use followcam_core::views::crisp::{BORDER, Fit};
use glam::DVec2;
use godot::classes::sub_viewport::UpdateMode;
use godot::classes::viewport::DefaultCanvasItemTextureFilter;
use godot::classes::{Control, SubViewport};
use godot::prelude::*;

pub const DEFAULT_RESOLUTION: Vector2i = Vector2i::new(320, 180);
const LONGEST_SIDE: i32 = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub resolution: Vector2i,
    pub steady_target: bool,
}

#[derive(Default)]
pub struct CrispRig {
    pub warnings: Warnings,
    game: Option<Gd<SubViewport>>,
    layers: CrispLayers,
    is_shown: Option<bool>,
    picture: Option<CrispPicture>,
    /// The fit, and the transform from its pixels to the view's coordinates.
    layout: Option<(Fit, Transform2D)>,
    relay: Option<Gd<FollowcamInputRelay>>,
    route: Option<Route>,
    /// What the editor's preview shows.
    previewed: Option<(Rid, Rect2, Rect2)>,
}

impl CrispRig {
    /// Call when the view's children have changed.
    pub fn find_children(&mut self, view: &Control) {
        let children = view.get_children();
        let layers = children
            .iter_shared()
            .filter(|it| it.is_class("Parallax2D"));
        self.layers.own = layers.map(Gd::cast).collect();
        self.layers.forget();
        let game = game_of(view);
        let id = |game: &Option<Gd<SubViewport>>| game.as_ref().map(Gd::instance_id_unchecked);
        if id(&game) != id(&self.game) {
            self.release_game();
            self.game = game;
            self.game.iter_mut().for_each(prepare);
        }
        if let Some(game) = self.game.as_mut().filter(|_| !self.layers.own.is_empty()) {
            game.set_transparent_background(true);
        }
    }

    /// Gives the game its size, which its cameras need before their first step.
    pub fn size_game(&mut self, settings: Settings) -> DVec2 {
        let resolution = self.checked(settings.resolution);
        if let Some(mut game) = self.game().cloned() {
            let upscaling = Upscaling {
                border: BORDER,
                holds_target: settings.steady_target,
            };
            forget_upscaling(&game);
            let entry = (game.instance_id_unchecked(), upscaling);
            globals().upscaled.borrow_mut().push(entry);
            game.set_size(narrow(resolution + 2.0 * BORDER).to_vector2i());
        }
        resolution
    }

    pub fn lay_out(&mut self, view: &mut Gd<Control>, settings: Settings) {
        let resolution = self.size_game(settings);
        let is_shown = view.is_visible_in_tree();
        if let Some(mut game) = self.game().cloned()
            && self.is_shown.replace(is_shown) != Some(is_shown)
        {
            // As in a SubViewportContainer. The default mode would leave the first frame blank.
            game.set_update_mode(match is_shown {
                true => UpdateMode::ALWAYS,
                false => UpdateMode::DISABLED,
            });
        }
        self.picture.get_or_insert_with(|| CrispPicture::on(view));
        let to_viewport = view.get_global_transform_with_canvas();
        let area = ScreenArea::of(view, to_viewport);
        self.layout = None;
        if let Some(area) = area.filter(|_| to_viewport.determinant().is_normal()) {
            let fit = Fit::of(resolution, area.pixels);
            if area.is_magnified && fit.scale == 1.0 {
                let advice = "is `viewport`, which leaves no screen pixels to scroll by. Set that \
                    project setting to `canvas_items` or `disabled`.";
                self.warnings.report("display/window/stretch/mode", advice);
            }
            let to_view = (area.from_viewport * to_viewport).affine_inverse();
            self.layout = Some((fit, to_view));
            self.relay_input(view, &area, fit, to_view);
            let shown = placed(narrow_rect(fit.shown), area.from_viewport.affine_inverse());
            self.game().inspect(|game| {
                place(
                    game.instance_id(),
                    Some(Placement {
                        shown,
                        design: None,
                    }),
                )
            });
        }
    }

    pub fn end_frame(&mut self, view: &mut Gd<Control>, settings: Settings) {
        self.lay_out(view, settings);
        self.publish_warnings(view, self.game().is_some());
    }

    pub fn draw(&mut self, view: &Control) {
        let game = self.game().cloned();
        let Some(picture) = &mut self.picture else {
            return;
        };
        let Some((mut game, (fit, to_view))) =
            game.filter(|it| it.is_inside_tree()).zip(self.layout)
        else {
            return picture.clear();
        };
        self.layers.update(&mut game, picture);
        picture.choose_material(view, &game);
        picture.draw(&game, fit, to_view);
        picture.scroll(&game, (fit, to_view), self.layers.needs_background);
    }

    /// For the editor, where the SubViewport keeps its size and settings, since those are saved.
    pub fn preview(&mut self, view: &mut Gd<Control>, settings: Settings) {
        let resolution = narrow(self.checked(settings.resolution));
        let game = game_of(view);
        self.publish_warnings(view, game.is_some());
        let picture = self.picture.get_or_insert_with(|| CrispPicture::on(view));
        let Some(game) = game else {
            return self.previewed.take().map_or((), |_| picture.clear());
        };
        let room = own_rect(view).map_or(resolution, |rect| rect.size);
        let scale = (room.x / resolution.x).min(room.y / resolution.y);
        let from = Rect2::new(
            Vector2::ZERO,
            resolution.coord_min(game.get_size().to_vector2()),
        );
        let to = Rect2::new((room - resolution * scale) / 2.0, from.size * scale);
        // Only on a change, so that an idle editor stays idle.
        let wanted = Some((game.get_viewport_rid(), to, from));
        if std::mem::replace(&mut self.previewed, wanted) != wanted {
            picture.draw_region(&game, to, from, Transform2D::IDENTITY);
        }
    }

    pub fn leave_tree(&mut self) {
        self.release_game();
        (self.picture, self.previewed) = (None, None);
        self.layers.forget();
    }

    fn game(&self) -> Option<&Gd<SubViewport>> {
        self.game.as_ref().filter(|game| game.is_instance_valid())
    }

    fn release_game(&mut self) {
        self.game
            .take()
            .inspect(forget_upscaling)
            .inspect(|game| place(game.instance_id_unchecked(), None));
        (self.is_shown, self.route) = (None, None);
    }

    fn checked(&mut self, resolution: Vector2i) -> DVec2 {
        let sides = 1..=LONGEST_SIDE;
        if sides.contains(&resolution.x) && sides.contains(&resolution.y) {
            return wide(resolution.to_vector2());
        }
        let advice = "has a side below 1 or above 4096, so 320 × 180 is used. Set it to the size \
            of the game's picture.";
        self.warnings.report("resolution", advice);
        wide(DEFAULT_RESOLUTION.to_vector2())
    }

    fn publish_warnings(&mut self, view: &mut Control, has_game: bool) {
        if !has_game {
            let advice = "is missing from this node's children, so there is nothing to show. Add \
                one, and put the game and its camera in it.";
            self.warnings.report("SubViewport", advice);
        }
        self.warnings.publish(view);
    }

    fn relay_input(
        &mut self,
        view: &mut Control,
        area: &ScreenArea,
        fit: Fit,
        to_view: Transform2D,
    ) {
        let route = self.game().map(|game| Route {
            game: game.instance_id(),
            to_game: (area.from_viewport)
                .scaled(Vector2::splat(fit.scale.recip() as real))
                .translated(narrow(fit.to_game(DVec2::ZERO))),
        });
        if self.relay.take_if(|it| !it.is_instance_valid()).is_some() {
            self.route = None;
        }
        let relay = (self.relay).get_or_insert_with(|| FollowcamInputRelay::under(view));
        FollowcamInputRelay::cover(relay, view, to_view * narrow_rect(area.pixels));
        if route != self.route {
            self.route = route;
            relay.bind_mut().set_route(route);
        }
    }
}

fn game_of(view: &Control) -> Option<Gd<SubViewport>> {
    let children = view.get_children();
    children.iter_shared().find_map(|it| it.try_cast().ok())
}

/// Replaces the defaults that make a SubViewport blurred or silent.
fn prepare(game: &mut Gd<SubViewport>) {
    game.set_snap_2d_transforms_to_pixel(true);
    game.set_default_canvas_item_texture_filter(DefaultCanvasItemTextureFilter::NEAREST);
    game.set_as_audio_listener_2d(true);
    game.set_size_2d_override(Vector2i::ZERO);
    // The relay passes on what has been handled.
    game.set_handle_input_locally(true);
}

fn forget_upscaling(game: &Gd<SubViewport>) {
    let mut upscaled = globals().upscaled.borrow_mut();
    upscaled.retain(|(id, _)| *id != game.instance_id_unchecked());
}

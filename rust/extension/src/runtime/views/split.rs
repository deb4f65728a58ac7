//! A split view's way through a frame: read, step, draw.
//!
//! A view that fills its viewport lets that viewport draw the first pane. So a merged picture costs
//! no more than a camera's, and parallax, sound and the mouse work as they do with one.

use super::arrival::{Arrival, on_arrival};
use super::pane_shakes::PaneShakes;
use crate::convert::{narrow, usable};
use crate::read::bounds::BoundsReader;
use crate::read::node_ref::NodeList;
use crate::read::players::PlayerReader;
use crate::read::screen_area::ScreenArea;
use crate::read::warnings::Warnings;
use crate::runtime::director::plain_cameras::PlainCameras;
use crate::runtime::event::{Event, Update};
use crate::runtime::globals::globals;
use crate::runtime::main_loop;
use crate::runtime::rig_2d::plain_cameras::{PlainCameras2D, camera_group, put_up};
use crate::write::views::pane_parallax::PaneParallax;
use crate::write::views::pane_viewport::PaneViewport;
use crate::write::views::split_picture::{Projection, SplitPicture, layer_over_world};
use followcam_core::camera_2d::pixel_snap;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::clock::Phase;
use followcam_core::views::split::{Scene, SplitScreen};
use glam::DVec2;
use godot::classes::{Control, Viewport};
use godot::prelude::*;

/// The node's properties, unchecked.
#[derive(Clone)]
pub struct Settings {
    pub targets: NodeList,
    pub zoom: Vector2,
    pub bounds: Option<InstanceId>,
    pub bounds_margin: f64,
    pub line_width: f64,
    pub line_color: Color,
}

#[derive(Default)]
pub struct SplitRig {
    pub warnings: Warnings,
    bounds: BoundsReader,
    players: PlayerReader,
    showing: Option<Showing>,
    /// Kept for the next split.
    viewports: Vec<PaneViewport>,
}

/// What exists only while the view has players to show.
struct Showing {
    screen: SplitScreen,
    shakes: PaneShakes,
    picture: SplitPicture,
    parallax: Option<PaneParallax>,
    outer: Gd<Viewport>,
    /// The canvas transform that the outer viewport has been given for the first pane.
    lent: Option<Transform2D>,
    arrival: Arrival,
}

struct Checked {
    zoom: DVec2,
    bounds: Option<(u64, Rect)>,
    line_width: f64,
    line_color: Color,
}

impl SplitRig {
    /// Listens to the main loop, for the ends of physics ticks.
    pub fn hear(&mut self, event: Event) {
        if event == Event::Update(Update::Phase(Phase::TickEnd)) {
            self.players.end_tick();
            main_loop::request_tick_end();
        }
    }

    pub fn end_frame(&mut self, view: &mut Gd<Control>, settings: &Settings) {
        let checked = self.check(view, settings);
        if self.show(view, &settings.targets, &checked).is_none() {
            self.stop();
        }
    }

    pub fn before_drawing(&mut self) {
        if let Some(showing) = &mut self.showing {
            showing.overrule_camera();
            showing.scroll_parallax(&self.viewports);
        }
    }

    pub fn check_in_editor(&mut self, view: &mut Gd<Control>, settings: &Settings) {
        if settings.targets.living().next().is_none() {
            let advice = "is empty. Assign the players, or call `add_target()` as they join.";
            self.warnings.report("targets", advice);
        }
        self.check(view, settings);
    }

    /// Hands the viewport back to the level's camera. Without one, the picture holds.
    pub fn stop(&mut self) {
        self.viewports.iter_mut().for_each(PaneViewport::close);
        self.showing.take().iter_mut().for_each(Showing::give_back);
    }

    fn check(&mut self, view: &mut Control, settings: &Settings) -> Checked {
        let warnings = &mut self.warnings;
        let is_ordinary = |zoom: &DVec2| zoom.min_element() >= 1e-3 && zoom.max_element() <= 1e3;
        let zoom = usable(settings.zoom).filter(is_ordinary);
        if zoom.is_none() {
            let advice =
                "is not between 0.001 and 1000, so it counts as 1. Set both parts above 0.";
            warnings.report("zoom", advice);
        }
        let margin = warnings.number("bounds_margin", settings.bounds_margin);
        let checked = Checked {
            zoom: zoom.unwrap_or(DVec2::ONE),
            bounds: self
                .bounds
                .read(settings.bounds, margin, globals().frame(), warnings)
                .map(|bounds| (bounds.id, bounds.patch.rect)),
            line_width: warnings.amount("line_width", settings.line_width),
            line_color: settings.line_color,
        };
        warnings.publish(view);
        checked
    }

    /// `None` if there is nothing to show.
    fn show(
        &mut self,
        view: &mut Gd<Control>,
        targets: &NodeList,
        checked: &Checked,
    ) -> Option<()> {
        let outer = view.get_viewport().filter(|_| view.is_visible_in_tree())?;
        // In the world, its place must not depend on the camera that it replaces.
        let to_viewport = match layer_over_world(view) {
            Some(_) => view.get_global_transform_with_canvas(),
            None => view.get_global_transform(),
        };
        let area = ScreenArea::of(view, to_viewport)?;
        let size = area.pixels.size() / area.density() / checked.zoom;
        let players = self.players.read(targets, size);
        players.first()?;
        if outer.is_snap_2d_transforms_to_pixel_enabled() {
            // As they are drawn, or they would shake against their pictures.
            for player in &mut *players {
                player.position = pixel_snap::round(player.position);
            }
        }
        let scene = Scene {
            players,
            view: size,
            bounds: checked.bounds,
        };
        let delta = view.get_process_delta_time();
        let is_running = view.can_process() && delta.is_finite();
        let seconds = if is_running { delta.max(0.0) } else { 0.0 };

        let showing = self.showing.get_or_insert_with(|| Showing {
            screen: SplitScreen::default(),
            shakes: PaneShakes::default(),
            picture: SplitPicture::on(view, &outer),
            outer: outer.clone(),
            lent: None,
            arrival: None,
            parallax: None,
        });
        showing.screen.step(&scene, seconds);
        let world = PlainCameras2D::world(&outer);
        showing
            .shakes
            .step(showing.screen.panes(), size, world, seconds);
        let to = Projection {
            area: &area,
            view: size,
        };
        showing.draw(view, &mut self.viewports, checked, to, seconds);
        main_loop::request_tick_end();
        Some(())
    }
}

impl Showing {
    fn draw(
        &mut self,
        view: &mut Gd<Control>,
        viewports: &mut Vec<PaneViewport>,
        checked: &Checked,
        to: Projection,
        seconds: f64,
    ) {
        self.arrival.take_if(|(_, transition)| {
            transition.advance(seconds);
            transition.is_finished()
        });
        if !to.area.fills_viewport {
            self.give_back();
        }
        viewports.retain(PaneViewport::is_alive);
        self.picture.start(view, to.area);
        let middle = to.area.from_viewport.affine_inverse() * narrow(to.area.pixels.centre());
        let mut used = 0;
        for (index, pane) in self.screen.panes().iter().enumerate() {
            let centre = pane.centre + self.shakes.sway(pane, Shot2D::shake_distance(to.view));
            let canvas = Transform2D::IDENTITY
                .scaled(narrow(checked.zoom))
                .translated(middle - narrow(centre * checked.zoom));
            let is_outers = index == 0 && to.area.fills_viewport;
            let canvas = on_arrival(&mut self.arrival, &self.outer, canvas, is_outers);
            if is_outers {
                put_up(&mut self.outer, canvas);
                self.lent = Some(canvas);
            } else if pane.cell.len() > 2 {
                if used == viewports.len() {
                    viewports.push(PaneViewport::under(view));
                }
                viewports[used].show(&self.outer, to.area, canvas);
                self.picture.add_pane(pane, viewports[used].texture(), to);
                used += 1;
            }
            self.picture
                .add_mask(pane, checked.line_color.with_alpha(1.0), to);
        }
        viewports[used..].iter_mut().for_each(PaneViewport::close);
        let share = self
            .arrival
            .map_or(1.0, |(_, transition)| transition.share());
        for divider in self.screen.dividers() {
            self.picture
                .add_divider(divider, checked.line_width * share, checked.line_color, to);
        }
    }

    fn overrule_camera(&mut self) {
        let current = self.outer.get_canvas_transform();
        if let Some(canvas) = self.lent.filter(|lent| *lent != current) {
            put_up(&mut self.outer, canvas);
        }
    }

    fn scroll_parallax(&mut self, viewports: &[PaneViewport]) {
        let mut open = viewports
            .iter()
            .filter_map(PaneViewport::if_open)
            .peekable();
        if open.peek().is_none() {
            self.parallax = None;
            return;
        }
        let outer = &self.outer;
        let parallax = self.parallax.get_or_insert_with(|| {
            let followers = outer.get_tree().get_nodes_in_group(&camera_group(outer));
            PaneParallax::lift(followers.iter_shared())
        });
        parallax.scroll(outer, outer);
        open.for_each(|viewport| parallax.scroll(viewport, outer));
    }

    fn give_back(&mut self) {
        if self.lent.take().is_some()
            && let Some(mut camera) = self.outer.get_camera_2d()
        {
            camera.call_deferred("force_update_scroll", &[]);
        }
    }
}

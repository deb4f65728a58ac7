//! A split view's way through a frame: find the players, lay their panes out, and draw them.

use followcam_core::camera_3d::view::View;
use followcam_core::geometry::rect::Rect;
use followcam_core::views::split::SplitScreen;
use glam::{DVec2, DVec3};
use godot::classes::{Camera3D, Control, RenderingServer, Viewport};
use godot::prelude::*;

use crate::convert::{narrow, narrow_rect, number_of, usable, usable_3d, wide};
use crate::read::bounds::BoundsReader;
use crate::read::classes::FOR_VIEWS;
use crate::read::node_ref::NodeList;
use crate::read::screen_area::ScreenArea;
use crate::read::warnings::Warnings;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::globals::globals;
use crate::runtime::signals::emit_later;
use crate::runtime::views::panes_2d::Panes2D;
use crate::runtime::views::players::{self, Player};
use crate::runtime::views::{fixed, merging};
use crate::tape::clock;
use crate::write::plain_camera_3d::PlainCamera;
use crate::write::views::split_picture::{SplitPicture, layer_over_world};

/// The node's properties, unchecked.
#[derive(Clone)]
pub struct Settings {
    pub targets: NodeList,
    pub cameras: NodeList<Node>,
    pub layout: i64,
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
    players: Vec<Player>,
    showing: Option<Showing>,
    panes_2d: Option<Panes2D>,
    is_split: bool,
}

/// What exists only while the view has players to show.
struct Showing {
    screen: SplitScreen,
    picture: SplitPicture,
    layout: Layout,
    outer: Gd<Viewport>,
}

/// What a layout is made for.
pub struct Frame {
    pub outer: Gd<Viewport>,
    pub area: ScreenArea,
    pub seconds: f64,
    /// The zoom and the bounds of cameras that have none of their own.
    pub defaults: (DVec2, Option<BoundsRef>),
}

/// Points are in rendered pixels.
#[derive(Default)]
pub struct Layout {
    pub panes: Vec<ShownPane>,
    /// The parts that show nothing.
    pub masks: Vec<Vec<DVec2>>,
    /// Each line, and how far it has opened.
    pub lines: Vec<([DVec2; 2], f64)>,
}

pub struct ShownPane {
    /// The cameras whose picture it is.
    pub players: Vec<u64>,
    pub cell: Vec<DVec2>,
    /// The part of the screen that is rendered for it.
    pub area: ScreenArea,
    /// From the 2D world to the outer viewport.
    pub canvas: Transform2D,
}

struct Checked {
    is_fixed: bool,
    defaults: (DVec2, Option<BoundsRef>),
    line_width: f64,
}

impl SplitRig {
    pub fn end_frame(&mut self, view: &mut Gd<Control>, settings: &Settings) {
        let checked = self.check(settings);
        if self.show(view, settings, &checked).is_none() {
            self.stop();
        }
        self.warnings.publish(view);
        let is_split = self
            .showing
            .as_ref()
            .is_some_and(|it| it.layout.panes.len() > 1);
        if std::mem::replace(&mut self.is_split, is_split) != is_split {
            emit_later(view, if is_split { "split" } else { "merged" }, None);
        }
    }

    pub fn before_drawing(&mut self) {
        self.panes_2d.iter_mut().for_each(Panes2D::before_drawing);
    }

    pub fn check_in_editor(&mut self, view: &mut Gd<Control>, settings: &Settings) {
        if players::checked_cameras(settings, &mut self.warnings).is_empty()
            && settings.targets.living().next().is_none()
        {
            let advice = "is empty. Assign the players, or their `cameras`, or call `add_target()` as they join.";
            self.warnings.report("targets", advice);
        }
        self.check(settings);
        self.warnings.publish(view);
    }

    pub fn leave_tree(&mut self) {
        self.stop();
        self.panes_2d = None;
    }

    /// In the coordinates of the viewport that the view is in.
    pub fn pane_rect(&self, player: InstanceId) -> Option<Rect2> {
        let pane = self.pane_of(player)?.1;
        Some(
            pane.area.from_viewport.affine_inverse()
                * narrow_rect(Rect::enclosing(pane.cell.iter().copied())?),
        )
    }

    pub fn world_to_screen(&self, player: InstanceId, point: &Variant) -> Option<Vector2> {
        let (own, pane) = self.pane_of(player)?;
        let Ok(camera) = own.camera.clone().try_cast::<Camera3D>() else {
            return Some(pane.canvas * point.try_to_relaxed::<Vector2>().ok()?);
        };
        let (rect, point) = (
            self.pane_rect(player)?,
            usable_3d(point.try_to_relaxed().ok()?)?,
        );
        let shot = PlainCamera::default().own_shot(&camera, rect.size.aspect().into())?;
        let view = View {
            pivot: DVec3::ZERO,
            position: shot.position,
            orientation: shot.orientation,
            lens: shot.lens,
        };
        (view.seen(point).z < 0.0).then(|| {
            rect.center() + narrow(view.place_of(point) * DVec2::new(0.5, -0.5) * wide(rect.size))
        })
    }

    fn pane_of(&self, player: InstanceId) -> Option<(&Player, &ShownPane)> {
        let own = self
            .players
            .iter()
            .find(|it| it.is_for(player) && it.camera.is_instance_valid())?;
        let mut panes = self.showing.as_ref()?.layout.panes.iter();
        Some((
            own,
            panes.find(|it| it.players.contains(&number_of(own.camera.instance_id())))?,
        ))
    }

    fn stop(&mut self) {
        self.players.clear();
        self.panes_2d.iter_mut().for_each(Panes2D::stop);
        self.showing = None;
    }

    fn check(&mut self, settings: &Settings) -> Checked {
        let warnings = &mut self.warnings;
        let is_ordinary = |zoom: &DVec2| zoom.min_element() >= 1e-3 && zoom.max_element() <= 1e3;
        let zoom = usable(settings.zoom).filter(is_ordinary);
        if zoom.is_none() {
            let advice =
                "is not between 0.001 and 1000, so it counts as 1. Set both parts above 0.";
            warnings.report("zoom", advice);
        }
        let margin = warnings.number("bounds_margin", settings.bounds_margin);
        let bounds = self
            .bounds
            .read(settings.bounds, margin, globals().frame(), warnings)
            .and(settings.bounds);
        Checked {
            is_fixed: warnings.choice("layout", settings.layout, 2) == 1,
            defaults: (zoom.unwrap_or(DVec2::ONE), bounds.zip(Some(margin))),
            line_width: warnings.amount("line_width", settings.line_width),
        }
    }

    /// `None` if there is nothing to show.
    fn show(
        &mut self,
        view: &mut Gd<Control>,
        settings: &Settings,
        checked: &Checked,
    ) -> Option<()> {
        let frame = &Frame::of(view, checked.defaults)?;
        players::update(&mut self.players, view, settings, &mut self.warnings);
        let is_3d = self.players.first()?.is_3d();
        let showing = self.showing.get_or_insert_with(|| Showing {
            screen: SplitScreen::default(),
            picture: SplitPicture::on(view, &frame.outer),
            layout: Layout::default(),
            outer: frame.outer.clone(),
        });
        showing.layout = match checked.is_fixed || is_3d {
            true => fixed::lay_out(&mut self.players, frame)?,
            false => merging::lay_out(&mut showing.screen, &mut self.players, frame)?,
        };
        showing.hide_3d(is_3d && frame.area.fills_viewport);

        let Showing {
            picture, layout, ..
        } = showing;
        picture.start(view, &frame.area);
        let mut width = checked.line_width;
        if is_3d {
            self.panes_2d = None;
            for (pane, player) in layout.panes.iter().zip(&self.players) {
                picture.add_pane(
                    &pane.cell,
                    RenderingServer::singleton()
                        .viewport_get_texture(player.viewport.get_viewport_rid()),
                    pane.area.pixels,
                );
            }
        } else {
            width *= self
                .panes_2d
                .get_or_insert_with(|| Panes2D::on(&frame.outer))
                .draw(view, &mut layout.panes, picture, frame);
        }
        layout.masks.iter().for_each(|part| {
            picture.add_mask(part.iter().copied(), settings.line_color.with_alpha(1.0))
        });
        layout.lines.iter().for_each(|(ends, opening)| {
            picture.add_divider(*ends, width * opening, settings.line_color, &frame.area)
        });
        Some(())
    }
}

impl Frame {
    fn of(view: &Control, defaults: (DVec2, Option<BoundsRef>)) -> Option<Self> {
        let outer = view
            .get_viewport()
            .filter(|_| view.is_visible_in_tree() && FOR_VIEWS.are_met())?;
        // In the world, its place must not depend on the camera that it replaces.
        let to_viewport = match layer_over_world(view) {
            Some(_) => view.get_global_transform_with_canvas(),
            None => view.get_global_transform(),
        };
        let delta = clock::frame_seconds(view);
        let is_running = view.can_process() && delta.is_finite();
        Some(Self {
            outer,
            area: ScreenArea::of(view, to_viewport)?,
            seconds: if is_running { delta.max(0.0) } else { 0.0 },
            defaults,
        })
    }
}

impl Showing {
    /// The panes cover all that the viewport would draw of a 3D world.
    fn hide_3d(&self, is_covered: bool) {
        RenderingServer::singleton().viewport_set_disable_3d(
            self.outer.get_viewport_rid(),
            is_covered || self.outer.is_3d_disabled(),
        );
    }
}

impl Drop for Showing {
    fn drop(&mut self) {
        if self.outer.is_instance_valid() {
            self.hide_3d(false);
        }
    }
}

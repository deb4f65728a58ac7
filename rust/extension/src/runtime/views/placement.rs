//! Where a viewport's picture is shown, so that a Control outside it can mark a part of it.

use followcam_core::geometry::rect::Rect;
use followcam_core::geometry::window::EasedWindow;
use followcam_core::timing::tick::Tick;
use glam::DVec2;
use godot::classes::Window;
use godot::classes::{Control, SubViewportContainer, Viewport};
use godot::prelude::*;

use crate::convert::placed;
use crate::read::node_ref::Resolved;
use crate::read::viewport::design_pixels;
use crate::runtime::globals::globals;
use crate::tape;

/// What one of the views says of a viewport that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// In the coordinates of the viewport that the view is in.
    pub shown: Option<Rect>,
    /// The size that the game was made for, if the viewport has only a part of that.
    pub design: Option<DVec2>,
}

pub fn place(viewport: InstanceId, placement: Option<Placement>) {
    let placements = &mut globals().placements.borrow_mut();
    placements.retain(|(id, _)| *id != viewport);
    placements.extend(Some(viewport).zip(placement));
}

fn placement_of(viewport: &Gd<Viewport>) -> Option<Placement> {
    let placements = globals().placements.borrow();
    Some(
        placements
            .iter()
            .find(|(id, _)| *id == viewport.instance_id_unchecked())?
            .1,
    )
}

/// The size that a viewport's picture was made for.
#[derive(Default)]
pub struct DesignSize(Resolved<Window>);

impl DesignSize {
    pub fn of(&mut self, viewport: &Gd<Viewport>) -> Option<DVec2> {
        self.0.point_at(Some(viewport.instance_id_unchecked()));
        placement_of(viewport).map_or_else(|| design_pixels(self.0.get()?), |it| it.design)
    }
}

/// Reads a camera's `safe_area`.
#[derive(Default)]
pub struct SafeArea {
    pub control: Resolved<Control>,
    pub window: EasedWindow,
}

impl SafeArea {
    pub fn step(&mut self, viewport: Option<&Gd<Viewport>>, tick: Tick) {
        let share = self
            .control
            .get()
            .zip(viewport)
            .and_then(|(control, viewport)| {
                let is_shown = control.is_inside_tree() && control.is_visible_in_tree();
                tape::input(control, "safe area", || {
                    is_shown.then(|| share_of(control, viewport))?
                })
            });
        self.window.step(share, tick);
    }
}

fn share_of(control: &Control, viewport: &Gd<Viewport>) -> Option<Rect> {
    let own = control.get_viewport()?;
    let container = || {
        viewport
            .get_parent()?
            .try_cast::<SubViewportContainer>()
            .ok()
    };
    let inner = (own != *viewport).then(|| match placement_of(viewport) {
        Some(placement) => placement.shown,
        None => on_screen(&*container()?),
    });
    let screen = inner
        .flatten()
        .or_else(|| placed(own.get_visible_rect(), Transform2D::IDENTITY))?;
    let area = on_screen(control)?;
    let [min, max] = [area.min, area.max].map(|corner| (corner - screen.centre()) / screen.size());
    Some(Rect { min, max })
}

/// One that is in the world counts as if the camera were at the origin, or it would run away with the view.
fn on_screen(control: &Control) -> Option<Rect> {
    let transform = match control.get_canvas_layer_node() {
        Some(_) => control.get_global_transform_with_canvas(),
        None => control.get_global_transform(),
    };
    placed(Rect2::new(Vector2::ZERO, control.get_size()), transform)
}

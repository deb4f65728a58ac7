//! The rendered pixels that a view has to fill.

use crate::convert::{placed, wide};
use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::classes::window::ContentScaleMode;
use godot::classes::{Control, Viewport, Window};
use godot::prelude::*;

/// The editor gives a new Control this size, so it is no more a choice than a size of 0 is.
const UNSET_SIZE: real = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenArea {
    /// In whole rendered pixels.
    pub pixels: Rect,
    /// From the coordinates of the viewport that the view is in to those pixels.
    pub from_viewport: Transform2D,
    pub fills_viewport: bool,
    /// The window scales the rendered pixels up, so nothing can move by one of the screen's.
    pub is_magnified: bool,
}

impl ScreenArea {
    /// The control's own rectangle, which `to_viewport` places. A control that has been given no
    /// size fills its viewport, as anchors cannot make it do under a Node2D.
    pub fn of(control: &Control, to_viewport: Transform2D) -> Option<Self> {
        let viewport = control.get_viewport()?;
        let from_viewport = to_pixels(&viewport);
        let whole = rounded(placed(viewport.get_visible_rect(), from_viewport)?);
        let pixels = match own_rect(control) {
            Some(rect) => rounded(placed(rect, from_viewport * to_viewport)?),
            None => whole,
        };
        let is_usable =
            pixels.size().min_element() >= 1.0 && from_viewport.determinant().is_normal();
        is_usable.then_some(Self {
            pixels,
            from_viewport,
            fills_viewport: pixels.encloses(whole),
            is_magnified: viewport.get_final_transform().a.length()
                > 1.5 * from_viewport.a.length(),
        })
    }

    /// The rendered pixels along one of the viewport's.
    pub fn density(&self) -> DVec2 {
        let Transform2D { a, b, .. } = self.from_viewport;
        DVec2::new(wide(a).length(), wide(b).length())
    }
}

pub fn own_rect(control: &Control) -> Option<Rect2> {
    let size = control.get_size();
    let is_unset = size.x.min(size.y) <= 0.0 || size == Vector2::splat(UNSET_SIZE);
    (!is_unset).then_some(Rect2::new(Vector2::ZERO, size))
}

fn to_pixels(viewport: &Gd<Viewport>) -> Transform2D {
    let window = viewport.clone().try_cast::<Window>();
    match window.is_ok_and(|it| it.get_content_scale_mode() == ContentScaleMode::VIEWPORT) {
        true => viewport.get_global_canvas_transform(),
        false => viewport.get_final_transform(),
    }
}

fn rounded(rect: Rect) -> Rect {
    Rect {
        min: rect.min.round(),
        max: rect.max.round(),
    }
}

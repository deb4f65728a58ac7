//! Scales a small picture up by a whole number, and moves it by the camera's fraction of a pixel.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// The game pixels on each side that are rendered only so that the picture can move.
pub const BORDER: f64 = 1.0;

/// Cameras often rest half-way between two screen pixels, where noise would decide the rounding.
const TIE_BREAK: f64 = 0.03;

/// Where the game's picture goes, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The screen pixels along one game pixel.
    pub scale: f64,
    /// Where the picture's first pixel inside the border starts.
    pub corner: DVec2,
    /// The part of the area that the picture covers.
    pub shown: Rect,
}

impl Fit {
    /// As large as fits, and centred. An area smaller than `resolution` crops the picture.
    pub fn of(resolution: DVec2, area: Rect) -> Self {
        let scale = (area.size() / resolution).min_element().floor().max(1.0);
        let corner = (area.centre() - resolution * scale / 2.0).floor();
        Self {
            scale,
            corner,
            shown: Rect {
                min: area.nearest(corner),
                max: area.nearest(corner + resolution * scale),
            },
        }
    }

    /// The game viewport's pixel at a point of the screen, were the picture not moved.
    pub fn to_game(&self, on_screen: DVec2) -> DVec2 {
        (on_screen - self.corner) / self.scale + BORDER
    }

    /// A canvas transform's origin, to the nearest screen pixel.
    pub fn shown_origin(&self, origin: DVec2) -> DVec2 {
        (origin * self.scale + 0.5 + TIE_BREAK).floor() / self.scale
    }

    /// The part of the game's texture to show, if that has `size` and the camera put the canvas at
    /// `origin`.
    pub fn source(&self, origin: DVec2, size: DVec2) -> Rect {
        let left_over = self.shown_origin(origin) - rendered_origin(origin, size);
        Rect {
            min: self.to_game(self.shown.min) - left_over,
            max: self.to_game(self.shown.max) - left_over,
        }
    }
}

/// Where Godot draws a canvas in a viewport that snaps transforms: `_canvas_get_transform` in
/// `renderer_viewport.cpp`. In single precision, to fall on the same side of a tie.
fn rendered_origin(origin: DVec2, size: DVec2) -> DVec2 {
    let bias = size.map(|side| if side % 2.0 == 0.0 { -0.5 } else { 0.0 });
    (origin.as_vec2() + bias.as_vec2()).ceil().as_dvec2()
}

//! A finished view, and the viewport transform that draws it.

use crate::support::convert::{narrow, usable};
use followcam_core::lens::rotated;
use followcam_core::pixel_snap;
use glam::DVec2;
use godot::prelude::*;

/// What ends up on screen.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// With every offset.
    pub centre: DVec2,
    pub zoom: DVec2,
    pub angle: f64,
    pub on_whole_pixels: bool,
}

impl Picture {
    /// `flips` are the signs of the zoom, which a transform cannot tell from half a turn.
    pub fn of(canvas: Transform2D, pixels: DVec2, flips: DVec2) -> Option<Self> {
        if !canvas.determinant().is_normal() {
            return None;
        }
        let to_world = canvas.affine_inverse();
        let (across, down) = (usable(to_world.a)?, usable(to_world.b)?);
        Some(Self {
            centre: usable(to_world * narrow(pixels / 2.0))?,
            zoom: flips / DVec2::new(across.length(), down.length()),
            angle: (across * flips.x).to_angle(),
            on_whole_pixels: false,
        })
    }

    pub fn canvas(&self, pixels: DVec2) -> Transform2D {
        let to_screen = |vector| rotated(vector, -self.angle) * self.zoom;
        let mut origin = pixels / 2.0 - to_screen(self.centre);
        // Exactly whole, because the renderer rounds up from whole numbers in odd-sized windows.
        if self.on_whole_pixels {
            origin = pixel_snap::round(origin);
        }
        let [a, b] = DVec2::AXES.map(|axis| narrow(to_screen(axis)));
        Transform2D::from_cols(a, b, narrow(origin))
    }
}

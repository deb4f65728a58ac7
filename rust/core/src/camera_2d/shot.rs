//! Where a 2D camera wants the view.

use crate::director::shot::Shot;
use crate::geometry::angle::lerp_angle;
use glam::DVec2;
use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot2D {
    /// With every offset.
    pub centre: DVec2,
    pub zoom: DVec2,
    pub angle: f64,
    pub on_whole_pixels: bool,
}

impl Shot for Shot2D {
    fn mix(self, to: Self, share: f64) -> Self {
        // A flip cannot be gradual, but flipping both axes is half a turn.
        let flips = self.zoom.x.signum() != to.zoom.x.signum();
        let angle = self.angle + if flips { PI } else { 0.0 };
        // Linear in the view's size, which keeps it inside any bounds that hold both ends.
        let pixel = self.zoom.abs().recip().lerp(to.zoom.abs().recip(), share);
        Self {
            centre: self.centre.lerp(to.centre, share),
            zoom: pixel.recip().copysign(to.zoom),
            angle: lerp_angle(angle, to.angle, share),
            ..to
        }
    }
}

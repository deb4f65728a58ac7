//! How much of the world a camera sees, and what "auto" distances come to.

use crate::geometry::angle::{lerp_angle, rotated, turned_reach};
use crate::geometry::rect::Rect;
use glam::DVec2;

/// Auto distances are given for a view whose shorter side is this long.
const REFERENCE_VIEW: f64 = 128.0;

/// What the game has set on a camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The viewport's size.
    pub pixels: DVec2,
    pub zoom: DVec2,
    pub offset: DVec2,
    /// The camera's position is the view's top-left corner instead of its centre.
    pub anchored_top_left: bool,
    /// The part of the screen that the target belongs in.
    pub window: Rect,
}

/// Where a view is, before the game's offset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: DVec2,
    /// The view's size as a multiple of its size at the game's zoom.
    pub scale: f64,
    pub angle: f64,
}

/// A length in world pixels, or `None` for one that scales with the view.
pub type Distance = Option<f64>;

impl Lens {
    /// The view's size in world pixels, at the game's zoom.
    pub fn view(&self) -> DVec2 {
        self.pixels / self.zoom.abs()
    }

    pub fn resolve(&self, distance: Distance, reference: f64) -> f64 {
        distance.unwrap_or_else(|| reference * self.view().min_element() / REFERENCE_VIEW)
    }

    /// A step across the screen, as a step through the world.
    pub fn to_world(&self, on_screen: DVec2, scale: f64, angle: f64) -> DVec2 {
        rotated(on_screen / self.zoom * scale, angle)
    }

    /// From the camera's position to the view's centre.
    pub fn anchor_shift(&self, scale: f64, angle: f64) -> DVec2 {
        if self.anchored_top_left {
            self.to_world(self.pixels / 2.0, scale, angle)
        } else {
            DVec2::ZERO
        }
    }

    /// From a target in the middle of the window to the view's centre.
    pub fn window_shift(&self, scale: f64, angle: f64) -> DVec2 {
        self.to_world(-self.window.centre() * self.pixels, scale, angle)
    }

    /// The window's size in world pixels, at the game's zoom.
    pub fn free_view(&self) -> DVec2 {
        self.view() * self.window.size()
    }

    /// How far the view extends from its centre along the world's axes.
    pub fn reach(&self, scale: f64, angle: f64) -> DVec2 {
        turned_reach(self.view() * scale / 2.0, angle)
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            centre: DVec2::ZERO,
            scale: 1.0,
            angle: 0.0,
        }
    }
}

impl Pose {
    /// The size is mixed linearly, so the view stays inside any rectangle that holds both ends.
    pub fn lerp(self, to: Self, share: f64) -> Self {
        Self {
            centre: self.centre.lerp(to.centre, share),
            scale: self.scale + (to.scale - self.scale) * share,
            angle: lerp_angle(self.angle, to.angle, share),
        }
    }
}

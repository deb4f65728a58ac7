//! All that a director needs to know of a camera.

use glam::DVec3;

pub type CameraId = u64;

/// Where a camera wants the view, in 2D or 3D.
pub trait Shot: Copy {
    /// `share` is outside 0 to 1 where a curve overshoots.
    fn mix(self, to: Self, share: f64) -> Self;

    /// How different the two look, in world units.
    fn distance(self, to: Self) -> f64;

    /// The same shot of a world that has been moved.
    fn shifted(self, by: DVec3) -> Self;

    /// How far the view is from a tremor.
    fn distance_to(self, point: DVec3) -> f64;
}

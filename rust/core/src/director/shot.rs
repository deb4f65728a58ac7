//! All that a director needs to know of a camera.

use super::shake::Jolt;
use glam::DVec3;
use std::fmt::Debug;

pub type CameraId = u64;

/// Where a camera wants the view, in 2D or 3D.
pub trait Shot: Copy + Debug {
    /// The choices that one blend has made, such as which way round it goes.
    type Way: Clone + Debug + Default;
    /// The walls that a blend and a shake must keep to. The default has none.
    type Level<'a>: Default;

    /// The straight way. `share` is outside 0 to 1 where a curve overshoots.
    fn mix(self, to: Self, share: f64) -> Self;

    /// The same on a way that keeps the subject in view and keeps out of walls.
    fn travel(self, to: Self, share: f64, way: &mut Self::Way, level: &mut Self::Level<'_>)
    -> Self;

    /// Call once a frame for each way.
    fn advance(_way: &mut Self::Way, _seconds: f64) {}

    /// Call once a blend's last result has been drawn. A weight has no use for it, since it may jump.
    fn end_frame(_way: &mut Self::Way) {}

    /// Whether walls have held the view up, so that it needs a little longer.
    fn is_behind(_way: &Self::Way) -> bool {
        false
    }

    /// This shot as the start of a blend to `to`, which takes over only some of what has changed since it began.
    fn leaving_for(self, _to: Self, _way: &mut Self::Way) -> Self {
        self
    }

    /// A jolt that feels the same and keeps out of walls.
    fn fit_jolt(self, jolt: Jolt, _level: &mut Self::Level<'_>) -> Jolt {
        jolt
    }

    /// How different the two look, in world units.
    fn distance(self, to: Self) -> f64;

    /// How far its target's own travel may have moved it since the last step.
    fn usual_stride(self) -> f64 {
        0.0
    }

    /// The same shot of a world that has been moved.
    fn shifted(self, by: DVec3) -> Self;

    /// How far the view is from a tremor.
    fn distance_to(self, point: DVec3) -> f64;
}

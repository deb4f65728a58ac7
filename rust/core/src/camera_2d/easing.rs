//! Camera2D's own drag margins and smoothing, which the engine is asked for in mid-step.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// Points are positions of the camera node.
pub trait BuiltInEasing {
    /// Where the drag margins leave a camera at `from` whose goal is `to`.
    fn drag(&mut self, from: DVec2, to: DVec2) -> DVec2;

    /// One step of position smoothing, which lasts `seconds` and should close `share` of the gap.
    fn smooth(&mut self, from: DVec2, to: DVec2, share: f64, seconds: f64) -> DVec2;
}

/// The engine's maths, for where there is no engine to ask.
pub struct PlainEasing {
    /// Where the goal can go without moving a camera at the origin.
    pub dead_zone: Rect,
}

impl BuiltInEasing for PlainEasing {
    fn drag(&mut self, from: DVec2, to: DVec2) -> DVec2 {
        from.min(to - self.dead_zone.min)
            .max(to - self.dead_zone.max)
    }

    fn smooth(&mut self, from: DVec2, to: DVec2, share: f64, _seconds: f64) -> DVec2 {
        from.lerp(to, share)
    }
}

/// For a camera that nobody sees, which should be at rest when its turn comes.
pub struct NoEasing;

impl BuiltInEasing for NoEasing {
    fn drag(&mut self, _from: DVec2, to: DVec2) -> DVec2 {
        to
    }

    fn smooth(&mut self, _from: DVec2, to: DVec2, _share: f64, _seconds: f64) -> DVec2 {
        to
    }
}

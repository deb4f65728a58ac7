//! What a step asks the engine about the level.

use glam::DVec3;

/// The room that the camera takes up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ball {
    /// The whole radius that it should keep from walls.
    Full,
    /// Half of that, which nothing may ever enter.
    Core,
}

impl Ball {
    pub fn radius(self, full: f64) -> f64 {
        match self {
            Self::Full => full,
            Self::Core => full / 2.0,
        }
    }
}

pub trait WallQuery {
    /// The first surface on the way that faces `from`.
    fn ray(&mut self, from: DVec3, to: DVec3) -> Option<DVec3>;

    /// About what share of the way the ball can go. It passes through whatever it starts in, and is
    /// decimetres off on a shape that is kilometres across.
    fn sweep(&mut self, from: DVec3, to: DVec3, ball: Ball) -> Option<f64>;

    /// Exact on shapes of any size.
    fn touches(&mut self, centre: DVec3, ball: Ball) -> bool;
}

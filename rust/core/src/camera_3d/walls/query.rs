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

/// Tells one body of the level from another.
pub type WallId = u64;

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub wall: WallId,
    pub point: DVec3,
    pub normal: DVec3,
}

/// The target, characters and small loose bodies are not walls.
pub trait WallQuery {
    /// The first surface on the way that faces `from`.
    fn ray(&mut self, from: DVec3, to: DVec3) -> Option<Hit>;

    /// About what share of the way the ball can go. That is decimetres off on a shape that is
    /// kilometres across: <https://github.com/godotengine/godot/issues/66072>. The ball passes through
    /// whatever it starts in: <https://github.com/godotengine/godot/issues/72995>.
    fn sweep(&mut self, from: DVec3, to: DVec3, ball: Ball) -> Option<f64>;

    /// Exact on shapes of any size.
    fn touches(&mut self, centre: DVec3, ball: Ball) -> Option<WallId>;

    /// Whether the full ball touches a character that the other queries have passed through.
    fn touches_character(&mut self, centre: DVec3) -> bool;
}

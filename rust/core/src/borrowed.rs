//! A value that belongs to the game, and that the camera changes for a while.

use glam::Vec2;

/// Tells the game's writes from the camera's by comparing with what the camera last wrote. Each
/// axis is judged alone, so that `offset.x = 10` does not adopt the shake in `y`.
#[derive(Clone, Copy, Debug)]
pub struct Borrowed {
    own: Vec2,
    written: Vec2,
}

impl Borrowed {
    pub const fn new(own: Vec2) -> Self {
        Self { own, written: own }
    }

    /// The game's own value, given what the property holds now. A write that is no number is ignored.
    pub fn own(&mut self, held: Vec2) -> Vec2 {
        let is_new = held.cmpne(self.written) & held.is_finite_mask();
        self.own = Vec2::select(is_new, held, self.own);
        self.written = held;
        self.own
    }

    /// Returns whether the property needs writing.
    pub fn write(&mut self, value: Vec2) -> bool {
        std::mem::replace(&mut self.written, value) != value
    }
}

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

/// The same for a zoom, which a game may also nudge on each frame, starting from what it reads.
///
/// Taken at its word, `zoom = zoom.lerp(goal, 0.1)` would have the camera's own factor multiplied in
/// again on each frame. So once writes keep landing beside what the camera wrote, each counts as a
/// change to the zoom on screen.
#[derive(Clone, Copy, Debug)]
pub struct BorrowedZoom {
    value: Borrowed,
    streak: Option<Streak>,
    /// The game has done so, and should be told of `base_zoom`.
    pub has_fed_back: bool,
}

/// Writes that follow each other closely.
#[derive(Clone, Copy, Debug)]
struct Streak {
    frame: u64,
    first: Vec2,
    /// How many in a row were nudges, and the game's own zoom if they are taken as such.
    nudges: u8,
    nudged: Vec2,
}

impl Default for BorrowedZoom {
    fn default() -> Self {
        Self {
            value: Borrowed::new(Vec2::ONE),
            streak: None,
            has_fed_back: false,
        }
    }
}

impl BorrowedZoom {
    pub fn own(&mut self, held: Vec2, frame: u64) -> Vec2 {
        /// A tick comes this many frames after the last at most.
        const CLOSELY: u64 = 10;
        const SURE: u8 = 3;
        let Borrowed {
            own: before,
            written,
        } = self.value;
        let own = self.value.own(held);
        let apart = |a: Vec2, b: Vec2| (a.x / b.x).abs().ln().abs();
        if own == before || apart(written, before) < 0.01 {
            return own;
        }
        let fresh = Streak {
            frame,
            first: before,
            nudges: 0,
            nudged: before,
        };
        let mut streak = self
            .streak
            .filter(|streak| frame - streak.frame <= CLOSELY)
            .unwrap_or(fresh);
        let is_nudge =
            apart(written, before) > 0.1 && apart(held, written) < apart(held, before) / 2.0;
        (streak.nudges, streak.nudged) = match is_nudge && held.is_finite() {
            true => (
                streak.nudges.saturating_add(1),
                streak.nudged * held / written,
            ),
            false => (0, own),
        };
        if streak.nudges >= SURE {
            self.value.own = streak.nudged;
        }
        self.has_fed_back |= streak.nudges >= SURE || apart(own, streak.first) > 8_f32.ln();
        self.streak = Some(Streak { frame, ..streak });
        self.value.own
    }

    /// Sets the game's own zoom, and returns what the property should hold with it.
    pub fn set_own(&mut self, zoom: Vec2) -> Vec2 {
        let Borrowed { own, written } = &mut self.value;
        zoom * (*written / std::mem::replace(own, zoom)).abs()
    }

    /// Returns whether the property needs writing.
    pub fn write(&mut self, value: Vec2) -> bool {
        self.value.write(value)
    }
}

//! Moves a blend on tick by tick while its cameras move tick by tick. Else the view would go with
//! them in one frame, and back with the blend in the next.

/// A camera that has moved in fewer ticks may only have been put in its place.
const LEAST_TICKS: u64 = 3;
const CHANGE_TIME: f64 = 0.05;

/// How far a frame is from the last physics tick.
#[derive(Clone, Copy, Debug)]
pub struct FrameTime {
    pub seconds: f64,
    pub since_tick: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// A camera's shot has changed in this frame.
    pub has_moved: bool,
    /// The last such change was too small to see beside the blend's own move.
    pub is_slight: bool,
    since_tick: f64,
    is_between_ticks: bool,
    /// In how many ticks in a row one has moved.
    moving_ticks: u64,
    rests_between_ticks: bool,
    /// How far it has changed to going tick by tick.
    share: f64,
    hold: Hold,
}

/// The seconds that a move has yet to be given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hold(f64);

impl Hold {
    /// The seconds that it goes on by in a frame, so as to be `behind` the frame's time by so many.
    pub fn advance(&mut self, seconds: f64, behind: f64) -> f64 {
        let owed = self.0 + seconds;
        self.0 = behind.min(owed);
        owed - self.0
    }
}

impl Pace {
    /// The seconds that the blend goes on by in this frame.
    pub fn advance(
        &mut self,
        FrameTime {
            seconds,
            since_tick,
        }: FrameTime,
    ) -> f64 {
        self.is_between_ticks =
            since_tick > std::mem::replace(&mut self.since_tick, since_tick) + seconds / 2.0;
        if !self.is_between_ticks {
            self.moving_ticks = if self.has_moved {
                self.moving_ticks + 1
            } else {
                0
            };
        }
        // Going back and forth between the two paces would be a stutter, and so would a sudden change.
        let shudders =
            self.moving_ticks >= LEAST_TICKS && self.rests_between_ticks && !self.is_slight;
        if self.share > 0.0 || shudders {
            self.share = (self.share + seconds / CHANGE_TIME).min(1.0);
        }
        self.hold.advance(seconds, since_tick * self.share)
    }

    pub fn end_frame(&mut self) {
        let has_moved = std::mem::take(&mut self.has_moved);
        if self.is_between_ticks {
            self.rests_between_ticks = !has_moved;
        }
    }
}

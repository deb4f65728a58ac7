//! Moves a blend on tick by tick while its cameras move tick by tick. Else the view would go with
//! them in one frame, and back with the blend in the next.

/// How far a frame is from the last physics tick.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub seconds: f64,
    pub since_tick: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// A camera's shot has changed in this frame.
    pub has_moved: bool,
    is_between_ticks: bool,
    moves_in_ticks: bool,
    rests_between_ticks: bool,
    /// The seconds that the blend has yet to be given.
    held: f64,
}

impl Pace {
    /// The seconds that the blend goes on by in this frame.
    pub fn advance(
        &mut self,
        Moment {
            seconds,
            since_tick,
        }: Moment,
    ) -> f64 {
        self.is_between_ticks = since_tick >= seconds;
        if !self.is_between_ticks {
            self.moves_in_ticks = self.has_moved;
        }
        let owed = self.held + seconds;
        self.held = match self.moves_in_ticks && self.rests_between_ticks {
            true => since_tick.min(owed),
            false => 0.0,
        };
        owed - self.held
    }

    pub fn end_frame(&mut self) {
        let has_moved = std::mem::take(&mut self.has_moved);
        if self.is_between_ticks {
            self.rests_between_ticks = !has_moved;
        }
    }
}

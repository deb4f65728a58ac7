//! Finds the moment in Godot's main loop at which the target moves.
//!
//! A camera that steps at any other moment makes the target wobble: 2 to 4 px at 144 fps.

/// In the order in which they come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// After `_physics_process`.
    #[default]
    Tick,
    /// After physics tweens.
    TickEnd,
    /// After `_process`.
    Frame,
    /// After idle tweens, just before drawing.
    FrameEnd,
}

impl Phase {
    pub fn is_physics(self) -> bool {
        self <= Self::TickEnd
    }
}

/// One move is a teleport; this many in a row are a way of moving.
const HABIT: u8 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    phase: Phase,
    /// For each phase, how many times in a row the target has moved in it.
    streaks: [u8; 4],
    moved_after_tick: bool,
}

impl Clock {
    /// The phase in which the camera steps.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn streak_in(&self, phase: Phase) -> u8 {
        self.streaks[phase as usize]
    }

    /// A move first seen in `Frame` may have been a physics tween's. `TickEnd` tells them apart, and
    /// is not worth visiting otherwise.
    pub fn needs_tick_end(&self) -> bool {
        self.phase == Phase::TickEnd || self.moved_after_tick
    }

    /// A phase that did not come cannot be the target's habit.
    pub fn miss(&mut self, phase: Phase) {
        self.streaks[phase as usize] = 0;
    }

    /// A target that moves in several phases is followed in the last of them.
    pub fn observe(&mut self, phase: Phase, moved: bool) {
        match phase {
            Phase::TickEnd => self.moved_after_tick = moved,
            Phase::Frame => self.moved_after_tick |= moved,
            Phase::Tick | Phase::FrameEnd => {}
        }
        let streak = &mut self.streaks[phase as usize];
        *streak = if moved { streak.saturating_add(1) } else { 0 };
        if *streak >= HABIT && (phase > self.phase || self.streak_in(self.phase) == 0) {
            self.phase = phase;
        }
    }
}

//! The timer of a slide to another room, or of a blend between cameras.

use super::tick::smoothstep;

#[derive(Clone, Copy, Debug)]
pub struct Transition {
    seconds: f64,
    elapsed: f64,
}

impl Transition {
    pub fn new(seconds: f64) -> Self {
        Self {
            seconds,
            elapsed: 0.0,
        }
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub fn advance(&mut self, seconds: f64) {
        self.elapsed += seconds;
    }

    pub fn is_finished(&self) -> bool {
        // 33 sixtieths add up to a hair under 0.55.
        self.elapsed >= self.seconds - 1e-6
    }

    /// How much of the time has passed.
    pub fn progress(&self) -> f64 {
        if self.is_finished() {
            1.0
        } else {
            self.elapsed / self.seconds
        }
    }

    /// How much of the way is done.
    pub fn share(&self) -> f64 {
        smoothstep(self.progress())
    }
}

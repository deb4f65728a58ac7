//! A timed move from a fixed pose to a moving one: a room slide, or a blend between cameras.

use crate::lens::Pose;
use crate::tick::smoothstep;

#[derive(Clone, Copy, Debug)]
pub struct Transition {
    from: Pose,
    seconds: f64,
    elapsed: f64,
}

impl Transition {
    pub fn new(from: Pose, seconds: f64) -> Self {
        Self {
            from,
            seconds,
            elapsed: 0.0,
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.elapsed += seconds;
    }

    pub fn is_finished(&self) -> bool {
        // 33 sixtieths add up to a hair under 0.55.
        self.elapsed >= self.seconds - 1e-6
    }

    /// How much of the way is done.
    pub fn share(&self) -> f64 {
        if self.is_finished() {
            1.0
        } else {
            smoothstep(self.elapsed / self.seconds)
        }
    }

    pub fn toward(&self, to: Pose) -> Pose {
        self.from.lerp(to, self.share())
    }
}

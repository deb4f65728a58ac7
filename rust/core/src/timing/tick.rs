//! One step of time, and easing that does not depend on its length.

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tick {
    pub seconds: f64,
    /// The step goes straight to the rest pose: every ease arrives at once.
    pub is_cut: bool,
}

impl Tick {
    pub const CUT: Self = Self {
        seconds: 0.0,
        is_cut: true,
    };

    pub const fn of(seconds: f64) -> Self {
        Self {
            seconds,
            is_cut: false,
        }
    }

    /// The share of a gap that closes in this step. A rate of 0 means no easing, never frozen.
    pub fn share(self, rate: f64) -> f64 {
        if self.is_cut || rate <= 0.0 {
            1.0
        } else {
            -(-rate * self.seconds).exp_m1()
        }
    }

    /// The same for Camera2D's own smoothing, whose step is linear in time.
    pub fn linear_share(self, speed: f64) -> f64 {
        if self.is_cut || speed <= 0.0 {
            1.0
        } else {
            (speed * self.seconds).min(1.0)
        }
    }

    pub fn ease(self, from: f64, to: f64, rate: f64) -> f64 {
        if from == to {
            to
        } else {
            close_gap(from, to, self.share(rate))
        }
    }

    pub fn ease_point(self, from: DVec2, to: DVec2, rate: f64) -> DVec2 {
        if from == to {
            to
        } else {
            from.lerp(to, self.share(rate))
        }
    }
}

/// Arrives exactly once the gap is too small to see, so that a resting value stops changing.
pub fn close_gap(from: f64, to: f64, share: f64) -> f64 {
    const ARRIVED: f64 = 1e-6;
    let gap = (from - to) * (1.0 - share);
    if gap.abs() < ARRIVED { to } else { to + gap }
}

/// A tick, and what it means for the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub tick: Tick,
    /// The time that passed for the target, which `ignore_time_scale` does not change.
    pub game_seconds: f64,
    /// False for a step that only catches up with a stray move between the regular ones.
    pub is_regular: bool,
}

impl Step {
    pub const CUT: Self = Self {
        tick: Tick::CUT,
        ..Self::of(0.0)
    };
    pub const CATCH_UP: Self = Self {
        is_regular: false,
        ..Self::of(0.0)
    };

    pub const fn of(seconds: f64) -> Self {
        Self {
            tick: Tick::of(seconds),
            game_seconds: seconds,
            is_regular: true,
        }
    }
}

/// 0 up to 0, 1 from 1, and level at both ends.
pub fn smoothstep(progress: f64) -> f64 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

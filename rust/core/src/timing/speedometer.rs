//! The velocity of a target that may move in steps: by whole pixels, or whenever the network says.

use glam::DVec3;

/// A longer wait between two moves is a stop.
pub const LONGEST_INTERVAL: f64 = 0.35;
/// A target that moves in steps has stopped once it has missed this many of them.
const PATIENCE: f64 = 2.0;
/// The seconds of such moves that are averaged.
const MEMORY: f64 = 0.2;
/// After this many seconds with no wait, it moves smoothly again.
const SMOOTH_AGAIN: f64 = 0.5;

/// A target that moves on every step reads exactly, with no delay.
#[derive(Clone, Copy, Debug, Default)]
pub struct Speedometer {
    /// Each on its own, because whole pixels come due at different times on each.
    axes: [Axis; 3],
}

impl Speedometer {
    /// `moved` is how far the target went in a step of `seconds`, which is above 0.
    pub fn read(&mut self, moved: DVec3, seconds: f64) -> DVec3 {
        DVec3::from(std::array::from_fn(|i| {
            self.axes[i].read(moved[i], seconds)
        }))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    last_move: f64,
    /// How many steps in a row it had moved in, up to that move.
    run: u32,
    /// The seconds and the steps since then.
    waited: f64,
    missed: u32,
    /// The longest recent wait, or 0 while it moves smoothly, and the seconds since the last wait.
    interval: f64,
    since_wait: f64,
    /// The fading sums that the average is taken from.
    distance: f64,
    time: f64,
}

impl Axis {
    fn read(&mut self, moved: f64, seconds: f64) -> f64 {
        self.waited += seconds;
        self.since_wait += seconds;
        if moved == 0.0 {
            self.missed = self.missed.saturating_add(1);
            let is_due = self.waited <= PATIENCE * self.interval;
            return if is_due {
                self.distance / self.time
            } else {
                0.0
            };
        }
        let carries_on = self.interval > 0.0 && moved * self.last_move > 0.0;
        self.learn_interval(moved);
        let waited = if self.interval > 0.0 {
            self.waited
        } else {
            seconds
        };
        let kept = if carries_on && self.interval > 0.0 {
            (-waited / MEMORY).exp()
        } else {
            0.0
        };
        (self.distance, self.time) = (self.distance * kept + moved, self.time * kept + waited);
        (self.last_move, self.waited, self.missed) = (moved, 0.0, 0);
        self.distance / self.time
    }

    fn learn_interval(&mut self, moved: f64) {
        if self.missed == 0 {
            self.run = self.run.saturating_add(1);
            if self.since_wait > SMOOTH_AGAIN {
                self.interval = 0.0;
            }
            return;
        }
        // A player who taps a key also stops and starts, but moves for many steps in between.
        let skipped_a_pixel = self.missed == 1 && (moved / self.last_move - 1.0).abs() < 0.01;
        let is_rhythm = self.run == 1 || skipped_a_pixel || self.waited <= PATIENCE * self.interval;
        self.interval = match is_rhythm && self.waited <= LONGEST_INTERVAL {
            true => self.waited.max(self.interval * 0.9),
            false => 0.0,
        };
        (self.run, self.since_wait) = (1, 0.0);
    }
}

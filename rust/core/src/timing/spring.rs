//! Easing that starts gently too.

use super::tick::Tick;

/// A critically damped spring with a limit to its pull.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub value: f64,
    pub speed: f64,
}

impl Spring {
    /// `strongest` is the most that the speed may change in a second.
    pub fn step(&mut self, goal: f64, rate: f64, strongest: f64, tick: Tick) {
        const ARRIVED: f64 = 1e-6;
        let (gap, seconds) = (self.value - goal, tick.seconds);
        if tick.is_cut || gap.abs() + self.speed.abs() < ARRIVED {
            (self.value, self.speed) = (goal, 0.0);
            return;
        }
        let (drift, decay) = ((self.speed + rate * gap) * seconds, (-rate * seconds).exp());
        let gain = (self.speed - rate * drift) * decay - self.speed;
        let most = strongest * seconds;
        if gain.abs() <= most {
            (self.value, self.speed) = (goal + (gap + drift) * decay, self.speed + gain);
        } else {
            self.value += (self.speed + most.copysign(gain) / 2.0) * seconds;
            self.speed += most.copysign(gain);
        }
    }

    pub fn is_at_zero(&self) -> bool {
        self.value == 0.0 && self.speed == 0.0
    }

    /// Holds it back, if it is past `most`.
    pub fn stop_at(&mut self, most: f64) {
        if self.value > most {
            (self.value, self.speed) = (most, 0.0);
        }
    }
}

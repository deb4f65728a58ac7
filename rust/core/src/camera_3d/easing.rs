//! A point that closes in on a goal, the same at any tick rate.

use crate::timing::tick::Tick;
use glam::{DMat3, DVec3};

/// A shorter smoothing time is none.
const INSTANT: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub enum Smoothing {
    /// Seconds to close half the gap.
    HalfLife(f64),
    /// The smooth time of a critically damped spring.
    Spring(f64),
}

impl Default for Smoothing {
    fn default() -> Self {
        Self::HalfLife(0.0)
    }
}

/// A frame, and what the rate is multiplied by along each of its axes. 0 means no easing, never frozen.
pub type Axes = (DMat3, DVec3);

#[derive(Clone, Copy, Debug, Default)]
pub struct Eased {
    pub position: DVec3,
    velocity: DVec3,
}

impl Eased {
    pub fn stop(&mut self) {
        self.velocity = DVec3::ZERO;
    }

    pub fn ease(&mut self, goal: DVec3, smoothing: Smoothing, tick: Tick) {
        self.ease_along(goal, smoothing, (DMat3::IDENTITY, DVec3::ONE), tick);
    }

    pub fn ease_along(&mut self, goal: DVec3, smoothing: Smoothing, axes: Axes, tick: Tick) {
        let ((frame, rates), into_frame) = (axes, axes.0.transpose());
        let gap = into_frame * (self.position - goal);
        let (gap, velocity) = match smoothing {
            Smoothing::Spring(time) if time > INSTANT && !tick.is_cut => {
                let velocity = into_frame * self.velocity;
                spring(gap, velocity, rates * (2.0 / time), tick)
            }
            Smoothing::HalfLife(time) if time > INSTANT => {
                let rates = rates * (std::f64::consts::LN_2 / time);
                (gap * left_after(rates, tick), DVec3::ZERO)
            }
            _ => (DVec3::ZERO, DVec3::ZERO),
        };
        (self.position, self.velocity) = (goal + frame * gap, frame * velocity);
    }
}

fn left_after(rates: DVec3, tick: Tick) -> DVec3 {
    if rates == DVec3::splat(rates.x) {
        DVec3::splat(1.0 - tick.share(rates.x))
    } else {
        rates.map(|rate| 1.0 - tick.share(rate))
    }
}

/// The exact solution. It stops at the goal instead of passing it.
fn spring(gap: DVec3, velocity: DVec3, omega: DVec3, tick: Tick) -> (DVec3, DVec3) {
    let drive = (velocity + gap * omega) * tick.seconds;
    let decay = left_after(omega, tick);
    let next_gap = (gap + drive) * decay;
    if next_gap.dot(gap) < 0.0 {
        (DVec3::ZERO, DVec3::ZERO)
    } else {
        (next_gap, (velocity - drive * omega) * decay)
    }
}

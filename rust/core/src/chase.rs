//! A third-person camera that trails its target.

use crate::tick::Tick;
use glam::{DMat3, DVec3};

/// How quickly the camera returns once a wall is out of the way.
const RETURN_RATE: f64 = 4.0;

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

#[derive(Clone, Copy, Debug, Default)]
pub struct Chase {
    position: DVec3,
    velocity: DVec3,
    /// The share of the way from the look point that walls have taken off.
    pulled_in: f64,
}

impl Chase {
    /// Where the camera would be without walls.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    pub fn stop(&mut self) {
        self.velocity = DVec3::ZERO;
    }

    pub fn step(&mut self, goal: DVec3, smoothing: Smoothing, tick: Tick) {
        match smoothing {
            Smoothing::Spring(time) if time > 1e-6 && !tick.is_cut => {
                self.spring(goal, 2.0 / time, tick.seconds);
            }
            Smoothing::HalfLife(time) if time > 1e-6 => {
                let share = tick.share(std::f64::consts::LN_2 / time);
                self.position = self.position.lerp(goal, share);
                self.stop();
            }
            _ => {
                self.position = goal;
                self.stop();
            }
        }
    }

    /// Where the camera is when only the share `clear` of the way from `look_point` is free: in at
    /// once, eased back out. Also returns how far this step pulled it in.
    pub fn clear_of_walls(&mut self, look_point: DVec3, clear: f64, tick: Tick) -> (DVec3, f64) {
        let blocked = 1.0 - clear;
        let jump = (blocked - self.pulled_in).max(0.0) * self.position.distance(look_point);
        self.pulled_in = tick.ease(self.pulled_in, blocked, RETURN_RATE).max(blocked);
        (self.position.lerp(look_point, self.pulled_in), jump)
    }

    /// The exact solution, so the path is the same at any tick rate.
    fn spring(&mut self, goal: DVec3, omega: f64, seconds: f64) {
        let gap = self.position - goal;
        let drive = (self.velocity + gap * omega) * seconds;
        let decay = (-omega * seconds).exp();
        let next_gap = (gap + drive) * decay;
        if next_gap.dot(gap) < 0.0 {
            self.position = goal;
            self.stop();
        } else {
            self.position = goal + next_gap;
            self.velocity = (self.velocity - drive * omega) * decay;
        }
    }
}

/// The rotation of a scaled or mirrored basis, unless it is too flat to have one.
pub fn rotation_of(basis: DMat3) -> Option<DMat3> {
    facing(basis.z_axis, basis.y_axis.try_normalize()?)
}

/// An upright view of `point`. There is none from no distance, or straight up or down.
pub fn looking_at(from: DVec3, point: DVec3) -> Option<DMat3> {
    facing(from - point, DVec3::Y)
}

fn facing(back: DVec3, up: DVec3) -> Option<DMat3> {
    const TOO_SMALL: f64 = 1e-5;
    let unit = |vector: DVec3| (vector.length() > TOO_SMALL).then(|| vector.normalize());
    let back = unit(back)?;
    let right = unit(up.cross(back))?;
    Some(DMat3::from_cols(right, back.cross(right), back))
}

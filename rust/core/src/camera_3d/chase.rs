//! A third-person camera that trails its target.

use super::orientation::looking_at;
use crate::timing::tick::Tick;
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
pub struct Settings {
    pub follow_offset: DVec3,
    pub look_offset: DVec3,
    pub smoothing: Smoothing,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Snapshot {
    pub settings: Settings,
    pub target: DVec3,
    /// The frame that the offsets are in.
    pub rotation: DMat3,
}

impl Snapshot {
    pub fn look_point(&self) -> DVec3 {
        self.target + self.rotation * self.settings.look_offset
    }
}

/// The level's walls, which the engine is asked about in mid-step.
pub trait WallQuery {
    /// The share of the way from `from` to `to` that is free.
    fn clear_share(&mut self, from: DVec3, to: DVec3) -> f64;
}

pub struct NoWalls;

impl WallQuery for NoWalls {
    fn clear_share(&mut self, _from: DVec3, _to: DVec3) -> f64 {
        1.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot3D {
    pub position: DVec3,
    pub orientation: DMat3,
    /// How far walls brought the camera in during this step.
    pub pulled_in: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Chase {
    position: DVec3,
    velocity: DVec3,
    /// The last good one.
    orientation: DMat3,
    /// The share of the way from the look point that walls have taken off.
    pulled_in: f64,
}

impl Chase {
    pub fn facing(orientation: DMat3) -> Self {
        Self {
            orientation,
            ..Self::default()
        }
    }

    pub fn step(&mut self, scene: &Snapshot, walls: &mut dyn WallQuery, tick: Tick) -> Shot3D {
        let goal = scene.target + scene.rotation * scene.settings.follow_offset;
        self.ease(goal, scene.settings.smoothing, tick);
        let look_point = scene.look_point();
        self.orientation = looking_at(self.position, look_point).unwrap_or(self.orientation);
        let clear = walls.clear_share(look_point, self.position);
        let (position, pulled_in) = self.clear_of_walls(look_point, clear, tick);
        Shot3D {
            position,
            orientation: self.orientation,
            pulled_in,
        }
    }

    /// Where the camera would be without walls.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    pub fn stop(&mut self) {
        self.velocity = DVec3::ZERO;
    }

    pub fn ease(&mut self, goal: DVec3, smoothing: Smoothing, tick: Tick) {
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

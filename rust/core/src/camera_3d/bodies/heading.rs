//! What "behind" means, and how the camera goes round to it.

use crate::camera_3d::easing::{Eased, Smoothing};
use crate::camera_3d::motion::Travel;
use crate::camera_3d::orientation::{turn_between, yaw_of};
use crate::timing::tick::Tick;
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::PI;

/// A slower target has no direction of travel.
const MIN_SPEED: f64 = 0.5;
/// A turn of more than so many radians counts after so many metres.
const SLIGHT_TURN: f64 = 0.08;
const RUN_UP: f64 = 0.25;
/// A nose this near to the vertical points nowhere: the sine of about 15°.
const LEAST_LEVEL: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Heading {
    /// The target's own frame, with its pitch and roll.
    #[default]
    Target,
    /// The world's axes.
    World,
    Yaw,
    Velocity,
    Leash,
    /// Whichever suits the kind of target.
    Auto,
}

/// The yaw of the camera's level frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bearing {
    /// Only its X is used.
    yaw: Eased,
    goal: f64,
    has_started: bool,
    run_up: DVec3,
}

impl Bearing {
    pub fn yaw(&self) -> f64 {
        self.yaw.position.x
    }

    pub fn stop(&mut self) {
        self.yaw.stop();
    }

    /// Goes behind the target's nose. Halfway through a somersault the nose points backward, so
    /// while the target is on its back, the end that is nearer the last goal counts.
    pub fn face(&mut self, rotation: DMat3, upright: DQuat, tick: Tick) {
        let up = upright * DVec3::Y;
        let is_level = rotation.z_axis.cross(up).length() > LEAST_LEVEL;
        let Some(yaw) = yaw_of(rotation.z_axis, upright).filter(|_| is_level || tick.is_cut) else {
            return;
        };
        let is_on_its_back = rotation.y_axis.dot(up) < 0.1 && !tick.is_cut;
        let is_reversed = is_on_its_back && (yaw - self.goal).cos() < 0.0;
        self.goal = yaw + PI * f64::from(is_reversed);
    }

    /// A cut has no travel to go by. It goes behind a target that stands, and not one that rolls.
    pub fn start(&mut self, rotation: DMat3, upright: DQuat) {
        if !self.has_started || rotation.y_axis.dot(upright * DVec3::Y) > 0.9 {
            self.face(rotation, upright, Tick::CUT);
        }
    }

    /// A server's correction is no travel: it lasts one step, or goes a short way in a new direction.
    pub fn trail(&mut self, travel: Travel, upright: DQuat) {
        let is_moving = travel.velocity.cross(upright * DVec3::Y).length() > MIN_SPEED
            && travel.steady_speed > 0.0;
        let Some(yaw) = yaw_of(-travel.velocity, upright).filter(|_| is_moving) else {
            return self.run_up = DVec3::ZERO;
        };
        self.run_up += travel.velocity * travel.seconds;
        if turn_between(self.goal, yaw).abs() < SLIGHT_TURN || self.run_up.length() > RUN_UP {
            (self.goal, self.run_up) = (yaw, DVec3::ZERO);
        }
    }

    pub fn aim(&mut self, yaw: Option<f64>) {
        self.goal = yaw.unwrap_or(self.goal);
    }

    /// Turns toward the goal, by no more than `limits` allow in each direction.
    pub fn turn(&mut self, smoothing: Smoothing, limits: (f64, f64), tick: Tick) {
        let from = self.yaw();
        let goal = from + turn_between(from, self.goal);
        self.yaw.ease(DVec3::X * goal, smoothing, tick);
        if !tick.is_cut {
            self.yaw.position.x = self.yaw().clamp(from + limits.0, from + limits.1);
        }
        self.has_started = true;
    }
}

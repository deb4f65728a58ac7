//! Learns which way a target faces from how it travels. A model may face +Z, and many games turn only
//! the model and not the body.

use super::motion::Motion;
use super::orientation::yaw_of;
use super::snapshot::Target;
use glam::{DMat3, DQuat, DVec3};

/// A slower target stands, in metres a second.
const MIN_SPEED: f64 = 0.2;
/// Travel is forgotten over so many metres, and backing up for a few must not turn the target round.
const MEMORY: f64 = 30.0;
/// Until it has gone so many metres another way, a target faces -Z.
const DOUBT: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Facing {
    /// The sum of its travel in its own frame, and its last travel in the world.
    travelled: DVec3,
    last_travel: Option<DVec3>,
    first_rotation: Option<DMat3>,
    has_turned: bool,
    pub is_moving: bool,
}

impl Facing {
    pub fn step(&mut self, target: &Target, motion: Motion, upright: DQuat) {
        if motion.is_new_target {
            *self = Self::default();
        }
        self.has_turned |= *self.first_rotation.get_or_insert(target.rotation) != target.rotation;
        let Some(travel) = motion.travel else {
            return;
        };
        let velocity = target.velocity_on_platform.unwrap_or(travel.velocity);
        let level = velocity.reject_from_normalized(upright * DVec3::Y);
        self.is_moving = level.length() > MIN_SPEED && travel.steady_speed > 0.0;
        if self.is_moving {
            let moved = level * travel.seconds;
            self.travelled *= (1.0 - moved.length() / MEMORY).max(0.0);
            self.travelled += target.rotation.transpose() * moved;
            self.last_travel = Some(level);
        }
    }

    /// The yaw that is behind it.
    pub fn behind(&self, rotation: DMat3, upright: DQuat) -> Option<f64> {
        let ahead = match self.last_travel.filter(|_| !self.has_turned) {
            Some(travel) => travel,
            None if self.travelled.z > DOUBT => rotation.z_axis,
            None => -rotation.z_axis,
        };
        yaw_of(-ahead, upright)
    }
}

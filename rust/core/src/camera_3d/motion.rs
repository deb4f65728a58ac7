//! Measures how the target moves, and tells travel from a teleport.

use crate::timing::speedometer::Speedometer;
use crate::timing::tick::Step;
use glam::DVec3;

/// After a slow frame, a target may have travelled for this many seconds in one step.
const LONGEST_STEP: f64 = 0.15;

/// What has happened since the last step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    /// How far the target has gone. A change of target and a shift of the origin do not count.
    pub moved: DVec3,
    /// `None` in a step in which no game time passed.
    pub travel: Option<Travel>,
    pub is_new_target: bool,
    /// The camera has been switched off and on, so springs start from rest.
    pub has_stopped: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Travel {
    pub velocity: DVec3,
    /// The speed, as far as the step before bears it out. A single step has none.
    pub steady_speed: f64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MotionMeter {
    /// What the next step will be told.
    pub next: Motion,
    /// Where the target was at the last step, and at the last regular one.
    pub position: DVec3,
    timed_at: DVec3,
    speedometer: Speedometer,
    velocity: DVec3,
    /// As much of that as the step before bears out.
    pub steady_velocity: DVec3,
    /// It outlasts a cut, so a target that starts off very fast is cut to only once.
    last_move: DVec3,
}

impl MotionMeter {
    pub fn measure(&mut self, position: DVec3, step: Step) -> Motion {
        let mut motion = std::mem::take(&mut self.next);
        motion.moved = position - std::mem::replace(&mut self.position, position);
        let (moved, seconds) = (position - self.timed_at, step.game_seconds);
        if step.is_regular {
            self.timed_at = position;
        }
        if step.is_regular && (moved != DVec3::ZERO || !step.tick.is_cut) {
            self.last_move = moved;
        }
        if step.tick.is_cut {
            (self.speedometer, self.velocity, self.steady_velocity) = Default::default();
        }
        motion.travel = (seconds > 1e-9).then(|| {
            let velocity = self.speedometer.read(moved, seconds);
            let before = std::mem::replace(&mut self.velocity, velocity);
            self.steady_velocity = velocity.clamp_length_max(2.0 * before.length());
            Travel {
                velocity,
                steady_speed: self.steady_velocity.length(),
                seconds,
            }
        });
        motion
    }

    /// Whether a move to `position` is more of what the target has been doing.
    pub fn is_travel(&self, position: DVec3) -> bool {
        let jump = position - self.position;
        let explains = |most: DVec3| {
            let share = jump.dot(most) / most.length_squared().max(1e-18);
            jump.distance(most * share.clamp(0.0, 1.0)) < jump.length() / 3.0
        };
        explains(self.velocity * LONGEST_STEP) || explains(self.last_move * 2.0)
    }

    /// The way to a new target is neither travel nor a teleport.
    pub fn switch_target(&mut self, position: DVec3) {
        (self.position, self.timed_at, self.next.is_new_target) = (position, position, true);
        (self.speedometer, self.velocity, self.last_move) = Default::default();
    }

    pub fn shift(&mut self, by: DVec3) {
        self.position += by;
        self.timed_at += by;
    }
}

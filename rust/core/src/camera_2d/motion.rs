//! How the target has moved since the last step.

use super::snapshot::Target;
use super::technique::Travel;
use crate::timing::speedometer::Speedometer;
use crate::timing::tick::Step;
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    /// Its own travel: a ride on a platform is none, and under `ground_lock` neither is a jump.
    pub travel: Option<Travel>,
    /// Through the world, whatever moves it.
    pub velocity: DVec2,
    /// As much of that as it had in the step before, which leaves out a teleport.
    pub steady_velocity: DVec2,
    /// If this is a new target: the way from it back to the old one.
    pub handover: Option<(Change, DVec2)>,
}

/// How a camera came by another target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The game turned the camera to it, however far away it is.
    Switch,
    /// It replaces one that is gone, or is back itself. A far one is a teleport.
    Respawn,
    /// It is the middle of a group, which someone has joined or left. That glides on any camera.
    Regroup,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MotionTracker {
    /// Where the target was at the last step, and at the last regular one.
    pub position: DVec2,
    timed_at: DVec2,
    velocity: DVec2,
    speedometer: Speedometer,
    pub change: Option<Change>,
}

impl MotionTracker {
    pub fn step(&mut self, target: &Target, step: Step) -> Motion {
        let position = target.position;
        let handover = self
            .change
            .take()
            .map(|change| (change, self.position - position));
        if handover.is_some() || step.tick.is_cut {
            *self = Self {
                timed_at: position,
                ..Self::default()
            };
        }
        let (moved, before) = (position - self.timed_at, self.velocity);
        self.position = position;
        if step.is_regular {
            self.timed_at = position;
        }
        let travel = (step.game_seconds > 0.0).then(|| {
            let seconds = step.game_seconds;
            self.velocity = self.speedometer.read(moved.extend(0.0), seconds).truncate();
            let own = target.velocity_on_platform.unwrap_or(self.velocity);
            let velocity = target
                .footing
                .map_or(own, |footing| own.reject_from_normalized(footing.down));
            Travel { velocity, seconds }
        });
        Motion {
            travel,
            velocity: self.velocity,
            steady_velocity: self
                .velocity
                .clamp(before.min(DVec2::ZERO), before.max(DVec2::ZERO)),
            handover,
        }
    }

    pub fn shift(&mut self, by: DVec2) {
        self.position += by;
        self.timed_at += by;
    }
}

//! The ease stage: closes in on the point that the camera follows.

use super::easing::{Axes, Eased};
use super::snapshot::Context;
use glam::{DMat3, DVec3};

#[derive(Clone, Copy, Debug, Default)]
pub struct Follower {
    eased: Eased,
    /// The part of the eased goal that is the body's own offset.
    offset: Option<DVec3>,
    /// What is left of the way from an earlier target. No limit on lag applies to it.
    handover: Eased,
}

impl Follower {
    /// Returns how far the camera is behind `focus`, and how far its aim is from a new target.
    pub fn step(
        &mut self,
        context: &Context,
        focus: DVec3,
        (frame, offset): (DMat3, Option<DVec3>),
        confine: impl Fn(DVec3) -> DVec3,
    ) -> (DVec3, DVec3) {
        let (settings, tick) = (&context.scene.settings, context.tick);
        if context.motion.has_stopped {
            self.eased.stop();
            self.handover.stop();
        }
        if offset.is_some() != self.offset.is_some() {
            self.eased.position += offset.unwrap_or_default() - self.offset.unwrap_or_default();
        }
        self.offset = offset;

        let goal = focus + offset.unwrap_or_default();
        let axes = (settings.ease_axes).map_or(Axes::EVEN, |rates| Axes { frame, rates });
        self.eased.ease_along(goal, settings.smoothing, axes, tick);
        if let Some(most) = settings.max_lag {
            self.eased.position = goal + (self.eased.position - goal).clamp_length_max(most);
        }
        if self.handover.position != DVec3::ZERO {
            (self.handover).ease_along(DVec3::ZERO, settings.smoothing, axes, tick);
        }
        // The next step eases on from inside the bounds, so nothing winds up behind them.
        let pivot = self.eased.position + self.handover.position;
        self.eased.position += confine(pivot) - pivot;

        let (lag, handover) = (self.eased.position - goal, self.handover.position);
        // A body whose own offset is eased looks at a new target at once.
        offset.map_or((lag, handover), |_| (lag + handover, DVec3::ZERO))
    }

    /// The way to a new target is eased, whatever limits there are on lag.
    pub fn switch_target(&mut self, jump: DVec3) {
        self.shift(jump);
        self.handover.position -= jump;
    }

    pub fn shift(&mut self, by: DVec3) {
        self.eased.position += by;
    }
}

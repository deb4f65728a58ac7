//! The ease stage: closes in on the point that the camera follows.

use super::easing::Eased;
use super::motion::Travel;
use super::orientation::direction;
use super::snapshot::Context;
use glam::{DMat3, DVec3};

/// The shares of the view, from its middle, that leans and lag keep the target in.
pub const LEAN_REACH: f64 = 0.85;
const LAG_REACH: f64 = 0.9;
/// The share of a lead that lag may use up.
const LEAD_LOST: f64 = 0.2;
/// How quickly the camera takes up the pace of a target that it leads.
const PACE_RATE: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Follower {
    eased: Eased,
    /// The part of the eased goal that is the body's own offset.
    offset: Option<DVec3>,
    /// What is left of the way from an earlier target. No limit on lag applies to it.
    handover: Eased,
    /// The share of the target's pace that the camera keeps for the sake of a lead.
    pace: f64,
}

impl Follower {
    /// Returns how far the camera is behind `focus`, and how far its aim is from a new target.
    pub fn step(
        &mut self,
        context: &Context,
        (focus, lean): (DVec3, DVec3),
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
        let axes =
            (settings.ease_axes).map_or((DMat3::IDENTITY, DVec3::ONE), |rates| (frame, rates));
        self.eased.ease_along(goal, settings.smoothing, axes, tick);
        if let Some(most) = settings.max_lag {
            self.eased.position = goal + (self.eased.position - goal).clamp_length_max(most);
        }
        if let Some(travel) = context.motion.travel {
            let lag = self.eased.position - goal;
            let ahead = self.keep_lead(context, travel, lean, lag);
            self.eased.position += ahead + keep_on_screen(context, travel, focus, lag + ahead);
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

    /// How far to go on, so that `lag` does not use up the `lean` ahead of a travelling target.
    fn keep_lead(&mut self, context: &Context, travel: Travel, lean: DVec3, lag: DVec3) -> DVec3 {
        let (ahead, tick) = (direction(lean).unwrap_or_default(), context.tick);
        let speed = travel.velocity.dot(ahead).clamp(0.0, travel.steady_speed);
        self.pace = tick.ease(self.pace, f64::from(speed > 0.0), PACE_RATE);
        let excess = (-lag.dot(ahead) - LEAD_LOST * lean.length()).max(0.0);
        ahead * excess.min(self.pace * (speed * travel.seconds + excess * tick.share(PACE_RATE)))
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

/// How far to go on, so that `lag` does not lose the target. It goes by the target's own pace, so a
/// single step is eased like any other. A camera with no arm turns to the target instead.
fn keep_on_screen(context: &Context, travel: Travel, focus: DVec3, lag: DVec3) -> DVec3 {
    let Context { scene, view, .. } = *context;
    let is_needed = scene.settings.keep_on_screen && travel.steady_speed > 0.0;
    let Some(arm) = scene.arm.filter(|_| is_needed) else {
        return DVec3::ZERO;
    };
    let pivot = focus + view.orientation * DVec3::X * arm.shoulder;
    let [feet, head] = context.target_ends().map(|end| {
        // Where the game's own settings put the target out of view, lag is not to blame.
        let at_rest = (end - pivot) * view.share_in_view(DVec3::ZERO, end - pivot, LEAN_REACH);
        view.share_in_view(at_rest, -lag, LAG_REACH)
    });
    (lag * (feet.min(head) - 1.0)).clamp_length_max(2.0 * travel.steady_speed * travel.seconds)
}

//! Follows the ground that a hero stands on, instead of each jump.

use super::snapshot::Context;
use crate::timing::spring::Spring;
use glam::DVec3;

/// The stiffness of the spring that takes the view to a new level.
const SETTLE_RATE: f64 = 10.0;
/// A jump may take the target's head this share of the way to the top of the screen.
const HEADROOM: f64 = 0.85;
/// No jump lasts so many seconds, so the target is climbing, swimming or flying.
const LONGEST_JUMP: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct GroundLock {
    /// How far the target is above the ground that it left.
    height: f64,
    /// From the ground to the level in view, while that eases.
    unsettled: Spring,
    in_air_for: f64,
}

impl GroundLock {
    /// What to add to the `anchor`.
    pub fn step(&mut self, context: &Context, anchor: DVec3) -> DVec3 {
        let (up, tick, is_on_floor) =
            (context.up(), context.tick, context.scene.target.is_on_floor);
        if tick.is_cut || is_on_floor.is_none() && self.height == 0.0 && self.unsettled.value == 0.0
        {
            *self = Self::default();
            return DVec3::ZERO;
        }
        let was_in_air = self.in_air_for > 0.0;
        self.in_air_for = match is_on_floor {
            Some(false) => self.in_air_for + tick.seconds.max(f64::MIN_POSITIVE),
            _ => 0.0,
        };
        if was_in_air || self.in_air_for > 0.0 {
            let (view, head) = (context.view, context.target_ends()[1] - anchor);
            let most = view.depth() + view.lens.size;
            let headroom = most * view.share_in_view(head, up * most, HEADROOM);
            self.height = (self.height + context.motion.moved.dot(up)).clamp(0.0, headroom);
        }
        if self.in_air_for == 0.0 || self.in_air_for > LONGEST_JUMP {
            let has_settled = self.in_air_for > LONGEST_JUMP + tick.seconds;
            self.unsettled.value -= std::mem::take(&mut self.height) * f64::from(!has_settled);
        }
        self.unsettled.step(0.0, SETTLE_RATE, f64::MAX, tick);
        up * (self.unsettled.value - self.height)
    }
}

//! Leads the target in its direction of travel.

use crate::account::Cause;
use crate::camera_3d::parts::Technique;
use crate::camera_3d::snapshot::Context;
use crate::geometry::lead::{Lead, Settings};
use glam::DVec3;

#[derive(Default)]
pub struct LookAhead {
    pub settings: Settings,
    /// While this is off, the lead only eases back.
    pub is_on: bool,
    lead: Lead,
    /// In the upright frame, as the settings' axes are.
    offset: DVec3,
}

impl Technique for LookAhead {
    fn cause(&self) -> Cause {
        Cause::new("Look-ahead", "lead_distance")
    }

    fn release(&mut self) {
        self.is_on = false;
    }

    fn is_spent(&self) -> bool {
        !self.is_on && self.offset.length() < 1e-5
    }

    fn lean(&mut self, context: &Context) -> DVec3 {
        let (motion, tick) = (context.motion, context.tick);
        // A new target has not earned the last one's lead.
        if tick.is_cut || motion.is_new_target || !self.is_on {
            self.lead = Lead::default();
        }
        if let Some(travel) = motion.travel.filter(|_| self.is_on && !tick.is_cut) {
            let on_platform = context.scene.target.velocity_on_platform;
            let velocity = context.upright.inverse() * on_platform.unwrap_or(travel.velocity);
            self.lead.steer(&self.settings, velocity, travel.seconds);
        }
        let goal = self.lead.goal(self.settings.axes);
        self.offset = self.offset.lerp(goal, tick.share(self.settings.rate));
        context.upright * self.offset
    }

    fn rings(&self, target: DVec3) -> Vec<(DVec3, f64)> {
        Vec::from_iter(self.is_on.then_some((target, self.settings.distance)))
    }
}

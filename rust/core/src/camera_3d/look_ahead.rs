//! Leads the target in its direction of travel.

use super::snapshot::Travel;
use crate::geometry::lead::{Lead, Settings};
use crate::timing::tick::Tick;
use glam::DVec3;

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    /// Tells it from the camera's other leads.
    pub id: u64,
    pub settings: Settings,
    /// Its node is gone or switched off, so it only eases back.
    pub is_retired: bool,
    lead: Lead,
    offset: DVec3,
}

impl LookAhead {
    pub fn new(id: u64, settings: Settings) -> Self {
        Self {
            id,
            settings,
            ..Self::default()
        }
    }

    /// The travel and the result are in the frame that `axes` is in.
    pub fn lean(&mut self, travel: Option<Travel>, tick: Tick) -> DVec3 {
        if tick.is_cut {
            (self.lead, self.offset) = Default::default();
        } else if self.is_retired {
            self.let_go();
        } else if let Some(travel) = travel {
            self.lead
                .steer(&self.settings, travel.velocity, travel.seconds);
        }
        let goal = self.lead.goal(self.settings.axes);
        self.offset = self.offset.lerp(goal, tick.share(self.settings.rate));
        self.offset
    }

    /// A new target has not earned the last one's lead, so that eases back.
    pub fn let_go(&mut self) {
        self.lead = Lead::default();
    }

    pub fn is_spent(&self) -> bool {
        self.is_retired && self.offset.length() < 1e-5
    }
}

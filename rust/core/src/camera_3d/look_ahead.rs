//! Leads the target in its direction of travel.

use super::snapshot::Travel;
use crate::timing::tick::Tick;
use glam::DVec3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub distance: f64,
    pub rate: f64,
    pub min_speed: f64,
    pub axes: DVec3,
    pub turn_distance: f64,
    pub hold: bool,
    pub time: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    /// Tells it from the camera's other leads.
    pub id: u64,
    pub settings: Settings,
    /// Its node is gone or switched off, so it only eases back.
    pub is_retired: bool,
    lead: DVec3,
    goal: DVec3,
    /// Travel against the goal's direction so far, on the way to `turn_distance`.
    run_up: DVec3,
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
            (self.lead, self.goal, self.run_up) = Default::default();
        } else if self.is_retired {
            self.goal = DVec3::ZERO;
        } else if let Some(travel) = travel {
            self.steer(travel);
        }
        let goal = self.goal * self.settings.axes;
        self.lead = self.lead.lerp(goal, tick.share(self.settings.rate));
        self.lead
    }

    /// A new target has not earned the last one's lead, so that eases back.
    pub fn let_go(&mut self) {
        (self.goal, self.run_up) = Default::default();
    }

    pub fn is_spent(&self) -> bool {
        self.is_retired && self.lead.length() < 1e-5
    }

    fn steer(&mut self, travel: Travel) {
        let settings = self.settings;
        let used_axes = settings.axes.cmpne(DVec3::ZERO);
        let velocity = DVec3::select(used_axes, travel.velocity, DVec3::ZERO);
        let speed = velocity.length();
        if speed <= settings.min_speed {
            self.run_up = DVec3::ZERO;
            if !settings.hold {
                self.goal = DVec3::ZERO;
            }
            return;
        }
        if self.goal.dot(velocity) <= 0.0 {
            if self.run_up.dot(velocity) < 0.0 {
                self.run_up = DVec3::ZERO;
            }
            self.run_up += velocity * travel.seconds;
            if self.run_up.length() < settings.turn_distance {
                return;
            }
        }
        let mut length = settings.distance;
        if settings.time > 0.0 {
            length = length.min(speed * settings.time);
        }
        self.goal = velocity / speed * length;
        self.run_up = DVec3::ZERO;
    }
}

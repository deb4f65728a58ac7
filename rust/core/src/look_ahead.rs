//! Leads the target in its direction of travel.

use crate::lens::{Distance, Lens};
use crate::tick::Tick;
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub distance: Distance,
    pub rate: f64,
    pub min_speed: Distance,
    pub axes: DVec2,
    pub turn_distance: f64,
    pub hold: bool,
    pub time: f64,
}

impl Settings {
    pub fn distance(&self, lens: &Lens) -> f64 {
        lens.resolve(self.distance, 32.0)
    }
}

/// How the target moved under its own power in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Travel {
    pub velocity: DVec2,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    lead: DVec2,
    goal: DVec2,
    /// Travel against the goal's direction so far, on the way to `turn_distance`.
    run_up: DVec2,
}

impl LookAhead {
    /// Without `travel`, no game time has passed, and the lead keeps its goal.
    pub fn step(
        &mut self,
        settings: &Settings,
        lens: &Lens,
        travel: Option<Travel>,
        tick: Tick,
    ) -> DVec2 {
        if tick.is_cut {
            *self = Self::default();
        } else if let Some(travel) = travel {
            self.steer(settings, lens, travel);
        }
        self.lead = tick.ease_point(self.lead, self.goal * settings.axes, settings.rate);
        self.lead
    }

    fn steer(&mut self, settings: &Settings, lens: &Lens, travel: Travel) {
        let used_axes = settings.axes.cmpne(DVec2::ZERO);
        let velocity = DVec2::select(used_axes, travel.velocity, DVec2::ZERO);
        let speed = velocity.length();
        if speed <= lens.resolve(settings.min_speed, 4.0) {
            self.run_up = DVec2::ZERO;
            if !settings.hold {
                self.goal = DVec2::ZERO;
            }
            return;
        }
        if self.goal.dot(velocity) <= 0.0 {
            if self.run_up.dot(velocity) < 0.0 {
                self.run_up = DVec2::ZERO;
            }
            self.run_up += velocity * travel.seconds;
            if self.run_up.length() < settings.turn_distance {
                return;
            }
        }
        let mut length = settings.distance(lens);
        if settings.time > 0.0 {
            length = length.min(speed * settings.time);
        }
        self.goal = velocity / speed * length;
        self.run_up = DVec2::ZERO;
    }
}

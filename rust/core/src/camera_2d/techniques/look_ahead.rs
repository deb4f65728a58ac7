//! Leads the target in its direction of travel.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Technique, Travel};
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

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    pub settings: Settings,
    lead: DVec2,
    goal: DVec2,
    /// Travel against the goal's direction so far, on the way to `turn_distance`.
    run_up: DVec2,
}

impl Technique for LookAhead {
    fn lean(&mut self, context: &Context) -> DVec2 {
        let (settings, tick) = (self.settings, context.tick);
        if tick.is_cut {
            *self = Self {
                settings,
                ..Self::default()
            };
        } else if context.is_new_target {
            (self.goal, self.run_up) = (DVec2::ZERO, DVec2::ZERO);
        } else if let Some(travel) = context.travel {
            self.steer(context.lens, travel);
        }
        self.lead = tick.ease_point(self.lead, self.goal * settings.axes, settings.rate);
        self.lead
    }
}

impl LookAhead {
    fn steer(&mut self, lens: &Lens, travel: Travel) {
        let settings = self.settings;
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

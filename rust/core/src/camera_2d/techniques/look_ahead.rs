//! Leads the target in its direction of travel.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Technique};
use crate::geometry::lead::{self, Lead};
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

    fn in_pixels(&self, lens: &Lens) -> lead::Settings {
        lead::Settings {
            distance: self.distance(lens),
            rate: self.rate,
            min_speed: lens.resolve(self.min_speed, 4.0),
            axes: self.axes.extend(0.0),
            turn_distance: self.turn_distance,
            hold: self.hold,
            time: self.time,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    pub settings: Settings,
    lead: Lead,
    offset: DVec2,
}

impl Technique for LookAhead {
    fn lean(&mut self, context: &Context) -> DVec2 {
        let (settings, tick) = (self.settings.in_pixels(context.lens), context.tick);
        if tick.is_cut || context.is_new_target {
            self.lead = Lead::default();
        } else if let Some(travel) = context.travel {
            self.lead
                .steer(&settings, travel.velocity.extend(0.0), travel.seconds);
        }
        let goal = self.lead.goal(settings.axes).truncate();
        self.offset = tick.ease_point(self.offset, goal, settings.rate);
        self.offset
    }
}

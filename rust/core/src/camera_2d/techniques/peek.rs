//! Looks up or down while the player holds a direction at rest.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Peek, Technique};
use crate::geometry::angle::rotated;
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub distance: Distance,
    pub delay: f64,
    pub rate: f64,
}

impl Settings {
    pub fn distance(&self, lens: &Lens) -> f64 {
        lens.resolve(self.distance, 40.0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Peeking {
    pub settings: Settings,
    /// In screen axes, with a length of up to 1.
    pub held: DVec2,
    /// For how long the same way has been held at rest.
    way: DVec2,
    seconds: f64,
    is_moving: bool,
}

impl Technique for Peeking {
    fn peek(
        &mut self,
        &Context {
            travel,
            lens,
            angle,
            tick,
            ..
        }: &Context,
    ) -> Option<Peek> {
        if let Some(travel) = travel {
            self.is_moving = travel.velocity.length() > lens.resolve(None, 4.0);
        }
        let keeps_on = std::mem::replace(&mut self.way, self.held).dot(self.held) > 0.0;
        if !keeps_on || self.is_moving || tick.is_cut {
            self.seconds = 0.0;
        }
        self.seconds += tick.seconds;
        let is_peeking = !self.is_moving && !tick.is_cut && self.seconds >= self.settings.delay;
        let way = if is_peeking {
            self.held.clamp_length_max(1.0)
        } else {
            DVec2::ZERO
        };
        let offset = rotated(way * lens.zoom.signum(), angle) * self.settings.distance(lens);
        Some(Peek {
            offset,
            rate: self.settings.rate,
        })
    }
}

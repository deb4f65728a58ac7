//! The way from a jumping target down to where its jump began. Corners go by that place.

use super::given::Given;
use super::glide::Glide;
use crate::camera_2d::flight::Flight;
use glam::DVec2;

/// A jump that will end within this share of the view from its top moves the view as a climb does.
const HEADROOM: f64 = 0.15;
/// After a jump from mid-air, this share more is kept free for the next one.
const NEXT_JUMP: f64 = 0.12;
/// A jump that will be over a ledge within so many seconds is a climb too.
const LEDGE_AHEAD: f64 = 0.3;
/// The view's own move changes the headroom, so answering at once would make it shudder.
const CLIMB_RATE: f64 = 12.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct TakeOff {
    flight: Option<Flight>,
    /// How much of this flight's height counts as a climb.
    climb: f64,
    glide: Glide,
    gliding: DVec2,
}

impl TakeOff {
    /// `is_inside` tells whether a point is inside the outlines.
    pub fn step(&mut self, given: &Given, is_inside: impl Fn(DVec2) -> bool) -> DVec2 {
        let (target, flight) = (given.scene.target.position, given.motion.flight);
        let way_in = |flight: Option<Flight>| {
            flight.map_or(DVec2::ZERO, |it| {
                it.down * (it.from - target.dot(it.down)).max(0.0)
            })
        };
        let (before, way) = (std::mem::replace(&mut self.flight, flight), way_in(flight));
        if before.map(|it| it.from) != flight.map(|it| it.from) {
            // It has landed, or pushed off again.
            if before.is_some() && way_in(before) != way {
                self.glide
                    .start((self.gliding + way_in(before)) * (1.0 - self.climb) - way);
            }
            self.climb = 0.0;
        }
        if let Some(flight) = flight {
            let reach = given.reach(given.last.scale).dot(flight.down.abs());
            let reserve = 2.0 * reach * NEXT_JUMP * f64::from(flight.jumps > 1);
            let headroom = flight.top - (given.last.centre.dot(flight.down) - reach) - reserve;
            let ahead =
                target + given.motion.velocity.reject_from_normalized(flight.down) * LEDGE_AHEAD;
            let is_onto_ledge =
                is_inside(ahead) && !is_inside(ahead + way) && is_inside(target + way);
            let climb = (1.0 - headroom / (2.0 * reach * HEADROOM)).max(f64::from(is_onto_ledge));
            let climb = climb.clamp(self.climb, 1.0);
            self.climb = given.tick.ease(self.climb, climb, CLIMB_RATE);
        }
        self.gliding = self.glide.step(given.tick);
        (way + self.gliding) * (1.0 - self.climb)
    }

    pub fn shift(&mut self, by: DVec2) {
        if let Some(flight) = &mut self.flight {
            flight.from += by.dot(flight.down);
        }
    }
}

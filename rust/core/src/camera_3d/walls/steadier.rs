//! Takes the shudder out of an eye that walls push in fits, as at a corner or under a beam.
//!
//! The eye then trails a little behind its place in the world. Trailing can take turns out of a way,
//! and never adds one.

use super::path::Sighting;
use super::query::Ball;
use super::search::Search;
use crate::timing::tick::Tick;
use glam::{DVec3, FloatExt};

/// By how many of `Search::unit` a second a push changes in one step, where it begins to be rough and where
/// it is as rough as any.
const JOLT: (f64, f64) = (0.5, 5.0);
/// The seconds in which the trailing fades after that.
const FADE: f64 = 0.6;
/// It trails by at most so many seconds.
const LAG: f64 = 0.08;
/// The same in units, on the level and in height. A wall may take that away all at once.
const FURTHEST: (f64, f64) = (0.6, 0.42);

#[derive(Clone, Copy, Debug, Default)]
pub struct Steadier {
    /// From the eye's place to where it is shown.
    pub offset: DVec3,
    shown: Option<DVec3>,
    /// How fast the walls pushed the eye in the last step.
    push: DVec3,
    /// From 0 to 1.
    roughness: f64,
}

impl Steadier {
    /// Walls have `pushed` the `eye` so far in this step.
    pub fn step(
        &mut self,
        search: &mut Search,
        [eye, pushed]: [DVec3; 2],
        sighting: &Sighting,
        tick: Tick,
    ) {
        let last = self.shown.unwrap_or(eye);
        if tick.seconds > 0.0 {
            let push = pushed / tick.seconds;
            let jolt = push.distance(std::mem::replace(&mut self.push, push)) / search.unit;
            self.roughness = (self.roughness - tick.seconds / FADE)
                .max(f64::inverse_lerp(JOLT.0, JOLT.1, jolt).clamp(0.0, 1.0));
            let lag = LAG * self.roughness;
            let behind = (last - eye) * lag / (lag + tick.seconds);
            // Each has its own limit, or a fast dive would leave none for a level shudder.
            let height = behind.project_onto_normalized(search.up);
            self.offset = limited(behind - height, FURTHEST.0 * search.unit)
                + limited(height, FURTHEST.1 * search.unit);
        }
        let is_free = |offset: &DVec3| {
            let place = eye + *offset;
            *offset == DVec3::ZERO
                || search.touches(place, Ball::Core).is_none()
                    && search.walls.ray(last, place).is_none()
                    && !search.walls.touches_character(place)
                    && sighting.is_kept(place, [eye; 2])
        };
        let mut offsets = [1.0, 0.8, 0.6, 0.4, 0.2]
            .map(|it| self.offset * it)
            .into_iter();
        self.offset = offsets.find(is_free).unwrap_or_default();
        self.shown = Some(eye + self.offset);
    }

    pub fn shift(&mut self, by: DVec3) {
        self.shown = self.shown.map(|it| it + by);
    }
}

/// A hard limit would hold the eye back and then let it go at full speed.
fn limited(offset: DVec3, most: f64) -> DVec3 {
    let (way, length) = offset.normalize_and_length();
    way * most * (length / most).tanh()
}

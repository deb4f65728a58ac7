//! Takes the wobble out of a view that walls push in fits, as at a corner or while it zooms.
//!
//! Once the view has turned back on an axis with no cause in the game, it has some play there for a while. It
//! stays where it is until it is asked to go further than that, or a wall pushes it.

use crate::timing::tick::{Tick, smoothstep};
use glam::DVec2;

/// As a share of the view's shorter side.
const PLAY: f64 = 0.04;
/// The seconds for which there is any play, and the last of them in which it shrinks.
const LASTS: (f64, f64) = (1.5, 0.7);
/// The most speed that it takes off, in such sides a second. The view gets that back at once when the play is used up.
const FASTEST: f64 = 0.6;
/// A move of fewer pixels in a step has no direction.
const STILL: f64 = 1e-3;
/// The shares of its offset that it tries to keep on each axis.
const SHARES: [f64; 5] = [1.0, 0.75, 0.5, 0.25, 0.0];

#[derive(Clone, Copy, Debug, Default)]
pub struct Steadier {
    /// The last step's centre and goal.
    last: Option<[DVec2; 2]>,
    axes: [Axis; 2],
    offset: DVec2,
}

#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    /// The signs of the last moves of the view and of its goal.
    way: f64,
    course: f64,
    /// The goal has started, stopped or turned since the view last turned back.
    has_cause: bool,
    seconds_left: f64,
}

impl Steadier {
    /// The centre to show in place of `centre`, among those that are `is_free`. The view may turn back whenever
    /// its `goal` changes course. `size` is its shorter side, and without `may_hold` it falls no further behind.
    pub fn step(
        &mut self,
        [centre, goal]: [DVec2; 2],
        (size, may_hold): (f64, bool),
        is_free: impl Fn(DVec2) -> bool,
        tick: Tick,
    ) -> DVec2 {
        let [last_centre, last_goal] = self.last.replace([centre, goal]).unwrap_or([centre, goal]);
        let (moved, asked) = (centre - last_centre, goal - last_goal);
        let most = FASTEST * size * tick.seconds * f64::from(may_hold);
        for (i, axis) in self
            .axes
            .iter_mut()
            .enumerate()
            .filter(|_| tick.seconds > 0.0)
        {
            let play = PLAY * size * axis.step(moved[i], asked[i], tick.seconds);
            self.offset[i] = (self.offset[i] - moved[i].min(most).max(-most))
                .min(play)
                .max(-play);
        }
        if self.offset != DVec2::ZERO && !is_free(centre + self.offset) {
            let parts = SHARES.map(|x| SHARES.map(|y| self.offset * DVec2::new(x, y)));
            let free = parts
                .into_iter()
                .flatten()
                .filter(|it| is_free(centre + *it));
            self.offset = free
                .max_by(|a, b| a.length().total_cmp(&b.length()))
                .unwrap_or_default();
        }
        centre + self.offset
    }

    pub fn reset(&mut self) {
        if self.last.is_some() {
            *self = Self::default();
        }
    }

    pub fn is_at_work(&self) -> bool {
        self.last.is_some() && self.axes.iter().any(|it| it.seconds_left > 0.0)
    }

    pub fn shift(&mut self, by: DVec2) {
        self.last = self.last.map(|it| it.map(|point| point + by));
    }
}

impl Axis {
    /// The share of the play that it has.
    fn step(&mut self, moved: f64, asked: f64, seconds: f64) -> f64 {
        let [way, course] = [moved, asked].map(|it| it.signum() * f64::from(it.abs() > STILL));
        self.has_cause |= std::mem::replace(&mut self.course, course) != course;
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        let turns_back = way != 0.0 && std::mem::replace(&mut self.way, way) == -way;
        if turns_back && !std::mem::take(&mut self.has_cause) {
            self.seconds_left = LASTS.0;
        }
        smoothstep(self.seconds_left / LASTS.1)
    }
}

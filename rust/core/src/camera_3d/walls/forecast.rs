//! What the walls are about to do to a camera whose target keeps its course.

use super::ways::{CLEAR_AT, STAYS_AT, Ways};
use glam::{DVec2, DVec3, FloatExt};

/// The seconds ahead at which the eye's own way has its corners.
const CORNERS: [f64; 4] = [0.0, 0.2, 0.45, 0.8];
/// The seconds ahead between which a sudden loss of room is looked for.
const SPANS: [f64; 3] = [0.0, 0.25, 0.7];
/// A loss is sudden if it is this many times as fast as the target.
const SUDDEN: f64 = 1.5;
/// A new turn that would take the eye behind a wall keeps this share of its room.
const BEHIND_A_WALL: f64 = 0.3;
/// A foreseen wall is heeded until so many seconds after it was due, unless the target's velocity
/// changes by this share.
const KEPT: (f64, f64) = (0.1, 0.4);
/// A target that goes further than this many units in half a second is on its way somewhere.
const UNDER_WAY: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    pub loss: Option<Loss>,
    pub cover: Cover,
    /// The target's level velocity when the loss was foreseen.
    velocity: DVec3,
}

/// A wall is about to leave the camera only so much `room`, all at once and in at most so many seconds.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub room: f64,
    pub within: f64,
}

/// What will become of whatever hides the target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cover {
    #[default]
    Stays,
    Clears,
    /// The target is going further behind it, so waiting would only make the way round longer.
    Grows,
}

impl Forecast {
    pub const CLEARS: Self = Self {
        loss: None,
        cover: Cover::Clears,
        velocity: DVec3::ZERO,
    };

    /// For a camera that is on its way to the turn `goal`.
    pub fn of(ways: &mut Ways, goal: DVec2) -> Self {
        let unit = ways.search.unit;
        let now = ways.room(ways.shares.turn, 0.0).min(ways.most_room());
        let meeting = ways.meeting.filter(|it| *it > 0.0 && *it < CLEAR_AT[0]);
        let met = [
            meeting.map(|time| ways.loss_at(goal, time)),
            ways.crossing(goal).map(|it| it.0),
        ];
        let met = met.map(|it| it.filter(|it| ways.is_sudden(*it, now)));
        let hidden = STAYS_AT.map(|time| ways.is_hidden(goal, time));
        let is_under_way = ways.moved(STAYS_AT[0]).length() > UNDER_WAY * unit;
        Self {
            loss: (met.into_iter().flatten().chain(ways.sudden_loss(goal, now)))
                .reduce(Loss::worst),
            cover: match hidden {
                [_, false, _] => Cover::Clears,
                [true, true, true] if is_under_way => Cover::Grows,
                _ => Cover::Stays,
            },
            velocity: DVec3::ZERO,
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.loss.iter_mut().for_each(|it| it.within -= seconds);
    }

    /// A thin wall is seen by only some forecasts, and the camera would come in for it in fits.
    pub fn renew(&mut self, next: Self, velocity: DVec3) {
        let is_same = velocity.distance(self.velocity) <= KEPT.1 * self.velocity.length();
        let kept = self.loss.filter(|it| {
            is_same && it.within > -KEPT.0 && next.loss.is_none_or(|next| next.room > it.room)
        });
        *self = match kept {
            Some(_) => Self {
                cover: next.cover,
                ..*self
            },
            None => Self { velocity, ..next },
        };
    }
}

impl Loss {
    fn worst(self, other: Self) -> Self {
        Self {
            room: self.room.min(other.room),
            within: self.within.min(other.within),
        }
    }
}

impl Ways<'_, '_> {
    /// Both ends of a turn can be free, with a wall in between.
    pub fn room_on_the_way(&mut self, goal: DVec2) -> f64 {
        let is_new = goal.distance(self.shares.turn) > 0.1;
        match self.crossing(goal) {
            Some((loss, true)) if is_new => loss.room * BEHIND_A_WALL,
            Some((loss, _)) => loss.room,
            None => f64::INFINITY,
        }
    }

    /// The most room that is worth foreseeing. A camera that has come in, and is being backed toward a
    /// wall, has no use for the room that a climb would have over the top of it.
    fn most_room(&self) -> f64 {
        let (pulled_in, unit) = (self.shares.pulled_in, self.search.unit);
        match pulled_in >= 0.01 && self.closing(STAYS_AT[0]) >= UNDER_WAY * unit {
            true => self.path.back.length() * (1.0 - pulled_in) + unit,
            false => f64::INFINITY,
        }
    }

    /// A wall that the target walks toward brings the camera in gradually by itself. An eye that lags to the
    /// side may have more room than the middle has `now`.
    fn is_sudden(&mut self, loss: Loss, now: f64) -> bool {
        let gradual = loss.room + SUDDEN * self.closing(loss.within) + self.search.unit;
        gradual < now
            || gradual < (self.room_on(self.eyes_line(self.shares.turn, 0.0))).min(self.most_room())
    }

    fn loss_at(&mut self, goal: DVec2, time: f64) -> Loss {
        Loss {
            room: (self.room(self.on_the_way(goal, time), time)).min(self.most_room()),
            within: time,
        }
    }

    /// Where the eye runs into something on its way to that turn, and whether it does so from behind.
    fn crossing(&mut self, goal: DVec2) -> Option<(Loss, bool)> {
        let left = 1.0 - self.shares.pulled_in;
        let line_at = |ways: &Self, time| ways.eyes_line(ways.on_the_way(goal, time), time);
        let (time, hit) = CORNERS.windows(2).find_map(|leg| {
            let lines = [line_at(self, leg[0])?, line_at(self, leg[1])?];
            let (share, hit) = self.meets(lines.map(|it| it.at(it.length * left)))?;
            Some((leg[0].lerp(leg[1], share), hit))
        })?;
        let from = line_at(self, time)?.from;
        let is_behind = hit.is_some_and(|it| it.normal.dot(from - it.point) < 0.0);
        // It must then be in front of that wall before the wall hides the target.
        let mut earlier = (1..8)
            .filter(|_| is_behind)
            .map(|step| time * f64::from(step) / 8.0);
        let cut = earlier.find(|time| {
            line_at(self, *time)
                .is_some_and(|it| self.search.ray(&it, 0.0, it.length * left).is_some())
        });
        let within = cut.unwrap_or(time);
        let room = self.room_on(line_at(self, within));
        Some((Loss { room, within }, is_behind))
    }

    /// Where the edge of something cuts the line, which has this much room `now`.
    fn sudden_loss(&mut self, goal: DVec2, now: f64) -> Option<Loss> {
        let ends = SPANS.map(|within| match within {
            0.0 => Loss { room: now, within },
            _ => self.loss_at(goal, within),
        });
        let unit = self.search.unit;
        let losses = ends.windows(2).filter_map(|span| {
            let [mut from, mut to] = [span[0], span[1]];
            if to.room > (now - 2.0 * unit).min(from.room - unit) {
                return None;
            }
            for _ in 0..2 {
                let middle = self.loss_at(goal, from.within.midpoint(to.within));
                match from.room - middle.room > middle.room - to.room {
                    true => to = middle,
                    false => from = middle,
                }
            }
            let moved = self.moved(to.within).distance(self.moved(from.within));
            (from.room - to.room > SUDDEN * moved + unit).then_some(to.worst(span[1]))
        });
        losses.reduce(Loss::worst)
    }
}

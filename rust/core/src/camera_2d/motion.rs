//! How the target has moved since the last step.

use super::flight::{Descent, Flight, FlightTracker};
use super::snapshot::Target;
use super::technique::Travel;
use crate::timing::speedometer::{LONGEST_INTERVAL, Speedometer};
use crate::timing::tick::Step;
use glam::DVec2;

/// A shorter move than this share of the view is always travel, as the start of a dash is.
const SHORTEST_STEP: f64 = 0.2;
/// A flight is a hop until it is this share of the view's height below where it began.
const HOP_DEPTH: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    /// Its own travel: a ride on a platform is none, and neither is the rise and fall of a jump.
    pub travel: Option<Travel>,
    /// Through the world, whatever moves it.
    pub velocity: DVec2,
    /// As much of that as it had in the step before, which leaves out a teleport.
    pub steady_velocity: DVec2,
    pub stride: Stride,
    pub flight: Option<Flight>,
    pub descent: Option<Descent>,
    /// It is in flight, or has no floor to tell of and seems to be.
    pub is_airborne: bool,
    /// If this is a new target: the way from it back to the old one.
    pub handover: Option<(Change, DVec2)>,
}

/// What kind of move it has just made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stride {
    #[default]
    Ordinary,
    /// A long one out of the blue.
    Lone(DVec2),
    /// A long one like the last, so that one was the start of fast travel.
    Repeated,
}

/// How a camera came by another target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The game turned the camera to it, however far away it is.
    Switch,
    /// It replaces one that is gone, or is back itself. A far one is a teleport.
    Respawn,
    /// It is the middle of a group, which someone has joined or left. That glides on any camera.
    Regroup,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MotionTracker {
    /// Where the target was at the last step, and at the last regular one.
    pub position: DVec2,
    timed_at: DVec2,
    velocity: DVec2,
    speedometer: Speedometer,
    /// Its latest move, and for how many more seconds another like it counts as travel.
    last_move: DVec2,
    remembered_for: f64,
    flights: FlightTracker,
    down: DVec2,
    was_on_floor: bool,
    /// Its last travel, without any part of a flight. A cut does not end that.
    run: DVec2,
    pub change: Option<Change>,
}

impl MotionTracker {
    /// `view` is the size of what is on screen.
    pub fn step(&mut self, target: &Target, view: DVec2, step: Step) -> Motion {
        let position = target.position;
        let handover = self
            .change
            .take()
            .map(|change| (change, self.position - position));
        if handover.is_some() {
            *self = Self::at(position);
        }
        let stride = self.stride(position - self.position, view, step);
        if step.tick.is_cut {
            *self = Self {
                last_move: self.last_move,
                run: self.run,
                flights: self.flights.restarted(),
                ..Self::at(position)
            };
        }
        let (moved, before) = (position - self.timed_at, self.velocity);
        let (stepped, was_in_flight) = (position - self.position, self.flights.flight().is_some());
        self.position = position;
        self.down = target.footing.map_or(DVec2::Y, |footing| footing.down);
        if step.is_regular {
            self.timed_at = position;
        }
        let seconds = step.game_seconds;
        let travel = (seconds > 0.0).then(|| {
            self.velocity = self.speedometer.read(moved.extend(0.0), seconds).truncate();
            let velocity = self.travel(target, view, seconds);
            Travel { velocity, seconds }
        });
        let was_on_floor = self.was_on_floor;
        self.was_on_floor = target.footing.is_some_and(|footing| footing.is_on_floor);
        let descent = target
            .footing
            .filter(|footing| !(footing.is_on_floor && was_on_floor));
        Motion {
            travel: travel.or_else(|| self.run_on(target).filter(|_| step.tick.is_cut)),
            descent: descent
                .map(|footing| Descent::new(footing, stepped, target.drop, view.y, was_in_flight)),
            velocity: self.velocity,
            steady_velocity: self
                .velocity
                .clamp(before.min(DVec2::ZERO), before.max(DVec2::ZERO)),
            stride,
            flight: self.flights.flight(),
            is_airborne: self.flights.is_airborne(),
            handover,
        }
    }

    /// Whether a move is unlike the one before it, which that of a fast car or a long fall is not.
    pub fn is_lone(&self, moved: DVec2) -> bool {
        is_unlike(moved, self.last_move)
    }

    pub fn shift(&mut self, by: DVec2) {
        self.position += by;
        self.timed_at += by;
        self.flights.shift(by, self.down);
    }

    fn at(position: DVec2) -> Self {
        Self {
            position,
            timed_at: position,
            ..Self::default()
        }
    }

    fn stride(&mut self, moved: DVec2, view: DVec2, step: Step) -> Stride {
        // A slow frame makes a long move out of ordinary travel.
        let is_lone = self.is_lone(moved) && is_unlike(moved, self.velocity * step.game_seconds);
        self.remembered_for -= step.game_seconds;
        if moved != DVec2::ZERO {
            (self.last_move, self.remembered_for) = (moved, LONGEST_INTERVAL);
        } else if self.remembered_for < 0.0 {
            self.last_move = DVec2::ZERO;
        }
        match (moved.abs().cmpgt(view * SHORTEST_STEP).any(), is_lone) {
            (false, _) => Stride::Ordinary,
            (true, true) => Stride::Lone(moved),
            (true, false) => Stride::Repeated,
        }
    }

    /// As much of its run as a body says that it still has.
    fn run_on(&self, target: &Target) -> Option<Travel> {
        let (least, most) = (self.run.min(DVec2::ZERO), self.run.max(DVec2::ZERO));
        let velocity = target.own_velocity?.max(least).min(most);
        (velocity != DVec2::ZERO).then_some(Travel {
            velocity,
            seconds: 0.0,
        })
    }

    fn travel(&mut self, target: &Target, view: DVec2, seconds: f64) -> DVec2 {
        let (position, before) = (target.position, self.flights.flight());
        let own = target.own_velocity.unwrap_or(self.velocity);
        if target.footing.is_some() && target.own_velocity.is_none() {
            // Only a platformer's script tells of its floor, and it may move by whole pixels.
            self.flights.expect_jumps();
        }
        self.flights
            .step((position, own), target.footing, view.y, seconds);
        // The step in which it lands still has some of the way down.
        let hops = self
            .flights
            .flight()
            .or(before)
            .is_some_and(|flight| position.dot(flight.down) < flight.from + view.y * HOP_DEPTH);
        let velocity = if target.is_riding { own } else { self.velocity };
        let level = velocity.reject_from_normalized(self.down);
        // A rigid body sinks into the floor as it lands, and is pushed back out.
        let settles = target.footing.is_none() && self.flights.is_between_jumps();
        let stays_level = hops || settles || target.ground_lock().is_some();
        self.run = if stays_level || self.flights.is_airborne() {
            level
        } else {
            velocity
        };
        if stays_level { level } else { velocity }
    }
}

fn is_unlike(moved: DVec2, usual: DVec2) -> bool {
    moved.distance(usual) > moved.length() / 2.0
}

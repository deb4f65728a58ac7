//! Keeps to the point of a rail that is nearest a target, without ever jumping along it.

use super::rail::{Rail, Spot};
use crate::timing::tick::Tick;
use glam::DVec3;

/// On the inside of a bend the nearest point outruns the target. This multiple of the target's
/// speed is followed with no lag, even if the catch-up speed is 0.
const PACE: f64 = 2.0;
/// A nearer point is on another arm if the rail to it is this many times the straight line.
const DETOUR: f64 = 2.0;
/// The target has gone to another arm once it has been this share of the way across...
const ACROSS: f64 = 0.8;
/// ...for this many seconds, which a jump toward that arm does not last.
const PATIENCE: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
struct Progress {
    distance: f64,
    /// The distance that the follower is at, or is catching up with.
    aim: f64,
    target: DVec3,
    /// How far it went in the last step.
    stride: f64,
    seconds_across: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RailFollower {
    last: Option<Progress>,
}

impl RailFollower {
    /// The distance along the rail. `catch_up_speed` is how fast it makes up a jump of the nearest
    /// point: about one view's width a second. The first step is taken as a cut.
    pub fn step(&mut self, rail: &Rail, target: DVec3, catch_up_speed: f64, tick: Tick) -> f64 {
        let next = match self.last.filter(|_| !tick.is_cut) {
            Some(last) => last.advanced(rail, target, catch_up_speed, tick.seconds),
            None => Progress::at(rail.nearest(target), target),
        };
        self.last = Some(next);
        next.distance
    }

    /// Whether it has yet to reach the place that it is heading for.
    pub fn is_behind(&self) -> bool {
        self.last.is_some_and(|last| last.distance != last.aim)
    }

    /// Halfway to the place that it is heading for, if that is on another arm.
    pub fn detour(&self, rail: &Rail) -> Option<f64> {
        let last = self.last.filter(|_| self.is_behind())?;
        let apart = rail
            .point_at(last.distance)
            .distance(rail.point_at(last.aim));
        let way = rail.way(last.distance, last.aim);
        (way.abs() > DETOUR * apart).then_some(last.distance + way / 2.0)
    }

    /// Goes straight to that place, and returns it.
    pub fn arrive(&mut self) -> Option<f64> {
        let last = self.last.as_mut()?;
        last.distance = last.aim;
        Some(last.aim)
    }

    /// The same places are now so much further from the rail's start.
    pub fn renumber(&mut self, by: f64) {
        if let Some(last) = &mut self.last {
            (last.distance, last.aim) = (last.distance + by, last.aim + by);
        }
    }

    /// Goes on from `distance` in the next step, as when the game has set the progress.
    pub fn place(&mut self, distance: f64, target: DVec3) {
        self.last = Some(Progress::at(distance, target));
    }
}

impl Progress {
    fn at(distance: f64, target: DVec3) -> Self {
        Self {
            distance,
            aim: distance,
            target,
            stride: 0.0,
            seconds_across: 0.0,
        }
    }

    fn advanced(self, rail: &Rail, target: DVec3, catch_up_speed: f64, seconds: f64) -> Self {
        let local = rail.descend(self.aim, target);
        let nearest = rail.nearer_than(local, target);
        let point = |spot: Spot| rail.point_at(spot.along);
        let apart = point(local).distance(point(nearest));
        let is_same_arm = rail.way(local.along, nearest.along).abs() <= DETOUR * apart;
        let is_across = !is_same_arm && local.away - nearest.away >= (2.0 * ACROSS - 1.0) * apart;
        let seconds_across = if is_across {
            self.seconds_across + seconds
        } else {
            0.0
        };
        let moves_on = is_same_arm || seconds_across >= PATIENCE;
        let aim = if moves_on { nearest.along } else { local.along };

        let from = rail.wrap(self.distance);
        let way = rail.way(from, aim);
        let (walked, own) = (target.distance(self.target), catch_up_speed * seconds);
        let most = PACE * walked + own;
        // It starts after a far point gradually.
        let most = if way.abs() > most {
            most.min(self.stride + walked + own / 2.0)
        } else {
            most
        };
        Self {
            distance: if way.abs() <= most {
                aim
            } else {
                rail.wrap(from + most.copysign(way))
            },
            aim,
            target,
            stride: way.abs().min(most),
            seconds_across: if moves_on { 0.0 } else { seconds_across },
        }
    }
}

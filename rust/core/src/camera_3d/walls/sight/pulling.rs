//! Moves the camera in and out along its line, by what has been found on that.

use super::{POST, RETURN_RATE, Sight};
use crate::camera_3d::walls::forecast::Cover;
use crate::camera_3d::walls::path::{Path, Retraction};
use crate::camera_3d::walls::ways::CRAMPED;
use crate::timing::tick::Tick;
use glam::DVec3;

/// The seconds for which something narrow may hide the target.
const PATIENCE: f64 = 0.5;
/// The same for something of any size that is about to be out of the way.
const LONG_PATIENCE: f64 = 0.95;
/// For so many seconds, the forecast may still be the one from before the target was hidden.
const PASSING: f64 = 0.2;
/// A camera with far to go may set out after so many seconds, to have the target in sight after so many.
const FAR_TO_GO: (f64, f64) = (0.35, 0.8);
/// The share of the time until a foreseen wall in which the camera means to be in front of it, and the
/// fewest seconds that it takes.
const HASTE: (f64, f64) = (0.6, 0.05);
/// Its least speed toward a foreseen wall, and its speed with far to go, as shares of `GLIDE_SPEED`.
const PACES: (f64, f64) = (0.2, 1.5);
/// The seconds for which it waits to see whether another obstacle follows.
const PAUSE: f64 = 0.3;

// Lengths are in units of `Search::unit`.
/// The camera gets round narrow things at this many units a second, or lengths of a long line.
const GLIDE_SPEED: (f64, f64) = (40.0, 1.25);
/// On its way back out, it gains at most so many units a second in each second.
const RETURN_GAIN: f64 = 1000.0;
/// Behind a target that goes away at more than this many units a second, it goes back out by waiting.
const RUNS_AWAY: f64 = 7.0;
/// What it waits in front of is measured roughly, so it does not go back out for less than this.
const PLAY: f64 = 1.5;

/// When a camera that is not cramped goes back out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Return {
    #[default]
    AtOnce,
    AfterAPause,
    NotYet,
}

impl Sight {
    /// Whether the target has been hidden for half as long as it may be.
    pub fn is_restive(&self) -> bool {
        self.hidden_for > PATIENCE / 2.0
    }

    /// Notes how fast the target and the eye are parting, without any move along the line.
    pub fn measure_parting(
        &mut self,
        (path, now): (&Path, Retraction),
        (velocity, last_tilt): (DVec3, f64),
        unit: f64,
        tick: Tick,
    ) {
        let tilted = |tilt| Retraction {
            turn: now.turn.with_y(tilt),
            ..now
        };
        let back = (path.line(tilted(0.0))).map_or(DVec3::ZERO, |it| {
            it.direction.reject_from_normalized(path.up)
        });
        (self.receding, self.backing) = (-velocity.dot(back) / unit, 0.0);
        if last_tilt != now.turn.y && tick.seconds > 0.0 {
            let moved = path.eye(now) - path.eye(tilted(last_tilt));
            self.backing = moved.dot(back).max(0.0) / (unit * tick.seconds);
        }
    }

    /// Returns how far the camera had to come in at once.
    pub fn step(&mut self, length: f64, unit: f64, tick: Tick) -> f64 {
        let (found, loss, from) = (self.findings, self.forecast.loss, self.pulled_in);
        let share = |free: Option<f64>| free.map_or(0.0, |it| (1.0 - it / length).clamp(0.0, 1.0));
        let speed = (GLIDE_SPEED.0 * unit / length).max(GLIDE_SPEED.1);
        self.hidden_for = found.hidden.map_or(0.0, |_| self.hidden_for + tick.seconds);
        self.has_lingered = self.hidden_for > PASSING
            && (self.has_lingered || self.forecast.cover != Cover::Clears);
        let is_late = self.is_late((share(found.hidden) - from) / speed);
        let hidden = (found.hidden).filter(|_| tick.is_cut || is_late || self.is_out_of_patience());

        let least = share(found.limit);
        let needed = least.max(share(found.brushed)).max(share(hidden));
        let goal = needed.max(share(loss.map(|it| it.room)));
        let is_waiting = goal > least;
        self.is_gliding =
            is_waiting || self.is_gliding && from > 0.0 && (least - from) * length < POST * unit;
        self.free_for = (self.free_for + tick.seconds) * f64::from(goal < from);
        let stays = self.returns == Return::NotYet
            || self.returns == Return::AfterAPause && self.free_for < PAUSE;
        let goal = goal.max(from.min(share(Some(CRAMPED * unit))) * f64::from(stays));

        // Going out behind what hides the target would only make the way back longer.
        let goal = goal.max(from * f64::from(found.hidden.is_some()));

        let glide = speed * tick.seconds;
        let eased = match tick.ease(from, goal, RETURN_RATE) {
            eased if tick.is_cut => eased,
            _ if goal > from => {
                let pace = match found.brushed.or(hidden) {
                    None if goal > needed => PACES.0,
                    _ if is_late => PACES.1,
                    _ => 1.0,
                };
                self.come_in(goal, glide * pace, tick)
            }
            _ if is_waiting && (from - goal) * length < PLAY * unit => from,
            eased => eased.max(from - self.longest_return(unit / length, glide, tick)),
        };
        (self.pulled_in, self.goal) = (eased.max(least), goal);
        if tick.seconds > 0.0 {
            self.returning = (from - self.pulled_in).max(0.0) / tick.seconds;
        }
        (least - from).max(0.0) * length
    }

    /// It must be in front of a wall before the wall cuts the line, or it would have to go through.
    fn come_in(&self, goal: f64, least_stride: f64, tick: Tick) -> f64 {
        let (from, loss) = (self.pulled_in, self.forecast.loss);
        let seconds = loss.map_or(f64::INFINITY, |it| (HASTE.0 * it.within).max(HASTE.1));
        goal.min(from + least_stride.max((goal - from) * tick.seconds / seconds))
    }

    /// How far back out one step may take it. Lengths here are shares of the line.
    fn longest_return(&self, unit: f64, glide: f64, tick: Tick) -> f64 {
        let fastest = (self.returning + RETURN_GAIN * unit * tick.seconds) * tick.seconds;
        // Any faster, the eye would go backward through the level, and then forward again.
        let fastest = match self.receding > RUNS_AWAY {
            true => fastest.min((self.receding - self.backing).max(0.0) * unit * tick.seconds),
            false => fastest,
        };
        match self.is_gliding {
            true => fastest.min(glide),
            false => fastest,
        }
    }

    fn is_out_of_patience(&self) -> bool {
        self.hidden_for
            >= match self.forecast.cover {
                Cover::Clears => LONG_PATIENCE,
                Cover::Stays => PATIENCE,
                Cover::Grows => 0.0,
            }
    }

    /// For a way to the front of what hides the target that `takes` so many seconds.
    fn is_late(&self, takes: f64) -> bool {
        (self.has_lingered || self.forecast.cover != Cover::Clears)
            && self.hidden_for > FAR_TO_GO.0
            && self.hidden_for + takes > FAR_TO_GO.1
    }
}

//! Keeps a camera among many obstacles from going to and fro.
//!
//! It has to give way to each of them, but it does not have to go back in between. So once it has
//! turned back twice in a short time, it stays as it is until that time is over.

use super::path::{Path, Retraction};
use super::ways::Outlook;
use crate::timing::tick::Tick;
use glam::DVec3;

/// The seconds for which a turn back is remembered.
const MEMORY: f64 = 2.0;
/// The least move that counts: in units of `Search::unit`, and in radians.
const LEAST: (f64, f64) = (0.2, 0.015);
/// A target has changed its course when its direction is this far from the last, which is about 60°.
const NEW_COURSE: f64 = 0.99;

#[derive(Clone, Copy, Debug, Default)]
pub struct Restraint {
    /// Of how far the eye has come in, its height, its level distance, the swing and the tilt.
    swings: [Swing; 5],
    /// The target's level direction, or 0 while it stands.
    course: DVec3,
}

/// One value that may go back and forth.
#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    /// 1 or -1, once it has moved.
    direction: f64,
    furthest: f64,
    /// For how much longer its last two turns back are remembered, the earlier first.
    turns: [f64; 2],
}

impl Restraint {
    pub fn step(
        &mut self,
        (path, retraction): (&Path, Retraction),
        outlook: Option<Outlook>,
        unit: f64,
        tick: Tick,
    ) {
        // A player who turns the camera expects it to answer.
        let Some(outlook) = outlook.filter(|it| !it.is_flicked) else {
            return self.swings.iter_mut().for_each(Swing::forget);
        };
        let level = outlook.velocity.reject_from_normalized(path.up);
        let course = level.normalize_or_zero() * f64::from(level.length() > unit);
        let is_new_course = course.distance(self.course) > NEW_COURSE;
        if is_new_course {
            self.course = course;
        }
        let moved = path.eye(retraction) - path.camera();
        let outward = path.back.reject_from_normalized(path.up);
        let values = [
            (retraction.pulled_in * path.back.length(), LEAST.0 * unit),
            (moved.dot(path.up), LEAST.0 * unit),
            (moved.dot(outward.normalize_or_zero()), LEAST.0 * unit),
            (retraction.turn.x, LEAST.1),
            (retraction.turn.y, LEAST.1),
        ];
        for (swing, (value, least)) in self.swings.iter_mut().zip(values) {
            swing.turns = swing.turns.map(|left| left - tick.seconds);
            if is_new_course {
                // That explains one of them.
                swing.turns[0] = 0.0;
            }
            swing.follow(value, least);
        }
    }

    /// Whether the camera should make no move that it does not have to.
    pub fn holds(&self) -> bool {
        self.swings.iter().any(|it| it.turns[0] > 0.0)
    }

    /// Whether it is on its way back out, so that going on is no turn back.
    pub fn is_returning(&self) -> bool {
        self.swings[0].direction < 0.0
    }
}

impl Swing {
    fn follow(&mut self, value: f64, least: f64) {
        let gone = value - self.furthest;
        if gone * self.direction > 0.0 {
            self.furthest = value;
        } else if gone.abs() > least {
            (self.direction, self.furthest) = (gone.signum(), value);
            self.turns = [self.turns[1], MEMORY];
        }
    }

    fn forget(&mut self) {
        self.turns = [0.0; 2];
    }
}

//! The lines that a camera could be on, now and as its target goes on.

use super::path::{Path, Retraction};
use super::query::{Ball, Hit};
use super::search::{Line, Search};
use glam::{DVec2, DVec3};

/// The seconds ahead at which a way must be clear, and at which an obstacle is still there if it stays.
pub const CLEAR_AT: [f64; 4] = [0.8, 0.5, 0.25, 0.0];
pub const STAYS_AT: [f64; 3] = [0.5, 0.8, 1.25];
/// Nearer than this many units, the camera is too close to show its target well.
pub const CRAMPED: f64 = 7.0;
/// About the rate at which it makes a turn.
const TURN_RATE: f64 = 8.0;
/// A camera that is going round is taken to keep that up for so many seconds.
pub const SWINGS_FOR: f64 = 0.5;

/// What a step knows of the near future.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    pub velocity: DVec3,
    /// The camera may change its heading. Games steer by that of one that the player turns.
    pub may_swing: bool,
    /// An enemy must stay in view too. So the camera never tilts, and swings only out of a tight spot.
    pub is_locked_on: bool,
    /// How fast the camera is going round by itself, in radians a second.
    pub swinging: f64,
    /// How far the player has pitched the camera up since the last step, in radians.
    pub pitched: f64,
    /// The player is turning it fast, so it may meet any wall at any moment.
    pub is_flicked: bool,
    /// How far it looks past the target's side. It gives that up before any distance.
    pub shoulder: f64,
}

/// The lines that the camera could be on, now and soon.
pub struct Ways<'a, 'b> {
    pub search: &'a mut Search<'b>,
    pub path: &'a Path,
    pub shares: Retraction,
    velocity: DVec3,
    /// For how many seconds the target can keep that up.
    free_for: f64,
    /// When the camera will meet a wall. One that is thin and seen edge-on is in the way only just then.
    pub meeting: Option<f64>,
    /// As the camera has it. Any other time allows for giving up the whole side.
    centred: f64,
    pub outlook: Outlook,
}

impl<'a, 'b> Ways<'a, 'b> {
    pub fn new(
        search: &'a mut Search<'b>,
        outlook: Outlook,
        (path, shares): (&'a Path, Retraction),
    ) -> Self {
        Self {
            search,
            path,
            shares: Retraction {
                centred: 1.0,
                ..shares
            },
            // A jump comes back down.
            velocity: outlook.velocity - path.up * outlook.velocity.dot(path.up).max(0.0),
            free_for: f64::INFINITY,
            meeting: None,
            centred: shares.centred,
            outlook,
        }
    }

    pub fn moved(&self, time: f64) -> DVec3 {
        self.velocity * time.min(self.free_for)
    }

    /// How far the target backs toward the camera.
    pub fn closing(&self, time: f64) -> f64 {
        self.moved(time)
            .dot(self.path.back.normalize_or_zero())
            .max(0.0)
    }

    fn line(&self, turn: DVec2, time: f64) -> Option<Line> {
        let centred = if Some(time) == self.meeting {
            self.centred
        } else {
            1.0
        };
        self.line_with(turn, time, centred)
    }

    /// The line that the eye itself will be on.
    pub fn eyes_line(&self, turn: DVec2, time: f64) -> Option<Line> {
        self.line_with(turn, time, self.centred.max(self.shoulder_share()))
    }

    /// The rest of the side is lag, which can leave the eye behind a wall that the target has passed.
    fn shoulder_share(&self) -> f64 {
        (self.outlook.shoulder / self.path.side.length().max(1e-9)).min(1.0)
    }

    /// The turn that the camera will have by then, on its way to `goal`.
    pub fn on_the_way(&self, goal: DVec2, time: f64) -> DVec2 {
        let left = (1.0 + TURN_RATE * time) * (-TURN_RATE * time).exp();
        goal.lerp(self.shares.turn, left)
    }

    fn line_with(&self, turn: DVec2, time: f64, centred: f64) -> Option<Line> {
        let turn = turn + DVec2::X * self.outlook.swinging * time.min(SWINGS_FOR);
        let line = self.path.line(Retraction {
            turn,
            centred,
            ..self.shares
        })?;
        Some(Line {
            from: line.from + self.moved(time),
            ..line
        })
    }

    /// The target will stop at a wall, or land with its feet on a floor.
    pub fn stop_at_walls(&mut self) {
        let (Some(line), Some(ahead)) = (
            self.line(DVec2::ZERO, 0.0),
            self.line(DVec2::ZERO, STAYS_AT[2]),
        ) else {
            return;
        };
        if let Some(hit) = self.search.walls.ray(line.from, ahead.from) {
            let clearance = (2.0 * self.search.unit).max(self.path.rise.dot(hit.normal));
            let gap = (line.from - hit.point).dot(hit.normal) - clearance;
            self.free_for = gap.max(0.0) / (-self.velocity.dot(hit.normal)).max(1e-6);
        }
    }

    pub fn is_hidden(&mut self, turn: DVec2, time: f64) -> bool {
        (self.line(turn, time)).is_some_and(|it| self.search.ray(&it, 0.0, it.length).is_some())
    }

    /// In how many seconds the camera itself will be in something.
    pub fn meets_camera(&mut self) -> Option<f64> {
        let from = self.path.camera() - self.path.side * self.shoulder_share();
        let swung = (self.path.up * self.outlook.swinging * SWINGS_FOR).cross(self.path.back);
        let moved = self.moved(STAYS_AT[2]) + swung;
        let (share, _) = self.meets([from, from + moved])?;
        let speed = (self.velocity + swung / SWINGS_FOR).length();
        Some(share * moved.length() / speed.max(1e-6))
    }

    /// The share of a way at which the camera is well into something. It has no hit on what it only grazes.
    pub fn meets(&mut self, [from, to]: [DVec3; 2]) -> Option<(f64, Option<Hit>)> {
        let Search { radius, unit, .. } = *self.search;
        let length = Some(from.distance(to)).filter(|it| *it >= unit / 8.0)?;
        let hit = self.search.walls.ray(from, to);
        let share = match hit {
            Some(hit) => (hit.point.distance(from) + unit / 2.0) / length,
            None => self.search.walls.sweep(from, to, Ball::Full)? + 1.5 * radius / length,
        };
        Some((share, hit))
    }

    /// The times at which a way must be clear.
    pub fn times(&self) -> impl Iterator<Item = f64> + use<> {
        self.meeting
            .filter(|it| *it < CLEAR_AT[0])
            .into_iter()
            .chain(CLEAR_AT)
    }

    /// About how far out the camera could be.
    pub fn room(&mut self, turn: DVec2, time: f64) -> f64 {
        self.room_on(self.line(turn, time))
    }

    pub fn room_on(&mut self, line: Option<Line>) -> f64 {
        let Some(line) = line else {
            return 0.0;
        };
        let hit = self.search.ray(&line, 0.0, line.length);
        let end = hit.map_or(line.length, |hit| line.along(hit.point));
        end * (self.search.walls.sweep(line.from, line.at(end), Ball::Full)).unwrap_or(1.0)
    }
}

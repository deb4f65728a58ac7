//! Decides how far out along its line the camera may be.
//!
//! A wall brings it in at once. A post or a pillar does so only if the camera would be inside it,
//! and else after it has hidden the target for a moment, so that walking past one does nothing.

mod pulling;

pub use pulling::Return;

use super::forecast::Forecast;
use super::query::{Ball, WallId};
use super::search::{Line, Obstacle, Search, last_free};
use crate::timing::tick::Tick;

/// How quickly the camera returns once a wall is out of the way.
pub const RETURN_RATE: f64 = 4.0;
const MOST_OBSTACLES: usize = 6;

// Lengths are in units of `Search::unit`.
/// The next obstacle is looked for from behind a post this thick.
const POST: f64 = 0.75;
/// A wall that the camera meets at a slant may bring it in this far in one step.
const SLIDE: f64 = 3.0;
/// A camera that rests against something measures it no worse than this.
const SLACK: f64 = 0.01;

/// Distances along the line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    /// The camera must not be further out.
    pub limit: Option<f64>,
    /// In front of what the camera is brushing against.
    pub brushed: Option<f64>,
    /// In front of the first narrow thing that hides the target.
    pub hidden: Option<f64>,
    /// What sets the limit, if that has proved to be wide.
    wall: Option<WallId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sight {
    /// The share of the line that has been taken off.
    pub pulled_in: f64,
    /// The share that it is on its way to.
    goal: f64,
    pub findings: Findings,
    pub forecast: Forecast,
    pub returns: Return,
    /// How fast the target is going away, and how fast a tilt is taking the eye the other way, in units a second.
    receding: f64,
    backing: f64,
    /// The seconds for which the target has been hidden, and the camera could have gone back out.
    hidden_for: f64,
    free_for: f64,
    /// What hides the target has been expected to stay, so a later forecast that it clears is not trusted.
    has_lingered: bool,
    /// It was something narrow that brought the camera in.
    is_gliding: bool,
    /// How fast it is going back out, in shares of the line a second.
    returning: f64,
}

impl Findings {
    pub fn share_free(&self, line: &Line) -> f64 {
        let free = [self.limit, self.brushed].into_iter().flatten();
        free.fold(line.length, f64::min) / line.length
    }
}

impl Sight {
    pub fn look(&self, search: &mut Search, line: &Line) -> Findings {
        let distance = line.length * (1.0 - self.pulled_in);
        let (mut found, mut start) = (Findings::default(), 0.0);
        let (post, slack, last) = (POST * search.unit, SLACK * search.unit, self.findings);
        let mut passed: Option<Obstacle> = None;
        for _ in 0..MOST_OBSTACLES {
            let Some(obstacle) = search.obstacle(line, start) else {
                break;
            };
            // A wall that the camera slides along need not be measured again.
            let is_known = last.wall == Some(obstacle.wall)
                && last
                    .limit
                    .is_some_and(|it| (-post..SLIDE * search.unit).contains(&(it - obstacle.free)));
            let is_behind_camera = obstacle.free >= distance - slack;
            let is_wall = is_known || !is_behind_camera && search.is_wall(line, obstacle.free);
            if is_wall || is_behind_camera {
                (found.limit, found.wall) = (Some(obstacle.free), is_wall.then_some(obstacle.wall));
                break;
            }
            start = obstacle.free.max(start) + 2.0 * search.radius + post;
            if obstacle.crossed_at.is_some_and(|at| at < start) {
                found.hidden = found.hidden.or(Some(obstacle.free));
            }
            // The next search may find the far side of the same thing.
            let is_same = |last: &Obstacle| search.is_enclosed(line, last, obstacle.free);
            passed = passed.filter(is_same).or(Some(obstacle));
            if start >= line.length {
                break;
            }
        }

        if let Some(last) = passed {
            let at = found.limit.map_or(distance, |limit| limit.min(distance));
            let is_touching = search.touches(line.at(at), Ball::Full).is_some();
            let must_jump = is_touching
                && (at < distance - slack || search.touches(line.at(at), Ball::Core).is_some());
            if search.is_enclosed(line, &last, at) {
                (found.limit, found.wall) = (Some(last.free), None);
            } else if is_touching {
                found.brushed = Some(last.free);
                if must_jump {
                    (found.limit, found.wall) = (Some(just_clear(search, line, &last, at)), None);
                }
            }
        }
        found
    }

    /// Takes the camera to the other side of a character that is in its way. Returns how far that is.
    pub fn skip_characters(&mut self, search: &mut Search, line: &Line) -> f64 {
        let (from, stride) = (self.pulled_in, search.unit / line.length);
        let place = |pulled_in: f64| line.at(line.length * (1.0 - pulled_in));
        while self.pulled_in != self.goal && search.walls.touches_character(place(self.pulled_in)) {
            self.pulled_in = (self.goal).clamp(self.pulled_in - stride, self.pulled_in + stride);
        }
        (self.pulled_in - from).abs() * line.length
    }

    /// Easing may have taken the camera into something. Returns how far it had to move to be clear.
    pub fn escape(&mut self, search: &mut Search, line: &Line) -> f64 {
        let (from, unit) = (line.length * (1.0 - self.pulled_in), search.unit);
        if search.touches(line.at(from), Ball::Core).is_none() {
            return 0.0;
        }
        let limit = self.look(search, line).limit.unwrap_or(from).min(from);
        // Among things that stand close together, the place in front of one may be in another.
        let mut touches = |distance| search.touches(line.at(distance), Ball::Core).is_some();
        let nearer = touches(limit).then(|| last_free(touches, (0.0, limit), unit, unit).ok());
        self.findings.limit = Some(nearer.flatten().unwrap_or(limit));
        self.step(line.length, unit, Tick::of(0.0))
    }
}

/// The furthest place before `at` that has room for the core of the camera, and a view. Going further in at once
/// would make it shudder along a ceiling that it keeps running into.
fn just_clear(search: &mut Search, line: &Line, obstacle: &Obstacle, at: f64) -> f64 {
    let unit = search.unit;
    let touches = |distance| search.touches(line.at(distance), Ball::Core).is_some();
    let clear = last_free(touches, (obstacle.free.min(at), at), SLACK * unit, unit).ok();
    clear
        .filter(|it| *it > obstacle.free + search.radius && search.ray(line, 0.0, *it).is_none())
        .unwrap_or(obstacle.free)
}

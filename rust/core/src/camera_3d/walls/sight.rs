//! Decides how far out along its line the camera may be.
//!
//! A wall brings it in at once. A post or a pillar does so only if the camera would be inside it,
//! and else after it has hidden the target for a moment, so that walking past one does nothing.

use super::query::Ball;
use super::search::{Line, Obstacle, Search};
use crate::timing::tick::Tick;
use glam::DVec3;

/// How quickly the camera returns once a wall is out of the way.
pub const RETURN_RATE: f64 = 4.0;
/// The seconds for which something narrow may hide the target.
const PATIENCE: f64 = 0.5;
/// The camera gets round narrow things at this many metres a second, or lengths of a long line.
const GLIDE_SPEED: (f64, f64) = (8.0, 1.25);
const MOST_OBSTACLES: usize = 6;
/// The next obstacle is looked for from behind a post this thick.
const POST: f64 = 0.15;
/// A camera that rests against something measures it no worse than this.
const SLACK: f64 = 2e-3;

/// Distances along the line.
#[derive(Clone, Copy, Debug, Default)]
struct Findings {
    /// The camera must not be further out.
    limit: Option<f64>,
    /// In front of what the camera is brushing against.
    brushed: Option<f64>,
    /// In front of the first narrow thing that hides the target.
    hidden: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sight {
    /// The share of the line that has been taken off.
    pub pulled_in: f64,
    findings: Findings,
    hidden_for: f64,
    /// It was something narrow that brought the camera in.
    is_gliding: bool,
}

impl Sight {
    pub fn forget_walls(&mut self) {
        self.findings = Findings::default();
    }

    pub fn look(&mut self, search: &mut Search, line: &Line, eye: DVec3) {
        let distance = line.length * (1.0 - self.pulled_in);
        let (mut found, mut start) = (Findings::default(), 0.0);
        let mut passed: Option<Obstacle> = None;
        for _ in 0..MOST_OBSTACLES {
            let Some(obstacle) = search.obstacle(line, start) else {
                break;
            };
            let is_behind_camera = obstacle.free >= distance - SLACK;
            if is_behind_camera || search.is_wall(line, obstacle.free, eye) {
                found.limit = Some(obstacle.free);
                break;
            }
            start = obstacle.free.max(start) + 2.0 * search.radius + POST;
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
            let is_touching = search.walls.touches(line.at(at), Ball::Full);
            let must_jump = is_touching
                && (at < distance - SLACK || search.walls.touches(line.at(at), Ball::Core));
            if must_jump || search.is_enclosed(line, &last, at) {
                found.limit = Some(last.free);
            } else if is_touching {
                found.brushed = Some(last.free);
            }
        }
        self.findings = found;
    }

    /// Returns how far the camera had to come in at once.
    pub fn step(&mut self, length: f64, tick: Tick) -> f64 {
        let Findings {
            limit,
            brushed,
            hidden,
        } = self.findings;
        self.hidden_for = hidden.map_or(0.0, |_| self.hidden_for + tick.seconds);
        let hidden = hidden.filter(|_| tick.is_cut || self.hidden_for >= PATIENCE);
        let share =
            |free: Option<f64>| free.map_or(0.0, |free| (1.0 - free / length).clamp(0.0, 1.0));
        let (least, from) = (share(limit), self.pulled_in);
        let goal = least.max(share(brushed)).max(share(hidden));

        let is_held = goal > least;
        self.is_gliding =
            is_held || self.is_gliding && from > 0.0 && (least - from) * length < POST;
        let glide = (GLIDE_SPEED.0 / length).max(GLIDE_SPEED.1) * tick.seconds;
        let eased = match tick.ease(from, goal, RETURN_RATE) {
            eased if tick.is_cut => eased,
            _ if goal > from => goal.min(from + glide),
            eased if self.is_gliding => eased.max(from - glide),
            eased => eased,
        };
        self.pulled_in = eased.max(least);
        (least - from).max(0.0) * length
    }
}

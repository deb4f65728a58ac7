//! Bends the way of a blend round the walls that are on it.

use super::query::{Ball, WallQuery};
use glam::{DVec3, FloatExt};

/// A way is tried as this many straight pieces.
const PIECES: u32 = 16;
/// The shares of the distance to a shared subject that are given up, the least first.
const PULLS: [f64; 4] = [0.2, 0.4, 0.6, 0.8];
/// How far a way is pushed up or aside, as shares of its length.
const PUSHES: [f64; 7] = [0.05, 0.1, 0.2, 0.3, 0.45, 0.7, 1.0];
/// How quickly the way changes when the cameras or the walls have moved in mid-blend.
const RATE: f64 = 6.0;

/// How far the middle of the way is from where it would be in the open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bend {
    pull: f64,
    push: DVec3,
}

#[derive(Clone, Debug, Default)]
pub struct Detour {
    bend: Bend,
    /// `None` until the walls have been asked.
    goal: Option<Bend>,
    /// Whether the goal is clear, once that has been asked in this frame.
    is_goal_clear: Option<bool>,
    last_eye: Option<DVec3>,
}

impl Bend {
    pub const NONE: Self = Self {
        pull: 0.0,
        push: DVec3::ZERO,
    };

    /// `inward` is from the camera to the subject. The bend is nothing at both ends, and broad in
    /// between, since a wall may be near either.
    pub fn at(self, share: f64, inward: DVec3) -> DVec3 {
        (inward * self.pull + self.push) * (1.0 - (2.0 * share - 1.0).abs().powi(3)).max(0.0)
    }
}

impl Detour {
    pub fn bend(&self) -> Bend {
        self.bend
    }

    pub fn advance(&mut self, seconds: f64) {
        let (goal, share) = (self.goal.unwrap_or_default(), -(-RATE * seconds).exp_m1());
        self.bend.pull = self.bend.pull.lerp(goal.pull, share);
        self.bend.push = self.bend.push.lerp(goal.push, share);
        self.is_goal_clear = None;
    }

    pub fn is_clear(walls: &mut dyn WallQuery, eye: impl Fn(f64) -> DVec3) -> bool {
        let mut from = eye(0.0);
        (1..=PIECES).all(|piece| {
            let to = eye(f64::from(piece) / f64::from(PIECES));
            let from = std::mem::replace(&mut from, to);
            walls.ray(from, to).is_none() && walls.sweep(from, to, Ball::Core).is_none()
        })
    }

    /// Finds the least bend that is clear, and keeps the last one for as long as it is needed.
    pub fn plan(
        &mut self,
        walls: &mut dyn WallQuery,
        eye: impl Fn(f64, Bend) -> DVec3,
        up: DVec3,
        can_pull: bool,
    ) {
        if self.is_goal_clear.is_some() {
            return;
        }
        let across = eye(1.0, Bend::NONE) - eye(0.0, Bend::NONE);
        let side = across.cross(up).normalize_or(up.any_orthonormal_vector());
        let pulls = PULLS.into_iter().filter(|_| can_pull);
        let pulls = pulls.map(|pull| Bend { pull, ..Bend::NONE });
        let pushes = PUSHES.into_iter().flat_map(|share| {
            [up, side, -side].map(|way| Bend {
                push: way * across.length() * share,
                ..Bend::NONE
            })
        });
        let known = [Some(Bend::NONE), self.goal.filter(|it| *it != Bend::NONE)];
        let mut bends = known.into_iter().flatten().chain(pulls).chain(pushes);
        let clear = bends.find(|bend| Self::is_clear(walls, |share| eye(share, *bend)));
        if self.goal.is_none() {
            self.bend = clear.unwrap_or_default();
        }
        self.goal = clear.or(self.goal).or(Some(Bend::NONE));
        self.is_goal_clear = Some(clear.is_some());
    }

    /// For a way that no bend can clear, as between two closed rooms: the eye waits in front of a wall
    /// until the far side is nearer. Whatever can be seen from a `known_clear` point is outside walls.
    pub fn keep_out(
        &mut self,
        walls: &mut dyn WallQuery,
        eye: DVec3,
        known_clear: impl Iterator<Item = DVec3> + Clone,
    ) -> DVec3 {
        let goal = self.goal.unwrap_or_default();
        let off_plan = (goal.pull - self.bend.pull).abs() + goal.push.distance(self.bend.push);
        let is_planned = self.is_goal_clear == Some(true) && off_plan < 0.01;
        let starts = known_clear.chain(self.last_eye);
        let is_outside = walls.touches(eye, Ball::Core).is_none()
            && (is_planned || starts.clone().any(|from| walls.ray(from, eye).is_none()));
        let reached = starts.filter(|_| !is_outside);
        let nearest = (reached.map(|from| reach(walls, from, eye)))
            .min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)));
        *self.last_eye.insert(nearest.unwrap_or(eye))
    }
}

/// How far the camera can go in a straight line and keep half of its radius clear.
pub fn reach(walls: &mut dyn WallQuery, from: DVec3, to: DVec3) -> DVec3 {
    let hit = walls.ray(from, to).map(|hit| hit.point);
    if hit.is_none() && walls.touches(to, Ball::Core).is_none() {
        return to;
    }
    let (mut clear, mut blocked) = (from, hit.unwrap_or(to));
    for _ in 0..12 {
        let middle = clear.midpoint(blocked);
        match walls.touches(middle, Ball::Core) {
            Some(_) => blocked = middle,
            None => clear = middle,
        }
    }
    clear
}

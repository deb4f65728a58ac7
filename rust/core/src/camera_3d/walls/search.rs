//! Finds what is in the way along one line, to within a millimetre.

use super::query::{Ball, WallQuery};
use glam::DVec3;

const PRECISION: f64 = 5e-4;
const FIRST_STRIDE: f64 = 0.02;
/// A wall hides all of these points in one quarter round the line: metres across and up. Each way,
/// some are further apart than a post is thick, and closer together than two posts stand.
const WALL_SIGNS: [(f64, f64); 4] = [(0.25, 0.0), (0.42, 0.17), (0.85, 0.34), (1.6, 0.0)];

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: DVec3,
    pub direction: DVec3,
    pub length: f64,
}

impl Line {
    /// `None` outside the range of sizes that physics engines accept.
    pub fn between(from: DVec3, to: DVec3) -> Option<Self> {
        let (direction, length) = (to - from).normalize_and_length();
        (1e-3..=1e4).contains(&length).then_some(Self {
            from,
            direction,
            length,
        })
    }

    pub fn at(&self, distance: f64) -> DVec3 {
        self.from + self.direction * distance
    }

    fn along(&self, point: DVec3) -> f64 {
        (point - self.from).dot(self.direction)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    /// How far the camera can go before it.
    pub free: f64,
    /// Where the line itself meets something, here or further on.
    pub crossed_at: Option<f64>,
}

pub struct Search<'a> {
    pub walls: &'a mut dyn WallQuery,
    pub radius: f64,
    pub up: DVec3,
}

impl Search<'_> {
    /// How far along the line, from `start` up to `end`, a surface is.
    pub fn ray(&mut self, line: &Line, start: f64, end: f64) -> Option<f64> {
        // A little up, or a line that starts on the floor could begin under it.
        let lift = self.up * if start > 0.0 { 0.0 } else { self.radius / 4.0 };
        let hit = self.walls.ray(line.at(start) + lift, line.at(end))?;
        Some(line.along(hit).max(0.0))
    }

    /// The first thing after `start`.
    pub fn obstacle(&mut self, line: &Line, start: f64) -> Option<Obstacle> {
        let crossed_at = self.ray(line, start, line.length);
        let end = crossed_at.unwrap_or(line.length).max(start);
        // A target that hugs a wall leaves no room for the full ball.
        let by_ball = self
            .contact(line, start, end, Ball::Full)
            .or_else(|Hugging| self.contact(line, start, end, Ball::Core));
        let by_ray = || Some(self.short_of(line, crossed_at?));
        let free = by_ball.ok().flatten().or_else(by_ray)?;
        Some(Obstacle { free, crossed_at })
    }

    /// Whether what stops the camera at `free` is too wide to look past from `eye`.
    pub fn is_wall(&mut self, line: &Line, free: f64, eye: DVec3) -> bool {
        let across = line.direction.cross(self.up).try_normalize();
        let across = across.unwrap_or(line.direction.any_orthonormal_vector());
        let (above, contact) = (across.cross(line.direction), line.at(free + self.radius));
        let eye = eye + self.up * (self.radius / 4.0);
        let depth = contact.distance(eye).max(self.radius);
        let overshoot = 1.0 + (self.radius + 0.2) / depth;
        let mut is_hidden = |right: f64, up: f64| {
            let sign = contact + across * right + above * up;
            self.walls.ray(eye, eye.lerp(sign, overshoot)).is_some()
        };
        let quarters = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        quarters.into_iter().any(|(x, y)| {
            WALL_SIGNS
                .into_iter()
                .all(|(right, up)| is_hidden(right * x, up * y))
        })
    }

    /// Whether a camera at `distance` is inside a mesh, which has only a skin to touch.
    pub fn is_enclosed(&mut self, line: &Line, obstacle: &Obstacle, distance: f64) -> bool {
        let (outside, camera) = (line.at(obstacle.free), line.at(distance));
        obstacle.crossed_at.is_some()
            && self.walls.ray(outside, camera).is_some()
            && self.walls.ray(camera, outside).is_none()
    }

    /// A place before a ray's hit. The ray began a little up, so a line that starts on the floor may
    /// be under it by then.
    fn short_of(&mut self, line: &Line, hit: f64) -> f64 {
        let free = (hit - self.radius).max(0.0);
        let [above, place] =
            [self.radius / 4.0, PRECISION].map(|lift| line.at(free) + self.up * lift);
        self.walls.ray(above, place).map_or(free, |_| 0.0)
    }

    /// The sweep only says where to look, and exact tests find the place.
    fn contact(
        &mut self,
        line: &Line,
        start: f64,
        end: f64,
        ball: Ball,
    ) -> Result<Option<f64>, Hugging> {
        let swept = self.walls.sweep(line.at(start), line.at(end), ball);
        let mut touches = |distance: f64| self.walls.touches(line.at(distance), ball);
        let mut blocked = swept.map_or(end, |share| start + (end - start) * share);
        let (mut free, mut stride) = (None, FIRST_STRIDE);
        while !touches(blocked) {
            if blocked >= end {
                return Ok(None);
            }
            (free, blocked, stride) = (Some(blocked), (blocked + stride).min(end), stride * 2.0);
        }
        let mut free = match free {
            Some(free) => free,
            None => loop {
                let nearer = (blocked - stride).max(start);
                if !touches(nearer) {
                    break nearer;
                } else if nearer <= start {
                    return Err(Hugging);
                }
                (blocked, stride) = (nearer, stride * 2.0);
            },
        };
        while blocked - free > PRECISION {
            let middle = f64::midpoint(free, blocked);
            *(if touches(middle) {
                &mut blocked
            } else {
                &mut free
            }) = middle;
        }
        Ok(Some(free))
    }
}

/// The ball touches something all the way.
struct Hugging;

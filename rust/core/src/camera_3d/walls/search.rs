//! Finds what is in the way along one line.

use super::query::{Ball, Hit, WallId, WallQuery};
use glam::DVec3;

// Lengths are in units of `Search::unit`.
const PRECISION: f64 = 1.0 / 400.0;
const FIRST_STRIDE: f64 = 0.1;
/// A wall hides all of these points in one quarter round the line, across and up. Each way, some are
/// further apart than a post is thick, and closer together than two posts stand.
const WALL_SIGNS: [(f64, f64); 4] = [(1.25, 0.0), (2.1, 0.85), (4.25, 1.7), (8.0, 0.0)];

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
        (1e-4..=1e4).contains(&length).then_some(Self {
            from,
            direction,
            length,
        })
    }

    pub fn at(&self, distance: f64) -> DVec3 {
        self.from + self.direction * distance
    }

    pub fn along(&self, point: DVec3) -> f64 {
        (point - self.from).dot(self.direction).max(0.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub wall: WallId,
    /// How far the camera can go before it.
    pub free: f64,
    /// Where the line itself meets something, here or further on.
    pub crossed_at: Option<f64>,
}

pub struct Search<'a> {
    pub walls: &'a mut dyn WallQuery,
    pub radius: f64,
    /// What all other lengths are measured in, so that they suit a world of any scale.
    pub unit: f64,
    pub up: DVec3,
    /// The last place that was found to have room for the full ball.
    pub clear: Option<DVec3>,
    /// Nothing is too wide to wait for, as long as the camera's own place is free.
    pub is_patient: bool,
}

impl Search<'_> {
    /// The first surface on the line from `start` up to `end`.
    pub fn ray(&mut self, line: &Line, start: f64, end: f64) -> Option<Hit> {
        // A little up, or a line that starts on the floor could begin under it.
        let lift = self.up * if start > 0.0 { 0.0 } else { self.radius / 4.0 };
        self.walls.ray(line.at(start) + lift, line.at(end))
    }

    pub fn touches(&mut self, centre: DVec3, ball: Ball) -> Option<WallId> {
        // A ball just behind a mesh's skin may touch nothing, so that says nothing of a place a little way off.
        let is_same = |it: DVec3| it.distance(centre) < PRECISION * self.unit;
        if ball == Ball::Core && self.clear.is_some_and(is_same) {
            return None;
        }
        let wall = self.walls.touches(centre, ball);
        if wall.is_none() && ball == Ball::Full {
            self.clear = Some(centre);
        }
        wall
    }

    /// The first thing after `start`.
    pub fn obstacle(&mut self, line: &Line, start: f64) -> Option<Obstacle> {
        let hit = self.ray(line, start, line.length);
        let crossed_at = hit.map(|hit| line.along(hit.point));
        let end = crossed_at.unwrap_or(line.length).max(start);
        // A target that hugs a wall leaves no room for the full ball.
        let by_ball = self
            .contact(line, (start, end), hit, Ball::Full)
            .or_else(|Hugging| self.contact(line, (start, end), hit, Ball::Core));
        let by_ray = || Some((hit?.wall, self.short_of(line, crossed_at?)));
        let (wall, free) = by_ball.ok().flatten().or_else(by_ray)?;
        Some(Obstacle {
            wall,
            free,
            crossed_at,
        })
    }

    /// Whether what stops the camera at `free` is too wide to look past.
    pub fn is_wall(&mut self, line: &Line, free: f64) -> bool {
        if self.is_patient {
            return false;
        }
        let across = line.direction.cross(self.up).try_normalize();
        let across = across.unwrap_or(line.direction.any_orthonormal_vector());
        let (above, contact) = (across.cross(line.direction), line.at(free + self.radius));
        let eye = line.from + self.up * (self.radius / 4.0);
        let overshoot = 1.0 + (self.radius + self.unit) / contact.distance(eye).max(self.radius);
        let mut is_hidden = |right: f64, up: f64| {
            let sign = contact + (across * right + above * up) * self.unit;
            self.walls.ray(eye, eye.lerp(sign, overshoot)).is_some()
        };
        let quarters = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        (quarters.iter()).any(|(x, y)| WALL_SIGNS.iter().all(|it| is_hidden(it.0 * x, it.1 * y)))
    }

    /// Whether anything at all keeps the camera from that share of the line.
    pub fn is_blocked(&mut self, line: &Line, share: f64) -> bool {
        let end = line.length * share;
        self.touches(line.at(end), Ball::Full).is_some()
            || self.ray(line, 0.0, end).is_some()
            || (self.walls.sweep(line.from, line.at(end), Ball::Full)).is_some()
    }

    /// Whether the eye can go straight from one free place to another.
    pub fn is_open(&mut self, from: DVec3, to: DVec3) -> bool {
        self.walls.ray(from, to).is_none() && self.walls.sweep(from, to, Ball::Core).is_none()
    }

    /// Whether a camera at `distance` is inside a mesh, which has only a skin to touch.
    pub fn is_enclosed(&mut self, line: &Line, obstacle: &Obstacle, distance: f64) -> bool {
        let (outside, camera) = (line.at(obstacle.free), line.at(distance));
        let way_in = obstacle
            .crossed_at
            .and_then(|_| self.walls.ray(outside, camera));
        // From inside, a two-sided mesh is met at the same place.
        way_in.is_some_and(|way_in| {
            let is_same =
                |way_out: Hit| way_out.point.distance(way_in.point) < PRECISION * self.unit;
            self.walls.ray(camera, outside).is_none_or(is_same)
        })
    }

    /// The place in front of a character who stands at `distance`.
    pub fn before_character(&mut self, line: &Line, distance: f64) -> Option<f64> {
        let unit = self.unit;
        let mut touches = |distance| self.walls.touches_character(line.at(distance));
        touches(distance).then(|| last_free(touches, (0.0, distance), unit, unit).ok())?
    }

    /// A place before a ray's hit. The ray began a little up, so a line that starts on the floor may
    /// be under it by then.
    fn short_of(&mut self, line: &Line, hit: f64) -> f64 {
        let free = (hit - self.radius).max(0.0);
        let lifts = [self.radius / 4.0, PRECISION * self.unit];
        let [above, place] = lifts.map(|lift| line.at(free) + self.up * lift);
        self.walls.ray(above, place).map_or(free, |_| 0.0)
    }

    /// The ray's `hit` and a sweep only say where to look, and exact tests find the place. Two are
    /// enough for a flat wall, where the hit tells just where the ball will rest.
    fn contact(
        &mut self,
        line: &Line,
        (start, end): (f64, f64),
        hit: Option<Hit>,
        ball: Ball,
    ) -> Result<Option<(WallId, f64)>, Hugging> {
        let (radius, unit) = (ball.radius(self.radius), self.unit);
        let rest = |Hit { point, normal, .. }| {
            ((point - line.from).dot(normal) + radius) / line.direction.dot(normal)
        };
        let rest = hit.map(rest).filter(|rest| (start..end).contains(rest));
        let sweep_end = rest.map_or(end, |rest| (rest - radius / 4.0).max(start));
        let swept = self.walls.sweep(line.at(start), line.at(sweep_end), ball);
        let (mut blocked, mut stride) = match (swept, rest) {
            (Some(share), _) => (start + (sweep_end - start) * share, FIRST_STRIDE * unit),
            (None, Some(rest)) => (rest + 0.45 * PRECISION * unit, 0.9 * PRECISION * unit),
            (None, None) => (end, FIRST_STRIDE * unit),
        };
        let mut wall = 0;
        let mut touches = |distance| {
            let touched = self.touches(line.at(distance), ball);
            touched.inspect(|touched| wall = *touched).is_some()
        };
        while !touches(blocked) {
            if blocked >= end {
                return Ok(None);
            }
            stride = (stride * 2.0).max(FIRST_STRIDE * unit);
            blocked = (blocked + stride).min(end);
        }
        let free = last_free(touches, (start, blocked), stride, unit)?;
        Ok(Some((wall, free)))
    }
}

/// The ball touches something all the way.
pub struct Hugging;

/// Backs away from `blocked` in growing strides until there is room, and then halves the gap.
pub fn last_free(
    mut touches: impl FnMut(f64) -> bool,
    (start, mut blocked): (f64, f64),
    mut stride: f64,
    unit: f64,
) -> Result<f64, Hugging> {
    let mut free = (blocked - stride).max(start);
    while touches(free) {
        if free <= start {
            return Err(Hugging);
        }
        stride = (stride * 2.0).max(FIRST_STRIDE * unit);
        (blocked, free) = (free, (free - stride).max(start));
    }
    while blocked - free > PRECISION * unit {
        let middle = f64::midpoint(free, blocked);
        match touches(middle) {
            true => blocked = middle,
            false => free = middle,
        }
    }
    Ok(free)
}

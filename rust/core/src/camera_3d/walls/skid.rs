//! Spreads a sudden move that walls ask for over a few steps, wherever the eye has the space for that.

use super::detour::reach;
use super::path::Sighting;
use super::query::Ball;
use super::search::Search;
use super::way_round::{ARRIVED, way_round};
use crate::timing::tick::Tick;
use glam::DVec3;

/// From one step to the next, the eye's speed changes by at most so many of `Search::unit` a second, or
/// lengths of the way to the target. More would be seen as a jerk, where a frame has two steps and a tilt
/// moves the eye too.
const JERK: (f64, f64) = (20.0, 1.1);
/// The longest step that may have all of that.
const USUAL_STEP: f64 = 1.0 / 60.0;
/// In units a second.
const TOP_SPEED: f64 = 115.0;
/// It goes round a corner for at most so many seconds, since the target is hidden meanwhile.
const LONGEST_DETOUR: f64 = 0.45;
/// From this many units, it is in its place too soon for the target to be missed.
const LAST_STRETCH: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Skid {
    /// From the place that the walls have given the eye to where it is.
    pub offset: DVec3,
    /// Where the walls last left it.
    eye: Option<DVec3>,
    /// On top of what carries it.
    velocity: DVec3,
    detour_for: f64,
    is_rounding: bool,
    /// The corner that it is heading for.
    corner: Option<DVec3>,
}

impl Skid {
    /// The eye would be at `carried` if the walls had asked for nothing new, and they want it at `goal`.
    /// With `dives`, it comes in at once. Returns how far it had to move at once.
    pub fn step(
        &mut self,
        search: &mut Search,
        [carried, goal]: [DVec3; 2],
        (sighting, dives): (&Sighting, bool),
        tick: Tick,
    ) -> f64 {
        let (mut unhindered, target) = (carried + self.offset, sighting.target);
        if !dives && tick.seconds > 0.0 {
            unhindered = self
                .kept_on_course(search, unhindered, goal)
                .unwrap_or(unhindered);
        }
        let unit = search.unit;
        let mut from = match dives {
            true => target + (unhindered - target).clamp_length_max(goal.distance(target)),
            false => unhindered,
        };
        let stride = self.stride(goal - from, unit, from.distance(target), tick);
        // A mesh has only a skin, which one step can cross without touching it.
        let mut is_through = |eye| sighting.is_hidden && search.walls.ray(eye, goal).is_some();
        let is_near = tick.is_cut
            || self.eye.is_none_or(|eye| {
                from.distance(goal) <= stride.max(0.1 * unit) && !is_through(eye)
            });
        let (mut eye, mut jump) = (goal, unhindered.distance(from));
        if !is_near {
            let start = if dives {
                Some(from).filter(|it| sees(search, *it, target))
            } else {
                self.slide(search, from)
            };
            let start = start.or_else(|| {
                let nearer = reach(search.walls, target, from);
                jump = unhindered.distance(nearer);
                Some(nearer).filter(|it| sees(search, *it, target))
            });
            let is_held = start != Some(from);
            let next = start.and_then(|start| {
                self.advance(search, [start, carried, goal], sighting, is_held, tick)
            });
            jump = next.map_or(unhindered.distance(goal), |_| jump);
            (from, eye) = start.zip(next).unwrap_or((goal, goal));
        }
        if tick.seconds > 0.0 {
            self.velocity = (eye - from) / tick.seconds;
        }
        (self.eye, self.offset) = (Some(eye), eye - goal);
        if eye == goal {
            (self.detour_for, self.is_rounding) = (0.0, false);
        }
        jump
    }

    /// The eye was shown `by` so much less far than it went, so it has not gathered that speed yet.
    pub fn hold_back(&mut self, by: DVec3, tick: Tick) {
        let (way, speed) = self.velocity.normalize_and_length();
        if tick.seconds > 0.0 && speed > 0.0 {
            self.velocity -= way * (by.dot(way) / tick.seconds).clamp(0.0, speed);
        }
    }

    pub fn eye(&self) -> Option<DVec3> {
        self.eye
    }

    pub fn shift(&mut self, by: DVec3) {
        self.eye = self.eye.map(|it| it + by);
        self.corner = self.corner.map(|it| it + by);
    }

    /// A corner stays where it is. So an eye on its way round one is carried only toward it, or it would zigzag.
    fn kept_on_course(&self, search: &mut Search, carried: DVec3, goal: DVec3) -> Option<DVec3> {
        let (eye, corner) = self.eye.zip(self.corner).filter(|_| self.is_rounding)?;
        let way = (corner - eye).normalize_or_zero();
        (!search.is_open(eye, goal)).then(|| eye + way * (carried - eye).dot(way).max(0.0))
    }

    /// The furthest that it can go along `way` without a jerk. It may slow down at any rate.
    fn stride(&self, way: DVec3, unit: f64, distance: f64, tick: Tick) -> f64 {
        let change = (JERK.0 * unit).max(JERK.1 * distance) * (tick.seconds / USUAL_STEP).min(1.0);
        let way = way.normalize_or_zero();
        let (ahead, aside) = (self.velocity.dot(way), self.velocity.cross(way).length());
        let speed = if ahead <= 0.0 {
            change
        } else if aside * self.velocity.length() > change * ahead {
            change * self.velocity.length() / aside
        } else {
            ahead + (change * change - aside * aside).max(0.0).sqrt()
        };
        speed.min(TOP_SPEED * unit) * tick.seconds
    }

    fn advance(
        &mut self,
        search: &mut Search,
        [from, carried, goal]: [DVec3; 3],
        sighting: &Sighting,
        is_held: bool,
        tick: Tick,
    ) -> Option<DVec3> {
        // A place that has no view of the target is not worth a jump, and may be inside a mesh.
        let waits = |search: &mut Search| search.walls.ray(sighting.target, goal).map(|_| from);
        let next = self.corner_ahead(search, from, goal);
        let next = next.or_else(|| way_round(search, from, goal, sighting.target));
        let next = *self.corner.insert(next.or_else(|| waits(search))?);

        (self.eye, self.is_rounding) = (Some(from), self.is_rounding || next != goal);
        let stride = self.stride(
            next - from,
            search.unit,
            from.distance(sighting.target),
            tick,
        );
        let mut wanted = from.move_towards(next, stride);
        // A step that ended at a near corner would gain nothing on a target that carries the eye away.
        if wanted == next
            && next != goal
            && next != from
            && let Some(then) = way_round(search, next, goal, sighting.target)
        {
            self.eye = Some(next);
            wanted = next.move_towards(then, stride - from.distance(next));
        }
        let eye = if wanted == goal {
            goal
        } else {
            self.slide(search, wanted)?
        };
        let is_kept = |eye| sighting.is_kept(eye, [carried, goal]);
        // With the target off screen already, the last stretch is what brings it back.
        let is_homing =
            next == goal && !is_kept(from) && from.distance(goal) < LAST_STRETCH * search.unit;
        // Coming nearer may take the target off screen. It then waits for the way to open.
        let eye = if is_homing || is_kept(eye) { eye } else { from };
        self.detour_for += tick.seconds * f64::from(next != goal || is_held || eye == from);
        let is_fine = (is_homing || is_kept(eye)) && self.detour_for < LONGEST_DETOUR;
        (is_fine && !search.walls.touches_character(eye)).then_some(eye)
    }

    /// Two ways are often about as short, and the eye would shudder between them.
    fn corner_ahead(&self, search: &mut Search, from: DVec3, goal: DVec3) -> Option<DVec3> {
        self.corner.filter(|corner| {
            self.is_rounding
                && corner.distance(from) > ARRIVED * search.unit
                && !search.is_open(from, goal)
                && search.is_open(from, *corner)
                && search.is_open(*corner, goal)
        })
    }

    /// As far toward `wanted` as the eye gets from its last place, along whatever it meets.
    fn slide(&self, search: &mut Search, mut wanted: DVec3) -> Option<DVec3> {
        // It keeps its whole radius from the walls where it can, but a way round a corner or under a ceiling is tighter.
        let usual = if self.is_rounding || search.touches(self.eye?, Ball::Full).is_some() {
            Ball::Core
        } else {
            Ball::Full
        };
        let (from, reach) = (
            self.eye?,
            (1.2 * usual.radius(search.radius)).min(search.radius),
        );
        for ball in [usual, usual, Ball::Core, Ball::Core] {
            let crossed = search.walls.ray(from, wanted);
            if crossed.is_none() && search.touches(wanted, ball).is_none() {
                return Some(wanted);
            }

            let ahead = (wanted - from).normalize_or(search.up);
            let side = ahead.cross(search.up).normalize_or(DVec3::X);
            let ways = [
                ahead,
                search.up,
                -search.up,
                side,
                -side,
                ahead + side,
                ahead - side,
                ahead + search.up,
                ahead - search.up,
            ];
            let hit = crossed.or_else(|| {
                ways.iter()
                    .find_map(|way| search.walls.ray(wanted, wanted + *way * 1.5 * reach))
            });
            let Some(hit) = hit else { continue };
            wanted += hit.normal
                * (1.01 * reach - (wanted - hit.point).dot(hit.normal)).max(0.01 * reach);
        }
        search.touches(from, Ball::Core).is_none().then_some(from)
    }
}

fn sees(search: &mut Search, eye: DVec3, target: DVec3) -> bool {
    search.touches(eye, Ball::Core).is_none() && search.walls.ray(target, eye).is_none()
}

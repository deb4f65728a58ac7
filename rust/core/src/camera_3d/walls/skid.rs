//! Spreads a sudden move that walls ask for over a few steps, wherever the eye has the space for that.

use super::query::Ball;
use super::search::Search;
use crate::timing::tick::Tick;
use glam::DVec3;

// Lengths are in units of `Search::unit`.
/// The speed that the eye gains in a second, and its highest speed.
const GAIN: f64 = 1100.0;
const TOP_SPEED: f64 = 100.0;
/// The same on a way round something, which has sharp corners.
const DETOUR_SPEED: f64 = 50.0;
/// It goes round a corner for at most so many seconds, since the target is hidden meanwhile.
const LONGEST_DETOUR: f64 = 0.4;
/// How far aside it looks for a way round.
const DETOURS: [f64; 6] = [0.75, 1.5, 2.5, 3.5, 5.0, 7.0];
/// It stays within this share of its distance to the side of its place, or the target would leave the screen.
const MOST_ASIDE: f64 = 0.35;

#[derive(Clone, Copy, Debug, Default)]
pub struct Skid {
    /// From the place that the walls have given the eye to where it is.
    pub offset: DVec3,
    /// Where the walls last left it.
    eye: Option<DVec3>,
    speed: f64,
    detour_for: f64,
}

impl Skid {
    /// The eye would be at `carried` if the walls had asked for nothing new, and they want it at `goal`.
    /// Returns whether it had to go there at once.
    pub fn step(
        &mut self,
        search: &mut Search,
        [carried, goal, target]: [DVec3; 3],
        tick: Tick,
    ) -> bool {
        let from = carried + self.offset;
        let gap = goal.distance(from);
        let speed = (self.speed + GAIN * search.unit * tick.seconds).min(TOP_SPEED * search.unit);
        let stride = speed * tick.seconds;
        let is_near = gap <= stride.max(0.1 * search.unit) || tick.is_cut || self.eye.is_none();
        let eye = if is_near {
            None
        } else {
            self.advance(search, (from, stride), [goal, target], tick)
        };
        if tick.seconds > 0.0 {
            self.speed = match eye {
                Some(eye) => (eye.distance(from) / tick.seconds).min(speed),
                None => (gap / tick.seconds).min(speed),
            };
        }
        self.eye = eye.or(Some(goal));
        self.offset = eye.map_or(DVec3::ZERO, |it| it - goal);
        if eye.is_none() {
            self.detour_for = 0.0;
        }
        !is_near && eye.is_none()
    }

    pub fn eye(&self) -> Option<DVec3> {
        self.eye
    }

    pub fn shift(&mut self, by: DVec3) {
        self.eye = self.eye.map(|it| it + by);
    }

    fn advance(
        &mut self,
        search: &mut Search,
        (from, stride): (DVec3, f64),
        [goal, target]: [DVec3; 2],
        tick: Tick,
    ) -> Option<DVec3> {
        // A camera that comes in at once may have gone through a wall.
        let is_through = !search.is_patient
            && search.touches(from, Ball::Core).is_none()
            && search.walls.ray(from, goal).is_none();
        let carried = from;
        let from = if is_through {
            from
        } else {
            self.slide(search, from)?
        };
        let next = way_round(search, from, goal)?;
        self.detour_for +=
            tick.seconds * f64::from(next != goal || self.detour_for > 0.0 || from != carried);
        self.eye = Some(from);
        let stride = if self.detour_for > 0.0 {
            stride.min(DETOUR_SPEED.min(GAIN * self.detour_for) * search.unit * tick.seconds)
        } else {
            stride
        };
        let eye = self.slide(search, from.move_towards(next, stride))?;
        let aside = (eye - goal).reject_from(goal - target).length();
        let is_near = aside < MOST_ASIDE * eye.distance(target);
        (is_near && self.detour_for < LONGEST_DETOUR && !search.walls.touches_character(eye))
            .then_some(eye)
    }

    /// As far toward `wanted` as the eye gets from its last place, along whatever it meets.
    fn slide(&self, search: &mut Search, mut wanted: DVec3) -> Option<DVec3> {
        let (from, reach) = (self.eye?, search.radius);
        // It keeps its whole radius from the walls where it can.
        for ball in [Ball::Full, Ball::Full, Ball::Core, Ball::Core] {
            let crossed = search.walls.ray(from, wanted);
            if crossed.is_none() && search.touches(wanted, ball).is_none() {
                return Some(wanted);
            }
            if !search.is_patient && self.offset == DVec3::ZERO {
                return None;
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

/// The goal, or else the next corner of the nearest way round what is between.
fn way_round(search: &mut Search, from: DVec3, goal: DVec3) -> Option<DVec3> {
    let side = (goal - from).cross(search.up).normalize_or(DVec3::X);
    let (above, unit) = (side.cross(goal - from).normalize_or_zero(), search.unit);
    let offsets = || {
        DETOURS
            .into_iter()
            .flat_map(|far| [side, -side, -above, above].map(|way| way * far * unit))
    };
    let mut is_open = |a, b| search.is_open(a, b);
    if is_open(from, goal) {
        return Some(goal);
    }
    // Out to the side, along, and back in. The first leg is left out once it is not needed.
    let along = offsets()
        .map(|by| goal + by)
        .find(|it| is_open(from, *it) && is_open(*it, goal));
    along.or_else(|| {
        offsets()
            .find(|by| {
                is_open(from, from + *by)
                    && is_open(from + *by, goal + *by)
                    && is_open(goal + *by, goal)
            })
            .map(|by| from + by)
    })
}

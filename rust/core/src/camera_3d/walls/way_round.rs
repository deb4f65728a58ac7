//! Finds a short way for the eye round the edge of what is between it and its place.

use super::query::Ball;
use super::search::Search;
use glam::DVec3;

/// How far aside it looks, in units of `Search::unit`.
const ASIDE: [f64; 10] = [0.6, 1.2, 2.0, 3.0, 4.2, 5.7, 7.5, 10.0, 14.0, 20.0];
/// The shares of the way from its place to the target that it tries, as through a door.
const INWARD: [f64; 3] = [0.25, 0.5, 0.75];
/// A corner that is this near has been reached.
pub const ARRIVED: f64 = 0.25;
/// How much longer a way may be, to keep the whole radius from the walls.
const SPARE: f64 = 4.0;
const WAYS: usize = ASIDE.len() * 9 * 3 + INWARD.len();

/// The goal, or else the next corner of the shortest way to it.
pub fn way_round(search: &mut Search, from: DVec3, goal: DVec3, target: DVec3) -> Option<DVec3> {
    if search.is_open(from, goal) {
        return Some(goal);
    }
    let facing = search
        .walls
        .ray(from, goal)
        .map_or(goal - from, |hit| hit.normal);
    let side = facing.cross(search.up).try_normalize();
    let side = side.unwrap_or((goal - target).cross(search.up).normalize_or(DVec3::X));
    let (above, unit) = (side.cross(facing).normalize_or_zero(), search.unit);
    let (out, [rising, falling]) = (
        facing.normalize_or_zero(),
        [side + above, side - above].map(DVec3::normalize_or_zero),
    );
    let directions = [
        side, -side, above, -above, out, rising, -rising, falling, -falling,
    ];
    let offsets = ASIDE
        .into_iter()
        .flat_map(|far| directions.map(|way| way * far * unit));
    // Out to the side, along, and back in. Either end may not be needed.
    let beside = |by: DVec3| goal + by + (from - goal).reject_from(by);
    let aside = offsets.flat_map(|by| [[beside(by), goal + by], [from + by; 2], [goal + by; 2]]);
    let mut all = aside.chain(INWARD.map(|share| [goal.lerp(target, share); 2]));
    let mut ways: [_; WAYS] = std::array::from_fn(|_| all.next().unwrap_or_default());
    // Going up and down bobs the picture, so it counts double.
    let up = search.up;
    let length = |[a, b]: &[DVec3; 2]| {
        let legs = [a - from, b - a, goal - b].map(|leg| leg.length() + leg.dot(up).abs());
        legs.iter().sum::<f64>()
    };
    ways.sort_unstable_by(|a, b| length(a).total_cmp(&length(b)));
    let mut is_open = |[a, b]: [DVec3; 2], ball: Ball| {
        let mut legs = [(from, a), (a, b), (b, goal)]
            .into_iter()
            .filter(|(a, b)| a != b);
        legs.clone().all(|(a, b)| search.walls.ray(a, b).is_none())
            && [a, a.midpoint(b), b]
                .iter()
                .all(|it| search.touches(*it, ball).is_none())
            && legs.all(|(a, b)| search.is_open(a, b))
    };
    // A way that only just clears the corner would be another one in the next step.
    let shortest = ways.iter().position(|it| is_open(*it, Ball::Core))?;
    let mut roomy = ways[shortest..]
        .iter()
        .take_while(|it| length(it) < length(&ways[shortest]) + SPARE * unit);
    let [first, second] = *roomy
        .find(|it| is_open(**it, Ball::Full))
        .unwrap_or(&ways[shortest]);
    Some(if first.distance(from) > ARRIVED * unit {
        first
    } else {
        second
    })
}

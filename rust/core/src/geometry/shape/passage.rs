//! The shortest way between two far views that shows none of the outside: a taut string round the
//! outline's inner corners. A blend takes it, since its two ends may be in different wings of a level.

use super::open_space::OpenSpace;
use super::outline::Outline;
use crate::geometry::patch::Patch;
use crate::timing::tick::smoothstep;
use glam::{DVec2, dvec2};

/// Only this many corners are tried, those nearest to the straight line.
const MOST_CORNERS: usize = 96;

/// Remembers the corners that it went round, so that it stays on one side of a pillar.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    corners: Vec<usize>,
}

struct Stop {
    corner: usize,
    centre: DVec2,
    cost: f64,
    from: usize,
    is_done: bool,
}

impl Passage {
    /// The centre of a view of this `reach` that is `share` of the way. Each end is a centre and a
    /// reach. `None` if there is no way, or the walls are a rectangle.
    pub fn between(
        &mut self,
        walls: &Patch,
        ends: [(DVec2, DVec2); 2],
        reach: DVec2,
        share: f64,
    ) -> Option<DVec2> {
        let outline = walls.outline.as_deref()?;
        // An end may show some of the outside, as by its `offset`. That part is mixed straight.
        let [from, to] = ends.map(|(centre, own_reach)| {
            let open = outline.nearest_open(centre - walls.origin, own_reach)?;
            Some((outline.nearest_open(open, reach)?, centre - open))
        });
        let ((start, start_beyond), (end, end_beyond)) = (from?, to?);
        let centre = self.point_at(outline, reach, [start, end], share)?;
        let centre = outline.nearest_open(centre, reach).unwrap_or(centre);
        Some(centre + start_beyond.lerp(end_beyond, share))
    }

    /// Both ends must be open.
    fn point_at(
        &mut self,
        outline: &Outline,
        reach: DVec2,
        [start, end]: [DVec2; 2],
        share: f64,
    ) -> Option<DVec2> {
        let space = OpenSpace::new(outline, reach);
        if is_free(&space, start, end) {
            self.corners.clear();
            return Some(start.lerp(end, share));
        }
        let points = self.find(&space, reach, start, end)?;
        let legs = || points.windows(2).map(|leg| (leg[0], leg[1]));
        let mut left = share.max(0.0) * legs().map(|(a, b)| a.distance(b)).sum::<f64>();
        // The view slows down for a corner, and stops at a right angle.
        let pace_at = |index: usize| match points.get(index.wrapping_sub(1)..index + 2) {
            Some(&[a, b, c]) => (b - a)
                .normalize_or_zero()
                .dot((c - b).normalize_or_zero())
                .max(0.0),
            _ => 1.0,
        };
        for (index, (from, to)) in legs().enumerate() {
            if left < from.distance(to) {
                let time = left / from.distance(to);
                let ends = pace_at(index) * (1.0 - time) - pace_at(index + 1) * time;
                return Some(from.lerp(to, smoothstep(time) + ends * time * (1.0 - time)));
            }
            left -= from.distance(to);
        }
        Some(end)
    }

    /// A* over the views that touch a corner.
    fn find(
        &mut self,
        space: &OpenSpace,
        reach: DVec2,
        start: DVec2,
        end: DVec2,
    ) -> Option<Vec<DVec2>> {
        let mut corners = Vec::from_iter(corner_views(space.outline, reach).enumerate());
        let detour = |centre: DVec2| centre.distance(start) + centre.distance(end);
        corners.sort_unstable_by(|a, b| detour(a.1).total_cmp(&detour(b.1)));
        let open = corners.into_iter().filter(|it| space.is_open(it.1));
        let ends = [(usize::MAX, start), (usize::MAX, end)].into_iter();
        let all = ends.chain(open.take(MOST_CORNERS));
        let mut stops = Vec::from_iter(all.map(|(corner, centre)| Stop {
            corner,
            centre,
            cost: f64::INFINITY,
            from: 0,
            is_done: false,
        }));
        stops[0].cost = 0.0;
        let toll = match self.corners.is_empty() {
            true => 0.0,
            false => start.distance(end),
        };
        while !stops[1].is_done {
            let estimate = |index: &usize| stops[*index].cost + stops[*index].centre.distance(end);
            let here = (0..stops.len())
                .filter(|index| !stops[*index].is_done && stops[*index].cost.is_finite())
                .min_by(|a, b| estimate(a).total_cmp(&estimate(b)))?;
            stops[here].is_done = true;
            let (centre, so_far) = (stops[here].centre, stops[here].cost);
            for stop in stops.iter_mut().filter(|stop| !stop.is_done) {
                let is_new = stop.corner != usize::MAX && !self.corners.contains(&stop.corner);
                let cost = so_far + centre.distance(stop.centre) + toll * f64::from(is_new);
                if cost < stop.cost && is_free(space, centre, stop.centre) {
                    (stop.cost, stop.from) = (cost, here);
                }
            }
        }
        let earlier = |index: &usize| (*index != 0).then(|| stops[*index].from);
        let way = Vec::from_iter(std::iter::successors(Some(1), earlier));
        self.corners = way.iter().map(|index| stops[*index].corner).collect();
        Some(way.iter().rev().map(|index| stops[*index].centre).collect())
    }
}

fn is_free(space: &OpenSpace, from: DVec2, to: DVec2) -> bool {
    let edges = &space.outline.edges;
    edges.first_contact(from, to, space.reach).is_none()
}

/// The centres of the four views that have a corner on each point of the outline.
fn corner_views(outline: &Outline, reach: DVec2) -> impl Iterator<Item = DVec2> {
    let sides = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    let points = outline.rings().iter().flatten();
    points.flat_map(move |point| sides.map(|(x, y)| point + dvec2(x, y) * reach))
}

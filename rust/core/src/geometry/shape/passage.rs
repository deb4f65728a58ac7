//! The shortest way between two far views that shows none of the outside: a taut string round the
//! outline's inner corners. A blend takes it, since its two ends may be in different wings of a level.

use super::bisect::bisect;
use super::open_space::OpenSpace;
use super::outline::Outline;
use crate::geometry::patch::Patch;

use glam::{DVec2, dvec2};

/// Only this many corners are tried, those nearest to the straight line.
const MOST_CORNERS: usize = 96;

/// The least share of its size that a view is taken to have, to get through a narrow part.
const SMALLEST: f64 = 0.25;

/// The view at one end of the way.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub centre: DVec2,
    pub reach: DVec2,
    /// How far past the walls it may be. Further than that, it is taken to be in a narrow part.
    pub leeway: f64,
}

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
    /// The centre of a view of this `reach` that is `share` of the way and `aside` from it, and the open
    /// centres that stand for the ends. `None` if there is no way, or the walls are a rectangle.
    /// It stays inside a view of the `largest` reach that it will have, whose way does not change as it zooms.
    pub fn between(
        &mut self,
        walls: &Patch,
        ends: [End; 2],
        [reach, largest, aside]: [DVec2; 3],
        share: f64,
    ) -> Option<(DVec2, [DVec2; 2])> {
        let outline = walls.outline.as_deref()?;
        let ends = ends.map(|end| End {
            centre: end.centre - walls.origin,
            ..end
        });
        let open = |centre, reach, leeway: f64| outline.open_within(centre, reach, leeway + 1.0);
        let route = |passage: &mut Self, size: DVec2| {
            let [from, to] = ends.map(|end| {
                let reach = end.reach.min(size);
                let own = open(end.centre, reach, end.leeway)?;
                let holds_own = |it: &DVec2| (it - own).abs().cmple(size - reach + 0.01).all();
                Some((own, outline.nearest_open(own, size).filter(holds_own)?))
            });
            let (from, to) = (from?, to?);
            let spare = size - reach.min(size);
            let within = (from.0 - from.1)
                .lerp(to.0 - to.1, share)
                .min(spare)
                .max(-spare);
            Some((
                passage.point_at(outline, size, [from.1, to.1], share)? + within,
                [from.0, to.0],
            ))
        };
        // A view that is too large for the way goes as the largest one would that fits.
        let ((centre, starts), size) =
            route(self, largest).map(|it| (it, largest)).or_else(|| {
                let fits = |scale| route(&mut self.clone(), largest * scale).is_some();
                let size = largest * fits(SMALLEST).then(|| bisect(SMALLEST, 1.0, 12, fits))?;
                Some((route(self, size)?, size))
            })?;
        let centre = open(centre + aside, reach.min(size), aside.length()).unwrap_or(centre);
        let whole = |centre, reach: DVec2| {
            open(centre, reach, reach.distance(reach.min(size))).unwrap_or(centre)
        };
        let starts = [0, 1].map(|i| walls.origin + whole(starts[i], ends[i].reach));
        Some((walls.origin + whole(centre, reach), starts))
    }

    /// Whether a view of this `reach` can go from one centre to another without showing the outside.
    pub fn exists(outline: &Outline, reach: DVec2, ends: [DVec2; 2]) -> bool {
        let [from, to] = ends.map(|it| outline.nearest_open(it, reach));
        from.zip(to).is_some_and(|ends| {
            Self::default()
                .point_at(outline, reach, ends.into(), 0.0)
                .is_some()
        })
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
        let along = share.max(0.0) * legs().map(|(a, b)| a.distance(b)).sum::<f64>();
        let mut left = along - held_back(&points, along);
        for (from, to) in legs() {
            if left < from.distance(to) {
                return Some(from.move_towards(to, left.max(0.0)));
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

/// How far behind an even pace the view is, `along` the way. It slows down for a bend, and stops at a
/// corner. That takes as far as the shorter leg, so a new corner does not move the view.
fn held_back(points: &[DVec2], along: f64) -> f64 {
    let mut corner_at = 0.0;
    let for_corner = |three: &[DVec2]| {
        let [(before, first), (after, second)] =
            [three[1] - three[0], three[2] - three[1]].map(DVec2::normalize_and_length);
        corner_at += first;
        let (past, pace) = (along - corner_at, before.dot(after).max(0.0).powi(32));
        let nearness = (1.0 - past.abs() / first.min(second).max(1e-9)).max(0.0);
        (1.0 - pace) * past * nearness * nearness
    };
    points.windows(3).map(for_corner).sum()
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

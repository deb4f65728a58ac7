//! The open centres of an outline: those from which a view shows none of the outside.
//!
//! They are never built as a polygon. Each question is put to the walls near the view, so a view
//! that changes size on every frame costs no more than one that does not.

use super::bisect::bisect;
use super::bulge::turns;
use super::edge::Edge;
use super::half_plane::{ConvexRegion, HalfPlane, ROUNDING};
use super::outline::Outline;
use crate::geometry::rect::Rect;
use glam::{DVec2, dvec2};

/// How far a view may overlap a wall. It gives a corridor exactly a view wide some room to move in.
pub const HAIR: f64 = 0.004;

/// A view has closed in when its target is this many reaches from a narrow part, and then lines up.
const LEAD_IN: f64 = 0.6;
/// Where a wall ends that way, the view must fit for this share of it.
const SHORT_OF_WALL: f64 = 0.9;
/// Closing in is no help with a part that is too narrow for even this share of the view.
const HOPELESS: f64 = 0.8;
/// The least that a view grows by in one step, and the most.
const NEXT_GROWTH: [f64; 2] = [1.001, 1.08];

#[derive(Clone, Copy, Debug)]
pub struct OpenSpace<'a> {
    pub outline: &'a Outline,
    /// The view's half size, less the hair.
    pub reach: DVec2,
}

impl<'a> OpenSpace<'a> {
    pub fn new(outline: &'a Outline, reach: DVec2) -> Self {
        let reach = (reach - HAIR).max(DVec2::splat(HAIR));
        Self { outline, reach }
    }

    /// The centres from which `point` is on screen.
    pub fn showing(&self, point: DVec2) -> Rect {
        Rect::around(point, self.reach + HAIR)
    }

    pub fn is_open(&self, centre: DVec2) -> bool {
        self.is_clear_of_walls(centre) && self.outline.contains(centre)
    }

    /// This is also true of a view that is wholly outside.
    pub fn is_clear_of_walls(&self, centre: DVec2) -> bool {
        let view = Rect::around(centre, self.reach);
        let overlaps = |edge: &Edge| edge.overlap(centre, self.reach) > 2.0 * ROUNDING;
        !self.outline.edges.any_in(view, overlaps)
    }

    /// The open centre nearest to `wanted` of those that show `point`, which must not be outside.
    pub fn nearest_showing(&self, point: DVec2, wanted: DVec2) -> Option<DVec2> {
        self.search(point, wanted, false)
    }

    /// Takes back the hair at upright walls, so that a view rests on them exactly.
    pub fn flush(&self, centre: DVec2, full_reach: DVec2) -> DVec2 {
        let mut flush = centre;
        let view = Rect::around(centre, full_reach + ROUNDING);
        self.outline.edges.each_in(view, |edge| {
            let face = edge.way_out(centre, full_reach);
            if (-1.01 * HAIR..ROUNDING).contains(&face.clearance(centre)) {
                for axis in (0..2).filter(|&axis| face.normal[1 - axis] == 0.0) {
                    flush[axis] = face.offset * face.normal[axis];
                }
            }
        });
        flush
    }

    fn search(&self, point: DVec2, wanted: DVec2, any_will_do: bool) -> Option<DVec2> {
        const MOST_TRIES: usize = 96;
        let room = self.outline.bounds().grown(-self.reach);
        let mut region = ConvexRegion::everywhere(wanted);
        let mut sides = [self.showing(point), room]
            .into_iter()
            .flat_map(HalfPlane::sides_of);
        let mut search = Search {
            space: *self,
            wanted,
            any_will_do,
            best: None,
            tries_left: MOST_TRIES,
        };
        if sides.all(|side| region.cut(side)) {
            search.explore(&mut region);
        }
        search.best
    }

    /// Near misses count, since a point on a wall can be shown from just outside it.
    fn deepest_overlap(&self, centre: DVec2) -> Option<Edge> {
        let (mut deepest, mut depth) = (None, -2.0 * HAIR);
        let view = Rect::around(centre, self.reach - depth);
        self.outline.edges.each_in(view, |edge| {
            let overlap = edge.overlap(centre, self.reach);
            if overlap > depth {
                (deepest, depth) = (Some(*edge), overlap);
            }
        });
        deepest
    }
}

/// Branch and bound: take the wall that is most in the way, and try each side of it.
struct Search<'a> {
    space: OpenSpace<'a>,
    wanted: DVec2,
    any_will_do: bool,
    best: Option<DVec2>,
    tries_left: usize,
}

impl Search<'_> {
    fn explore(&mut self, region: &mut ConvexRegion) {
        let (centre, reach) = (region.nearest(), self.space.reach);
        let is_beaten = self.best.is_some_and(|best| {
            self.any_will_do
                || best.distance(self.wanted) <= centre.distance(self.wanted) + ROUNDING
        });
        if is_beaten || self.tries_left == 0 {
            return;
        }
        self.tries_left -= 1;
        let deepest = self.space.deepest_overlap(centre);
        let overlaps = deepest.is_some_and(|edge| edge.overlap(centre, reach) > ROUNDING);
        if !overlaps && self.space.outline.contains(centre) {
            self.best = Some(centre);
            return;
        }
        let Some(edge) = deepest else {
            return;
        };
        let mut faces = edge.faces(reach);
        faces.sort_unstable_by(|a, b| b.clearance(centre).total_cmp(&a.clearance(centre)));
        for (index, &face) in faces.iter().enumerate() {
            // An upright edge has each of its long faces twice.
            let is_new = faces[..index]
                .iter()
                .all(|other| other.normal != face.normal);
            if is_new && face.clearance(centre) < -ROUNDING {
                region.with_cut(face, |region| self.explore(region));
            }
        }
    }
}

impl Outline {
    /// Whether the view shows none of the outside.
    pub fn holds(&self, centre: DVec2, reach: DVec2) -> bool {
        OpenSpace::new(self, reach).is_open(centre)
    }

    /// The nearest centre from which the view shows none of the outside. `None` if the view fits
    /// nowhere within its own reach of `centre`.
    pub fn nearest_open(&self, centre: DVec2, reach: DVec2) -> Option<DVec2> {
        let space = OpenSpace::new(self, reach);
        let open = space.nearest_showing(centre, centre)?;
        Some(space.flush(open, reach))
    }

    /// The same, if that is at most `furthest` from `centre`.
    pub fn open_within(&self, centre: DVec2, reach: DVec2, furthest: f64) -> Option<DVec2> {
        (self.nearest_open(centre, reach)).filter(|it| it.distance(centre) <= furthest)
    }

    /// Moves a view along x and then along y, and stops each move at the first wall. A view that
    /// does not fit goes no deeper into the walls that it overlaps.
    pub fn move_view(&self, centre: DVec2, reach: DVec2, by: DVec2) -> DVec2 {
        let space = OpenSpace::new(self, reach);
        let moves = [dvec2(by.x, 0.0), dvec2(0.0, by.y)];
        let moved = moves.into_iter().fold(centre, |from, by| {
            let contact = self.edges.first_contact(from, from + by, space.reach);
            from + by * contact.map_or(1.0, |contact| contact.share)
        });
        DVec2::select(by.cmpeq(DVec2::ZERO), centre, space.flush(moved, reach))
    }

    /// How many times larger an open view can grow before it would have to jump, if that is soon.
    pub fn room_in_place(&self, centre: DVec2, reach: DVec2) -> Option<f64> {
        let fits = |scale: f64| {
            let space = OpenSpace::new(self, reach * scale + HAIR / 2.0);
            let push = 2.0 * reach.length() * (scale - 1.0) + 2.0 * HAIR;
            (space.nearest_showing(centre, centre)).is_some_and(|it| it.distance(centre) <= push)
        };
        let stuck_at = NEXT_GROWTH.into_iter().find(|scale| !fits(*scale))?;
        (OpenSpace::new(self, reach).is_open(centre)).then(|| bisect(1.0, stuck_at, 14, fits))
    }

    /// How many times larger a view that shows `point` may grow and still fit: from 1 to `at_most`.
    /// The larger the view, the further round the point it must also fit, so the answer changes
    /// gradually on the way into a narrow part. It is far cheaper when `at_most` fits.
    pub fn room_to_grow(&self, point: DVec2, reach: DVec2, at_most: f64) -> f64 {
        let point = self.nearest(point);
        let fits = |scale: f64| {
            let space = OpenSpace::new(self, reach * scale + HAIR / 2.0);
            let way = reach * LEAD_IN + 2.0 * reach.min_element() * (scale - 1.0);
            let sides = [0.0, -1.0, 1.0];
            let around = sides
                .into_iter()
                .flat_map(|x| sides.map(|y| dvec2(x, y) * way));
            let shows = |space: OpenSpace, at| space.search(at, at, true).is_some();
            let is_hopeless =
                |at| !self.contains(at) || !shows(OpenSpace::new(self, reach * HOPELESS), at);
            let near = Rect::around(point, way + reach * (1.0 - LEAD_IN));
            let is_neck = |edge: &Edge| {
                turns(edge).any(|(corner, [before, after])| {
                    let pivot = |reach| corner + (before + after).signum() * reach;
                    let passes = |space: OpenSpace| space.is_clear_of_walls(pivot(space.reach));
                    near.contains(corner) && !passes(space) && passes(OpenSpace::new(self, reach))
                })
            };
            // A long way would step over a niche.
            let short_of_walls = |at: DVec2| {
                let wall = (!self.contains(at))
                    .then(|| self.edges.first_contact(point, at, DVec2::splat(HAIR)));
                (wall.flatten()).map_or(at, |it| point.lerp(at, it.share * SHORT_OF_WALL))
            };
            (around.map(|by| short_of_walls(point + by)))
                .all(|at| shows(space, at) || at != point && is_hopeless(at))
                && !self.edges.any_in(near, is_neck)
        };
        let in_bounds = self.bounds().size() / (2.0 * reach.max(DVec2::splat(HAIR)));
        let most = in_bounds.min_element().min(at_most).max(1.0);
        if self.as_rect().is_some() || fits(most) {
            most
        } else {
            bisect(0.0, most.ln(), 14, |log| fits(log.exp())).exp()
        }
    }
}

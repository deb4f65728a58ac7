//! Finds a short way for the view, along walls and round corners, that never shows the outside.

use super::bisect::bisect;
use super::funnel::Funnel;
use super::half_plane::{ConvexRegion, HalfPlane, ROUNDING};
use super::open_space::{HAIR, OpenSpace};
use crate::geometry::rect::Rect;
use glam::DVec2;

const MOST_LEGS: usize = 8;

/// Where a route should end: as near to `wanted` as the rest allows, in order of importance.
#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub within: Option<Rect>,
    pub showing_target: Rect,
    pub wanted: DVec2,
}

/// Straight legs between points.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    points: [DVec2; MOST_LEGS + 1],
    legs: usize,
}

impl Route {
    pub fn straight(from: DVec2, to: DVec2) -> Self {
        let mut points = [to; MOST_LEGS + 1];
        points[0] = from;
        Self { points, legs: 1 }
    }

    /// `start` must be open.
    pub fn find(space: &OpenSpace, funnel: &mut Funnel, start: DVec2, to: &Destination) -> Self {
        let mut route = Self {
            points: [start; MOST_LEGS + 1],
            legs: 0,
        };
        for _ in 0..MOST_LEGS {
            let from = route.end();
            let (end, met_a_wall) = leg(space, funnel, from, to);
            if end.distance(from) < ROUNDING {
                break;
            }
            // A leg can overshoot, and the view should not go there only to come back.
            let is_free = |from| {
                space
                    .outline
                    .edges
                    .first_contact(from, end, space.reach)
                    .is_none()
            };
            if route.legs == 0 || !is_free(route.points[route.legs - 1]) {
                route.legs += 1;
            }
            route.points[route.legs] = end;
            if !met_a_wall {
                break;
            }
        }
        route
    }

    pub fn end(&self) -> DVec2 {
        self.points[self.legs]
    }

    /// Goes the `usual` distance. If that is not in `showing`, it steps aside into it, or else
    /// goes as much further as it takes, up to `urgent`.
    pub fn travel(&self, space: &OpenSpace, showing: Rect, usual: f64, urgent: f64) -> DVec2 {
        let reached = self.point_at(usual);
        if holds(showing, reached) || !holds(showing, self.end()) {
            return reached;
        }
        let aside = showing.nearest(reached);
        let is_free = space
            .outline
            .edges
            .first_contact(reached, aside, space.reach)
            .is_none();
        if is_free && reached.distance(aside) <= urgent - usual {
            return aside;
        }
        self.point_at(bisect(urgent, usual, 20, |far| {
            holds(showing, self.point_at(far))
        }))
    }

    /// The point after `distance`, or the end.
    pub fn point_at(&self, mut distance: f64) -> DVec2 {
        for leg in self.points[..=self.legs].windows(2) {
            let length = leg[0].distance(leg[1]);
            if distance < length {
                return leg[0] + (leg[1] - leg[0]) * (distance / length);
            }
            distance -= length;
        }
        self.end()
    }
}

/// Whether `point` is in `rect`, or too close to it to tell.
pub fn holds(rect: Rect, point: DVec2) -> bool {
    rect.distance_to(Rect::at(point)) <= HAIR / 4.0
}

/// Aims at the destination, and aims again with each wall that is in the way taken as endless.
/// A wall may end short of the result, which is why another leg can get further.
fn leg(space: &OpenSpace, funnel: &mut Funnel, from: DVec2, to: &Destination) -> (DVec2, bool) {
    const MOST_TRIES: usize = 24;
    let pull = 64.0 * space.reach.max_element();
    let mut walls = ConvexRegion::everywhere(to.wanted);
    let mut met_a_wall = false;
    let mut reached = from;
    for _ in 0..MOST_TRIES {
        let mut region = walls.clone();
        let rects = to.within.into_iter().chain([to.showing_target]);
        for side in rects.flat_map(HalfPlane::sides_of) {
            region.cut_toward(side, pull);
        }
        funnel.apply(&mut region, pull);
        let aim = region.nearest();
        if let Some(contact) = space.outline.edges.first_contact(from, aim, space.reach) {
            met_a_wall = true;
            reached = from.lerp(aim, contact.share);
            if !walls.cut(contact.face) {
                break;
            }
        } else {
            reached = aim;
            if !funnel.tighten(space, aim) {
                break;
            }
        }
    }
    (reached, met_a_wall)
}

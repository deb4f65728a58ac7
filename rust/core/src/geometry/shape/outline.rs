//! The shape of a room: any number of separate parts, which may have holes.

use super::edge_tree::EdgeTree;
use super::rings::{self, Ring, STRAIGHT};
use crate::geometry::rect::Rect;
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Empty,
    SelfCrossing,
    TooManyPoints,
}

/// Building one takes far longer than a camera's step, so keep it until the shape changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    rings: Vec<Ring>,
    pub(super) edges: EdgeTree,
}

impl Outline {
    /// A traced level has a few thousand.
    pub const MOST_POINTS: usize = 100_000;

    /// Winding, repeated points and points on a straight line make no difference. The border may
    /// touch itself, which is how one list of points describes a hole.
    pub fn new(points: impl IntoIterator<Item = DVec2>) -> Result<Self, Flaw> {
        let mut ring: Ring = points.into_iter().collect();
        if ring.len() > Self::MOST_POINTS {
            return Err(Flaw::TooManyPoints);
        }
        if rings::signed_area(&ring) < 0.0 {
            ring.reverse();
        }
        let mut given = vec![ring];
        rings::align(&mut given, 2.0 * STRAIGHT);
        given[0] = rings::tidied(std::mem::take(&mut given[0]), STRAIGHT);
        if given[0].is_empty() {
            return Err(Flaw::Empty);
        }
        // Merging works out every crossing, and shuffled points have millions.
        if EdgeTree::new(&given).has_crossing() {
            return Err(Flaw::SelfCrossing);
        }
        // A border that crosses itself counts some area twice, or as negative.
        let filled = rings::merged(&given);
        let area: f64 = filled.iter().map(|ring| rings::signed_area(ring)).sum();
        if (area - rings::signed_area(&given[0])).abs() > 1e-7 * area {
            return Err(Flaw::SelfCrossing);
        }
        Self::of_rings(filled, STRAIGHT).ok_or(Flaw::Empty)
    }

    pub fn of_rect(rect: Rect) -> Result<Self, Flaw> {
        Self::of_rings(vec![rect.corners().to_vec()], STRAIGHT)
            .filter(|_| rect.size().min_element() > 0.0)
            .ok_or(Flaw::Empty)
    }

    /// Closes the cracks that `f32` positions leave between parts. `None` if there are no parts.
    pub fn union<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let parts: Vec<_> = parts.into_iter().collect();
        if let [only] = parts[..] {
            return Some(only.clone());
        }
        let mut all: Vec<_> = parts.iter().flat_map(|part| part.rings.clone()).collect();
        let Rect { min, max } = Rect::enclosing(all.iter().flatten().copied())?;
        let crack = 0.01 + 2.0 * f64::from(f32::EPSILON) * max.max(-min).max_element();
        rings::align(&mut all, crack);
        let merged = Self::of_rings(rings::merged(&all), STRAIGHT)?;
        if merged.is_upright() {
            return Some(merged);
        }
        // Aligning cannot close a slanted crack, but swelling and shrinking back does.
        let swollen = rings::offset(&merged.rings, crack);
        let closed = rings::offset(&swollen, -crack);
        // That also nudges the walls, so it is only worth keeping if it removed some.
        let closed_length = rings::perimeter(&merged.rings) - rings::perimeter(&closed);
        let closed = Self::of_rings(closed, crack).filter(|_| closed_length > 100.0 * crack);
        closed.or(Some(merged))
    }

    /// Moves every wall outward, or inward for a negative `margin`. `None` if nothing is left.
    pub fn grown(&self, margin: f64) -> Option<Self> {
        if margin.abs() < STRAIGHT {
            Some(self.clone())
        } else if let Some(rect) = self.as_rect() {
            Self::of_rect(rect.grown(DVec2::splat(margin))).ok()
        } else if self.bounds().size().min_element() <= -2.0 * margin {
            None
        } else {
            Self::of_rings(rings::offset(&self.rings, margin), STRAIGHT)
        }
    }

    pub fn moved(&self, by: DVec2) -> Option<Self> {
        let moved = |ring: &Ring| ring.iter().map(|point| point + by).collect();
        Self::of_rings(self.rings.iter().map(moved).collect(), STRAIGHT)
    }

    /// The borders of the parts and of their holes. The first point is not repeated.
    pub fn rings(&self) -> &[Vec<DVec2>] {
        &self.rings
    }

    pub fn bounds(&self) -> Rect {
        self.edges.bounds()
    }

    /// `Some` if the outline is one upright rectangle.
    pub fn as_rect(&self) -> Option<Rect> {
        let bounds = self.bounds();
        matches!(&self.rings[..], [ring] if ring[..] == bounds.corners()).then_some(bounds)
    }

    /// Right and bottom walls are outside, so that a point belongs to one of two rooms that touch.
    pub fn contains(&self, point: DVec2) -> bool {
        let mut is_inside = false;
        let rightward = Rect::at(point).including(point.with_x(f64::MAX));
        self.edges.each_in(rightward, |edge| {
            let (top, bottom) = if edge.start.y < edge.end.y {
                (edge.start, edge.end)
            } else {
                (edge.end, edge.start)
            };
            is_inside ^= point.y < bottom.y && (bottom - top).perp_dot(point - top) > 0.0;
        });
        is_inside
    }

    /// `point` itself if it is inside, or else the nearest point of a wall.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        if self.contains(point) {
            return point;
        }
        let mut nearest = self.rings[0][0];
        let mut radius = 1.0 + self.bounds().distance_to(Rect::at(point));
        loop {
            let area = Rect::around(point, DVec2::splat(radius));
            self.edges.each_in(area, |edge| {
                let on_edge = edge.nearest(point);
                if on_edge.distance_squared(point) < nearest.distance_squared(point) {
                    nearest = on_edge;
                }
            });
            if nearest.distance(point) <= radius || !radius.is_finite() {
                return nearest;
            }
            radius *= 2.0;
        }
    }

    fn is_upright(&self) -> bool {
        let everywhere = self.bounds();
        !self
            .edges
            .any_in(everywhere, |edge| edge.normal.element_product() != 0.0)
    }

    fn of_rings(rings: Vec<Ring>, tolerance: f64) -> Option<Self> {
        let tidied = rings.into_iter().map(|ring| rings::tidied(ring, tolerance));
        let mut rings: Vec<_> = tidied.filter(|ring| !ring.is_empty()).collect();
        rings.sort_by(|a, b| a[0].x.total_cmp(&b[0].x).then(a[0].y.total_cmp(&b[0].y)));
        (!rings.is_empty()).then(|| Self {
            edges: EdgeTree::new(&rings),
            rings,
        })
    }
}

//! Finds the edges of an outline that are near a place, without looking at the rest.

use super::edge::{Contact, Edge};
use crate::geometry::rect::Rect;
use glam::DVec2;
use std::ops::ControlFlow;

const EDGES_IN_A_LEAF: usize = 4;
/// A view follows a curve that turns by less than this many radians without preparing for it.
const SMOOTH_TURN: f64 = 0.1;

/// A binary tree of boxes. Neighbours on a ring are close together, so it needs no sorting.
#[derive(Clone, Debug, PartialEq)]
pub struct EdgeTree {
    edges: Vec<Edge>,
    /// The root is at 1, the children of `n` at `2n` and `2n + 1`, the leaves in the second half.
    boxes: Vec<Rect>,
}

impl EdgeTree {
    pub fn new(rings: &[Vec<DVec2>]) -> Self {
        const NOWHERE: Rect = Rect {
            min: DVec2::INFINITY,
            max: DVec2::NEG_INFINITY,
        };
        let both = |a: Rect, b: Rect| Rect {
            min: a.min.min(b.min),
            max: a.max.max(b.max),
        };
        let edges = edges_of(rings);
        let leaves = edges.len().div_ceil(EDGES_IN_A_LEAF).next_power_of_two();
        let mut boxes = vec![NOWHERE; 2 * leaves];
        for (leaf, edges) in boxes[leaves..]
            .iter_mut()
            .zip(edges.chunks(EDGES_IN_A_LEAF))
        {
            *leaf = edges.iter().map(Edge::bounds).fold(NOWHERE, both);
        }
        for node in (1..leaves).rev() {
            boxes[node] = both(boxes[2 * node], boxes[2 * node + 1]);
        }
        Self { edges, boxes }
    }

    pub fn bounds(&self) -> Rect {
        self.boxes[1]
    }

    /// Visits the edges whose boxes touch `area`, in their order along the rings.
    pub fn each_in(&self, area: Rect, mut visit: impl FnMut(&Edge)) {
        self.any_in(area, |edge| {
            visit(edge);
            false
        });
    }

    pub fn any_in(&self, area: Rect, mut test: impl FnMut(&Edge) -> bool) -> bool {
        self.walk(1, area, &mut test).is_break()
    }

    /// Whether two edges plainly cross. It stops at the first pair.
    pub fn has_crossing(&self) -> bool {
        const PLAINLY: f64 = 0.5;
        let straddles = |edge: &Edge, other: &Edge| {
            let [a, b] = [other.start, other.end].map(|end| edge.normal.dot(end - edge.start));
            a.min(b) < -PLAINLY && a.max(b) > PLAINLY
        };
        self.edges.iter().any(|edge| {
            self.any_in(edge.bounds(), |other| {
                straddles(edge, other) && straddles(other, edge)
            })
        })
    }

    /// The first wall that a view meets on a straight move.
    pub fn first_contact(&self, from: DVec2, to: DVec2, reach: DVec2) -> Option<Contact> {
        let mut first: Option<Contact> = None;
        self.each_in(Rect::at(from).including(to).grown(reach), |edge| {
            if let Some(contact) = edge.contact(from, to, reach)
                && first.is_none_or(|first| contact.share < first.share)
            {
                first = Some(contact);
            }
        });
        first
    }

    fn walk(
        &self,
        node: usize,
        area: Rect,
        test: &mut impl FnMut(&Edge) -> bool,
    ) -> ControlFlow<()> {
        if !area.touches(self.boxes[node]) {
            return ControlFlow::Continue(());
        }
        let Some(leaf) = node.checked_sub(self.boxes.len() / 2) else {
            self.walk(2 * node, area, test)?;
            return self.walk(2 * node + 1, area, test);
        };
        let edges = self.edges.iter().skip(leaf * EDGES_IN_A_LEAF);
        for edge in edges.take(EDGES_IN_A_LEAF) {
            if area.touches(edge.bounds()) && test(edge) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

fn edges_of(rings: &[Vec<DVec2>]) -> Vec<Edge> {
    let mut edges = Vec::new();
    let mut bulge = 0;
    for ring in rings {
        let point = |index: usize| ring[index % ring.len()];
        let normal = |index| (point(index + 1) - point(index)).normalize().perp();
        let ends_in_inner_corner = |index| normal(index).perp_dot(normal(index + 1)) < 0.0;
        // Start after an outer corner, so that the edges of each bulge stay together.
        let last = (0..ring.len()).find(|&index| !ends_in_inner_corner(index));
        let first = last.map_or(0, |last| last + 1);
        let mut last_marked = None;
        for index in first..first + ring.len() {
            let (before, after) = (normal(index), normal(index + 1));
            let is_inner = ends_in_inner_corner(index);
            // Where the normal passes an axis, another corner of the view takes over.
            let is_marked = is_inner
                && (last_marked.is_none_or(|last| after.dot(last) < SMOOTH_TURN.cos())
                    || (before * after).min_element() <= 0.0
                    || !ends_in_inner_corner(index + 1));
            edges.push(Edge {
                start: point(index),
                end: point(index + 1),
                normal: before,
                neighbours: [normal(index + ring.len() - 1), after],
                round_corner: is_marked.then_some(after),
                bulge: (is_inner || ends_in_inner_corner(index + ring.len() - 1)).then_some(bulge),
            });
            if is_marked {
                last_marked = Some(after);
            } else if !is_inner {
                (last_marked, bulge) = (None, bulge + 1);
            }
        }
        bulge += 1;
    }
    edges
}

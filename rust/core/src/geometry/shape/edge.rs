//! One straight wall of an outline, and the centres from which a view would cross it.

use super::half_plane::{HalfPlane, ROUNDING};
use crate::geometry::rect::Rect;
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub start: DVec2,
    pub end: DVec2,
    /// Points into the room.
    pub normal: DVec2,
    /// The next edge's normal, if the two meet in an inner corner: one that juts into the room.
    /// On a smooth curve, only one corner in every few degrees has it.
    pub round_corner: Option<DVec2>,
    /// Shared by consecutive edges that inner corners join, such as all those of a pillar.
    pub bulge: Option<usize>,
    /// The normals of the edges before and after this one.
    pub neighbours: [DVec2; 2],
}

/// Where a moving view first touches a wall.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The share of the move that is free.
    pub share: f64,
    pub face: HalfPlane,
}

impl Edge {
    pub fn bounds(&self) -> Rect {
        Rect::at(self.start).including(self.end)
    }

    pub fn faces_point(&self, point: DVec2) -> bool {
        self.normal.dot(point - self.start) >= -ROUNDING
    }

    pub fn nearest(&self, point: DVec2) -> DVec2 {
        let span = self.end - self.start;
        let share = (point - self.start).dot(span) / span.length_squared();
        self.start + span * share.clamp(0.0, 1.0)
    }

    /// A view is clear of the edge if its centre is in any one of these.
    pub fn faces(&self, reach: DVec2) -> [HalfPlane; 6] {
        let Rect { min, max } = self.bounds().grown(reach);
        let depth = self.normal.abs().dot(reach);
        [
            HalfPlane::through(max, DVec2::X),
            HalfPlane::through(min, DVec2::NEG_X),
            HalfPlane::through(max, DVec2::Y),
            HalfPlane::through(min, DVec2::NEG_Y),
            HalfPlane::through(self.start, self.normal).advanced(depth),
            HalfPlane::through(self.start, -self.normal).advanced(depth),
        ]
    }

    /// How far a view has to move to be clear of the edge. Negative if it is clear.
    pub fn overlap(&self, centre: DVec2, reach: DVec2) -> f64 {
        let Rect { min, max } = self.bounds().grown(reach);
        let across = self.normal.abs().dot(reach) - self.normal.dot(centre - self.start).abs();
        (centre - min).min(max - centre).min_element().min(across)
    }

    /// The scale at which a view centred on `point` would touch the edge.
    pub fn touching_scale(&self, point: DVec2, reach: DVec2) -> f64 {
        let Rect { min, max } = self.bounds();
        let across = self.normal.dot(point - self.start).abs() / self.normal.abs().dot(reach);
        let upright = (min - point).max(point - max) / reach;
        upright.max_element().max(across)
    }

    /// The face that is the shortest way out for an overlapping view.
    pub fn way_out(&self, centre: DVec2, reach: DVec2) -> HalfPlane {
        let nearer = |a: HalfPlane, b: HalfPlane| {
            let is_nearer = b.clearance(centre) > a.clearance(centre);
            if is_nearer { b } else { a }
        };
        let faces = self.faces(reach);
        faces.into_iter().fold(faces[0], nearer)
    }

    /// Whether an inner corner at either end points this way.
    fn is_exposed(&self, direction: DVec2) -> bool {
        let [before, after] = self.neighbours;
        [(before, self.normal), (self.normal, after)]
            .iter()
            .any(|&(from, to)| {
                from.perp_dot(to) < 0.0
                    && from.perp_dot(direction) <= 0.0
                    && direction.perp_dot(to) <= 0.0
            })
    }

    /// Grazing is no contact. A view that overlaps already is only kept from going deeper.
    pub fn contact(&self, from: DVec2, to: DVec2, reach: DVec2) -> Option<Contact> {
        let mut entry: Option<Contact> = None;
        let mut exit = 1.0_f64;
        let faces = self.faces(reach);
        for face in faces {
            let [before, after] = [from, to].map(|point| face.clearance(point) + ROUNDING);
            let share = before / (before - after);
            match (before >= 0.0, after >= 0.0) {
                (true, true) => return None,
                (true, false) if entry.is_none_or(|entry| share > entry.share) => {
                    entry = Some(Contact { share, face });
                }
                (false, true) => exit = exit.min(share),
                _ => {}
            }
        }
        if let Some(mut entry) = entry {
            // A face that a neighbour covers can tie with the wall, and would snag the view.
            let [.., front, _] = faces;
            if !self.is_exposed(entry.face.normal) && front.clearance(from) >= -ROUNDING {
                entry.face = front;
            }
            return (entry.share < exit).then_some(entry);
        }
        let face = self.way_out(from, reach);
        (face.normal.dot(to - from) < -ROUNDING).then_some(Contact { share: 0.0, face })
    }
}

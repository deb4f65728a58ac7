//! Draws the view toward an inner corner before the target turns it.
//!
//! To get from one wall of an inner corner to the other, the view has to pass the *pivot*: the
//! centre that puts the view's corner on the wall's. So each wall keeps the view to its own side
//! even beyond its end, with some slack. The wall that the target is most in front of has none, and
//! the other's runs out as the target comes level with the corner. These limits move continuously
//! with the target and are convex, so the nearest centre within them cannot jump or get stuck.

use super::bisect::bisect;
use super::bulge::{ahead, most_ahead, spare, turns};
use super::edge::Edge;
use super::half_plane::{ConvexRegion, HalfPlane, ROUNDING};
use super::open_space::{HAIR, OpenSpace};
use crate::geometry::rect::Rect;
use glam::DVec2;

/// The slack that a limit gains for each pixel that the target moves: the view's speed as a
/// multiple of the target's. At 2, a corner more than two reaches away has no effect.
const PACE: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
struct Limit {
    face: HalfPlane,
    /// At a pace of 1.
    slack: f64,
    pivot: DVec2,
    /// Of the walls before and after the corner.
    normals: [DVec2; 2],
}

impl Limit {
    fn at_pace(&self, pace: f64) -> HalfPlane {
        self.face.advanced(-self.slack * pace)
    }
}

/// Limits are checked and put in force only once they matter, since a rough wall has hundreds.
#[derive(Clone, Debug, Default)]
pub struct Funnel {
    target: DVec2,
    pace: f64,
    nearby: Vec<Edge>,
    unchecked: Vec<Limit>,
    in_force: Vec<Limit>,
}

impl Funnel {
    /// A corner lets go as the view gets clear of it from all of `centres`, or it would trim leans
    /// that are in no danger. With no centres, none lets go.
    pub fn gather(&mut self, space: &OpenSpace, target: DVec2, centres: &[DVec2]) {
        self.target = target;
        self.nearby.clear();
        self.unchecked.clear();
        self.in_force.clear();
        let (reach, area) = (space.reach, Rect::around(target, 2.0 * space.reach));
        let edges = &space.outline.edges;
        edges.each_in(area, |edge| {
            if edge.bulge.is_some() {
                self.nearby.push(*edge);
            }
        });
        for bulge in self.nearby.chunk_by(|a, b| a.bulge == b.bulge) {
            let is_near = |edge: &&Edge| edge.round_corner.is_some() && area.contains(edge.end);
            if !bulge.iter().any(|edge| is_near(&edge)) {
                continue;
            }
            let spare = spare(bulge, centres, reach);
            let most_ahead = most_ahead(bulge, target, reach);
            for (corner, normals) in bulge.iter().filter(is_near).flat_map(turns) {
                let pivot = corner + (normals[0] + normals[1]).signum() * reach;
                self.unchecked.extend(normals.map(|normal| {
                    let behind = (most_ahead - ahead(target, corner, normal, reach)).max(0.0);
                    Limit {
                        face: HalfPlane::through(pivot, normal),
                        slack: (behind + spare) * normal.abs().dot(reach),
                        pivot,
                        normals,
                    }
                }));
            }
        }
    }

    /// Cuts `region` by the limits in force. The two corners at the end of a thin wall pull
    /// opposite ways, and then their pace rises as far as it takes for them to agree.
    pub fn apply(&mut self, region: &mut ConvexRegion, pull: f64) {
        const FASTEST: f64 = 64.0;
        let mut agree = |pace| region.survives(self.in_force.iter().map(|l| l.at_pace(pace)));
        self.pace = if !agree(PACE) && agree(FASTEST) {
            bisect(FASTEST, PACE, 16, agree)
        } else {
            PACE
        };
        // Limits that had no part in the disagreement go back to the usual pace.
        for pace in [self.pace]
            .into_iter()
            .chain((self.pace > PACE).then_some(PACE))
        {
            for limit in &self.in_force {
                region.cut_toward(limit.at_pace(pace), pull);
            }
        }
    }

    /// Puts in force the limit that `centre` breaks by most. Returns false if it breaks none.
    pub fn tighten(&mut self, space: &OpenSpace, centre: DVec2) -> bool {
        loop {
            let breach = |(index, limit): (usize, &Limit)| {
                let depth = -limit.at_pace(PACE).clearance(centre);
                (depth > ROUNDING && !self.is_excused(limit, centre)).then_some((index, depth))
            };
            let broken = self.unchecked.iter().enumerate().filter_map(breach);
            let Some((index, _)) = broken.max_by(|a, b| a.1.total_cmp(&b.1)) else {
                return false;
            };
            let limit = self.unchecked.swap_remove(index);
            if can_get_round(space, &limit) && self.is_in_sight(space, limit.pivot) {
                let place = self
                    .in_force
                    .partition_point(|other| other.slack < limit.slack);
                self.in_force.insert(place, limit);
                return true;
            }
            self.unchecked.retain(|other| other.pivot != limit.pivot);
        }
    }

    /// A limit shares the raised pace of any in force that points much the same way.
    fn is_excused(&self, limit: &Limit, centre: DVec2) -> bool {
        let is_alike = |other: &Limit| other.face.normal.dot(limit.face.normal) > 0.5;
        limit.at_pace(self.pace).clearance(centre) >= -ROUNDING
            && self.in_force.iter().any(is_alike)
    }

    fn is_in_sight(&self, space: &OpenSpace, pivot: DVec2) -> bool {
        let side = |point: DVec2| (pivot - self.target).perp_dot(point - self.target);
        let blocks = |edge: &Edge| {
            edge.faces_point(self.target) != edge.faces_point(pivot)
                && side(edge.start) * side(edge.end) <= 0.0
        };
        let sight = Rect::at(self.target).including(pivot);
        !space.outline.edges.any_in(sight, blocks)
    }
}

/// It cannot at the mouth of a passage that is narrower than the view.
fn can_get_round(space: &OpenSpace, limit: &Limit) -> bool {
    let [before, after] = limit.normals;
    [before.perp(), -after.perp()]
        .iter()
        .all(|along| space.is_clear_of_walls(limit.pivot + along * HAIR / 2.0))
}

//! Measures a bulge: a run of walls that inner corners join, such as a ledge or a pillar.

use super::edge::Edge;
use glam::DVec2;

/// How far `point` is in front of a wall, in units that make 1 a view that touches it.
pub fn ahead(point: DVec2, on_wall: DVec2, normal: DVec2, reach: DVec2) -> f64 {
    normal.dot(point - on_wall) / normal.abs().dot(reach)
}

/// The most that `point` is ahead of any wall of a bulge, not counting the far coils of a spiral.
pub fn most_ahead(bulge: &[Edge], point: DVec2, reach: DVec2) -> f64 {
    let walls = bulge.iter().map(|edge| (edge.end, edge.normal));
    let corners = bulge
        .iter()
        .flat_map(turns)
        .map(|(corner, [_, after])| (corner, after));
    let aheads = walls
        .chain(corners)
        .map(|(on_wall, normal)| ahead(point, on_wall, normal, reach));
    let facing = bulge.iter().filter(|edge| edge.faces_point(point));
    let distances = facing.map(|edge| edge.touching_scale(point, reach));
    distances.fold(aheads.fold(0.0, f64::max), f64::min)
}

/// How far the nearest of these views is from touching a bulge, in reaches. 0 if there are none.
pub fn spare(bulge: &[Edge], centres: &[DVec2], reach: DVec2) -> f64 {
    let mut least = None;
    for &centre in centres {
        for edge in bulge {
            let spare = edge.touching_scale(centre, reach) - 1.0;
            if spare <= 0.0 {
                return 0.0;
            }
            least = Some(spare.min(least.unwrap_or(spare)));
        }
    }
    least.unwrap_or(0.0)
}

/// The turns that a view makes round the inner corner at an edge's end, as the normals before and
/// after. Between two slanted walls, a flat side of the view may also slide along the corner.
pub fn turns(edge: &Edge) -> impl Iterator<Item = (DVec2, [DVec2; 2])> {
    let (corner, last) = (edge.end, edge.round_corner);
    let mut from = edge.normal;
    std::iter::from_fn(move || {
        let last = last.filter(|&last| last != from)?;
        let next_axis = match (from.x, from.y) {
            (x, y) if x > 0.0 && y <= 0.0 => DVec2::NEG_Y,
            (x, y) if x <= 0.0 && y < 0.0 => DVec2::NEG_X,
            (x, _) if x < 0.0 => DVec2::Y,
            _ => DVec2::X,
        };
        let passes_axis = next_axis.perp_dot(last) < 0.0;
        let to = if passes_axis { next_axis } else { last };
        Some((corner, [std::mem::replace(&mut from, to), to]))
    })
}

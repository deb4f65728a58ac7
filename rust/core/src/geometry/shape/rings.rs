//! Tidies, merges and offsets closed rings of points. Outer rings have a positive area, and holes
//! a negative one.

use super::half_plane::ROUNDING;
use glam::DVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

pub type Ring = Vec<DVec2>;

/// A point this close to the line through its neighbours is no corner.
pub const STRAIGHT: f64 = 0.002;

pub fn signed_area(ring: &[DVec2]) -> f64 {
    let triangle = |pair: &[DVec2]| (pair[0] - ring[0]).perp_dot(pair[1] - ring[0]) / 2.0;
    ring.windows(2).map(triangle).sum()
}

pub fn perimeter(rings: &[Ring]) -> f64 {
    let sides = rings
        .iter()
        .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    sides.map(|(start, &end)| start.distance(end)).sum()
}

/// Only the corners, starting from the leftmost. Empty if they enclose nothing.
pub fn tidied(mut ring: Ring, tolerance: f64) -> Ring {
    let is_straight = |a: DVec2, b: DVec2, c: DVec2| {
        let longest = a.distance(c).max(a.distance(b)).max(b.distance(c));
        (b - a).perp_dot(c - a).abs() <= tolerance * longest
    };
    start_leftmost(&mut ring);
    let mut corners = Ring::new();
    for point in ring {
        while let [.., a, b] = corners[..]
            && is_straight(a, b, point)
        {
            corners.pop();
        }
        corners.push(point);
    }
    while let [first, second, ..] = corners[..]
        && let [_, .., before_last, last] = corners[..]
    {
        if is_straight(before_last, last, first) {
            corners.pop();
        } else if is_straight(last, first, second) {
            corners.remove(0);
        } else {
            start_leftmost(&mut corners);
            return corners;
        }
    }
    Ring::new()
}

fn start_leftmost(ring: &mut [DVec2]) {
    let order = |a: DVec2, b: DVec2| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y));
    let first = (0..ring.len()).min_by(|&a, &b| order(ring[a], ring[b]));
    ring.rotate_left(first.unwrap_or(0));
}

/// The border of all that the rings enclose.
pub fn merged(rings: &[Ring]) -> Vec<Ring> {
    let mut merged = from_shapes(to_arrays(rings).simplify_shape_as::<i64>(FillRule::NonZero));
    // The crate works on a grid of integers. Undo its rounding, so that walls stay exactly put.
    for axis in 0..2 {
        let mut given: Vec<_> = rings.iter().flatten().map(|point| point[axis]).collect();
        given.sort_by(f64::total_cmp);
        for value in merged.iter_mut().flatten().map(|point| &mut point[axis]) {
            let next = given.get(given.partition_point(|&given| given < *value - ROUNDING));
            *value = next
                .copied()
                .filter(|&next| next < *value + ROUNDING)
                .unwrap_or(*value);
        }
    }
    merged
}

/// Moves every wall outward by `margin`. Corners stay sharp, unless that would make a long spike.
pub fn offset(rings: &[Ring], margin: f64) -> Vec<Ring> {
    const SHARPEST_CORNER: f64 = 0.5;
    let style = OutlineStyle::new(margin).line_join(LineJoin::Miter(SHARPEST_CORNER));
    from_shapes(to_arrays(rings).outline_as::<i64>(&style))
}

/// Gives coordinates that are within `tolerance` one value, so that walls meant to line up do.
pub fn align(rings: &mut [Ring], tolerance: f64) {
    for axis in 0..2 {
        let points = rings.iter_mut().flatten();
        let mut values: Vec<_> = points.map(|point| &mut point[axis]).collect();
        values.sort_by(|a, b| a.total_cmp(b));
        let mut shared = f64::NEG_INFINITY;
        for value in values {
            if *value - shared > tolerance {
                shared = *value;
            }
            *value = shared;
        }
    }
}

fn to_arrays(rings: &[Ring]) -> Vec<Vec<[f64; 2]>> {
    let convert = |ring: &Ring| ring.iter().map(DVec2::to_array).collect();
    rings.iter().map(convert).collect()
}

fn from_shapes(shapes: Vec<Vec<Vec<[f64; 2]>>>) -> Vec<Ring> {
    let convert = |ring: Vec<[f64; 2]>| ring.into_iter().map(DVec2::from).collect();
    shapes.into_iter().flatten().map(convert).collect()
}

//! Places the view where it cannot show the target without showing some of the outside.

use super::half_plane::ROUNDING;
use super::open_space::{HAIR, OpenSpace};
use super::outline::Outline;
use crate::geometry::rect::Rect;
use glam::DVec2;

/// How far the view may leave an open centre for each pixel that the target is beyond its edge.
const LEASH: f64 = 3.0;

/// The centres that a rectangular room leaves open. Walls too close together leave their middle.
pub fn centres_in(room: Rect, reach: DVec2) -> Rect {
    let inset = room.grown(-reach);
    Rect {
        min: inset.min.min(room.centre()),
        max: inset.max.max(room.centre()),
    }
}

/// Takes the walls straight across from the target as a rectangular room. Close to a part that the
/// view fits, it stays close to that, so that it is inside again by the time the target is.
pub fn centre(space: &OpenSpace, reach: DVec2, target: DVec2, wanted: DVec2) -> DVec2 {
    let room = cross_section(space.outline, target, reach);
    let centred = centres_in(room, reach).nearest(wanted);
    let leashed = nearest_hall(space, room, target, wanted).map_or(centred, |(hall, depth)| {
        Rect::around(hall, DVec2::splat(LEASH * depth)).nearest(centred)
    });
    // On an axis where all of the outline is in view, there is nothing to follow.
    let bounds = space.outline.bounds();
    DVec2::select(bounds.size().cmple(2.0 * reach), bounds.centre(), leashed)
}

/// An open centre a little way along the cross-section, and how far the target is off its screen.
pub fn nearest_hall(
    space: &OpenSpace,
    room: Rect,
    target: DVec2,
    wanted: DVec2,
) -> Option<(DVec2, f64)> {
    let showing = space.showing(target);
    [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y]
        .into_iter()
        .map(|direction| direction * space.reach)
        .filter(|&aside| room.encloses(Rect::at(target + aside)))
        .filter_map(|aside| {
            // Of the views that show the point aside, the one furthest back toward the target.
            space.nearest_showing(target + aside, showing.nearest(wanted) - 16.0 * aside)
        })
        .map(|hall| (hall, showing.distance_to(Rect::at(hall))))
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The first walls to the left and right of `point`, and above and below it, as far as they matter.
pub fn cross_section(outline: &Outline, point: DVec2, reach: DVec2) -> Rect {
    let mut room = Rect::around(point, 4.0 * reach);
    for (axis, other) in [(0, 1), (1, 0)] {
        let line = Rect::around(point, 4.0 * reach * DVec2::AXES[axis] + ROUNDING);
        outline.edges.each_in(line, |edge| {
            let span = edge.end - edge.start;
            if span[other] == 0.0 {
                return;
            }
            let wall = edge.start[axis] + span[axis] * (point - edge.start)[other] / span[other];
            if edge.normal[axis] > 0.0 && wall <= point[axis] + HAIR {
                room.min[axis] = room.min[axis].max(wall);
            } else if edge.normal[axis] < 0.0 && wall >= point[axis] - HAIR {
                room.max[axis] = room.max[axis].min(wall);
            }
        });
    }
    room
}

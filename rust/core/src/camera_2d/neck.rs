//! A blend between a wide view and a close one, along a way that only the close one fits through. The
//! wide view zooms in before it sets off, or out once it has arrived.

use super::shot::Shot2D;
use super::transit::Level;
use crate::geometry::patch::Patch;
use crate::geometry::rect::Rect;
use crate::geometry::shape::Passage;
use crate::timing::tick::smoothstep;

/// The share of the blend that the zoom takes. The view sets off gently in the second half of that.
const ZOOM_SHARE: f64 = 0.3;

pub fn is_on_the_way(ends: [Shot2D; 2], level: &Level) -> bool {
    let [from, to] = ends.map(|it| it.reach(level.pixels));
    let (close, wide) = (from.min(to), from.max(to));
    let is_far = (ends[0].centre - ends[1].centre).abs().cmpgt(wide).any();
    let has_neck = |walls: &Patch| {
        let centres = ends.map(|it| it.centre - walls.origin);
        (walls.outline.as_ref()).is_some_and(|outline| {
            // A view that shows the outside already could zoom in on that.
            let is_inside = |end: usize| {
                outline
                    .open_within(centres[end], [from, to][end], 1.0)
                    .is_some()
            };
            is_inside(0)
                && is_inside(1)
                && !Passage::exists(outline, wide, centres)
                && Passage::exists(outline, close, centres)
        })
    };
    is_far
        && close != wide
        && ends[0].angle == ends[1].angle
        && level.walls.into_iter().flatten().any(has_neck)
}

/// The ends and the share that take the place of a blend's own.
pub fn squeeze([from, to]: [Shot2D; 2], share: f64, level: &Level) -> ([Shot2D; 2], f64) {
    let [start, end] = [from, to].map(|it| it.size(level.pixels).length());
    if end > start {
        let ([to, from], left) = squeeze([to, from], 1.0 - share, level);
        return ([from, to], 1.0 - left);
    }
    let scale = 1.0 + (end / start - 1.0) * smoothstep(share / ZOOM_SHARE);
    // About its subject, who then stays in the same place on the screen.
    let view = Rect::around(from.centre, from.reach(level.pixels));
    let pivot = from.subject.map_or(from.centre, |it| view.nearest(it));
    let closer = Shot2D {
        centre: pivot.lerp(from.centre, scale),
        zoom: from.zoom / scale,
        ..from
    };
    let wait = ZOOM_SHARE / 2.0;
    let way = ((share - wait) / (1.0 - wait)).max(0.0);
    ([closer, to], way * way.min(1.0) * (2.0 - way.min(1.0)))
}

//! A blend between a wide view and a close one, along a way that only the close one fits through. The
//! wide view zooms in before it sets off, or out once it has arrived.

use super::shot::Shot2D;
use super::transit::Level;
use crate::geometry::patch::Patch;
use crate::geometry::rect::Rect;
use crate::geometry::shape::Passage;
use crate::timing::tick::smoothstep;
use glam::DVec2;

/// The share of the blend that the zoom takes. The view sets off gently in the second half of that.
const ZOOM_SHARE: f64 = 0.3;

/// Which end of a blend is too wide for the way. It is decided once, as the blend starts.
#[derive(Clone, Copy, Debug)]
pub enum TooWide {
    Neither,
    Start,
    End,
}

impl TooWide {
    pub fn of(ends: [Shot2D; 2], level: &Level) -> Self {
        let reaches = ends.map(|it| it.reach(level.pixels));
        let centres = ends.map(|it| it.centre);
        let has_neck = reaches[0] != reaches[1]
            && ends[0].angle == ends[1].angle
            && (level.walls.into_iter().flatten()).any(|it| has_neck(it, centres, reaches));
        match has_neck {
            false => Self::Neither,
            true if reaches[0].x > reaches[1].x => Self::Start,
            true => Self::End,
        }
    }

    /// The ends and the share that take the place of the blend's own.
    pub fn squeeze(self, [from, to]: [Shot2D; 2], share: f64, pixels: DVec2) -> ([Shot2D; 2], f64) {
        match self {
            Self::Neither => ([from, to], share),
            Self::Start => ([zoomed_in(from, to, share, pixels), to], delayed(share)),
            Self::End => (
                [from, zoomed_in(to, from, 1.0 - share, pixels)],
                1.0 - delayed(1.0 - share),
            ),
        }
    }
}

fn has_neck(walls: &Patch, centres: [DVec2; 2], reaches: [DVec2; 2]) -> bool {
    let Some(outline) = &walls.outline else {
        return false;
    };
    let centres = centres.map(|it| it - walls.origin);
    let (close, wide) = (reaches[0].min(reaches[1]), reaches[0].max(reaches[1]));
    // A view that shows the outside already could zoom in on that.
    let is_inside = |end: usize| (outline.open_within(centres[end], reaches[end], 1.0)).is_some();
    (centres[0] - centres[1]).abs().cmpgt(wide).any()
        && (0..2).all(is_inside)
        && !Passage::exists(outline, wide, centres)
        && Passage::exists(outline, close, centres)
}

fn zoomed_in(wide: Shot2D, close: Shot2D, share: f64, pixels: DVec2) -> Shot2D {
    let least = (wide.zoom / close.zoom).abs().min_element().min(1.0);
    scaled(
        wide,
        1.0 + (least - 1.0) * smoothstep(share / ZOOM_SHARE),
        pixels,
    )
}

/// The camera that a blend leaves may zoom out in a hall, while the view is in a corridor already.
pub fn no_wider(from: Shot2D, first_zoom: DVec2, pixels: DVec2) -> Shot2D {
    match (from.zoom / first_zoom).abs().min_element() {
        scale @ ..1.0 => scaled(from, scale, pixels),
        _ => from,
    }
}

/// About its subject, who then stays in the same place on the screen.
fn scaled(wide: Shot2D, scale: f64, pixels: DVec2) -> Shot2D {
    let view = Rect::around(wide.centre, wide.reach(pixels));
    let pivot = wide.subject.map_or(wide.centre, |it| view.nearest(it));
    Shot2D {
        centre: pivot.lerp(wide.centre, scale),
        zoom: wide.zoom / scale,
        ..wide
    }
}

fn delayed(share: f64) -> f64 {
    let wait = ZOOM_SHARE / 2.0;
    let way = ((share - wait) / (1.0 - wait)).max(0.0);
    way * way.min(1.0) * (2.0 - way.min(1.0))
}

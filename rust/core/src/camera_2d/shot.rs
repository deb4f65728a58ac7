//! Where a 2D camera wants the view.

use super::lens::Lens;
use super::snapshot::Bounds;
use super::transit::{Level, Way};
use super::walls::Walls;
use crate::director::shake::Jolt;
use crate::director::shot::Shot;
use crate::geometry::angle::{lerp_angle, turned_reach};
use crate::geometry::rect::Rect;
use glam::{DVec2, DVec3};
use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot2D {
    /// With every offset.
    pub centre: DVec2,
    pub zoom: DVec2,
    pub angle: f64,
    pub on_whole_pixels: bool,
    /// The box that its bounds and limits leave.
    pub walls: Rect,
    /// Where its target is drawn.
    pub subject: Option<DVec2>,
    /// How far that has travelled in the last step.
    pub stride: f64,
}

impl Shot2D {
    /// That of a camera with no target and no walls.
    pub fn plain(centre: DVec2, zoom: DVec2, angle: f64) -> Self {
        Self {
            centre,
            zoom,
            angle,
            on_whole_pixels: false,
            walls: Rect::EVERYWHERE,
            subject: None,
            stride: 0.0,
        }
    }

    /// How far full trauma throws a view of this size, on auto.
    pub fn shake_distance(view: DVec2) -> f64 {
        view.min_element() / 16.0
    }

    /// How far the view extends from its centre along the world's axes.
    pub fn reach(&self, pixels: DVec2) -> DVec2 {
        turned_reach(self.size(pixels) / 2.0, self.angle)
    }

    /// The size of the part of the world that it shows.
    pub fn size(&self, pixels: DVec2) -> DVec2 {
        pixels / self.zoom.abs()
    }

    pub fn jolted(self, jolt: Jolt) -> Self {
        Self {
            centre: self.centre + jolt.sway + jolt.push.truncate(),
            angle: self.angle + jolt.roll,
            on_whole_pixels: self.on_whole_pixels && jolt.roll == 0.0,
            ..self
        }
    }
}

impl Shot for Shot2D {
    type Way = Way;
    type Level<'a> = Level<'a>;

    fn travel(self, to: Self, share: f64, way: &mut Way, level: &mut Level) -> Self {
        way.travel(self, to, share, level)
    }

    fn leaving_for(self, _to: Self, way: &mut Way) -> Self {
        way.first_zoom.get_or_insert(self.zoom);
        self
    }

    fn advance(way: &mut Way, seconds: f64) {
        way.advance(seconds);
    }

    fn end_frame(way: &mut Way) {
        way.end_frame();
    }

    fn is_behind(way: &Way) -> bool {
        way.is_behind()
    }

    fn mix(self, to: Self, share: f64) -> Self {
        // A flip cannot be gradual, but flipping both axes is half a turn.
        let flips = self.zoom.x.signum() != to.zoom.x.signum();
        let angle = self.angle + if flips { PI } else { 0.0 };
        // Linear in the view's size, which keeps it inside any bounds that hold both ends.
        let [start, end] = [self.zoom, to.zoom].map(|zoom| zoom.abs().recip());
        let pixel = start.lerp(end, share).max(start.min(end) / 4.0);
        Self {
            centre: self.centre.lerp(to.centre, share),
            zoom: pixel.recip().copysign(to.zoom),
            angle: lerp_angle(angle, to.angle, share),
            walls: self.walls.including(to.walls.min).including(to.walls.max),
            subject: (self.subject.zip(to.subject)).map(|(from, to)| from.lerp(to, share)),
            ..to
        }
    }

    fn distance(self, to: Self) -> f64 {
        // About how far a zoom or a turn moves the edge of a small view.
        const EDGE: f64 = 100.0;
        if (self.angle, self.zoom) == (to.angle, to.zoom) {
            return self.centre.distance(to.centre);
        }
        let turn = lerp_angle(self.angle, to.angle, 0.0) - to.angle;
        let at_edge = self.zoom.recip().distance(to.zoom.recip()) + turn.abs();
        self.centre.distance(to.centre) + at_edge * EDGE
    }

    /// The view goes round a corner several times as fast as its target.
    fn usual_stride(self) -> f64 {
        4.0 * self.stride
    }

    fn shifted(self, by: DVec3) -> Self {
        Self {
            centre: self.centre + by.truncate(),
            walls: self.walls.moved(by.truncate()),
            subject: self.subject.map(|it| it + by.truncate()),
            ..self
        }
    }

    fn distance_to(self, point: DVec3) -> f64 {
        self.centre.extend(0.0).distance(point)
    }
}

/// Keeps the shot of a camera that the engine moves inside its bounds.
pub fn confined(shot: Shot2D, lens: &Lens, bounds: Option<&Bounds>) -> Shot2D {
    let Some(Bounds { patch, .. }) = bounds else {
        return shot;
    };
    let (reach, wanted) = (lens.reach(1.0, shot.angle), shot.centre - lens.offset);
    let mut centre = Walls {
        bounds: Some(patch.rect),
        ..Walls::NONE
    }
    .centres(reach)
    .nearest(wanted);
    if let Some(outline) = &patch.outline {
        let inside = outline.nearest(centre - patch.origin);
        centre = patch.origin + outline.nearest_open(inside, reach).unwrap_or(inside);
    }
    Shot2D {
        centre: centre + lens.offset,
        ..shot
    }
}

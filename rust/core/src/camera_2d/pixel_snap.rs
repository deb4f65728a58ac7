//! Puts the view on whole pixels without shaking the player or the world.
//!
//! Rounding the centre makes the player shake, and rounding its distance from the player makes the
//! world step backwards. So the distance is rounded, and then neither the distance nor the centre
//! may move against the way that it really moved.

use crate::camera_2d::lens::Lens;
use crate::camera_2d::walls::Walls;
use crate::geometry::rect::Rect;
use glam::DVec2;

/// A distance that has changed by less is holding steady, with rounding noise.
const STEADY_DISTANCE: f64 = 0.1;
const STILL_CENTRE: f64 = 1e-6;

/// The rounding of Godot's renderer.
pub fn round(point: DVec2) -> DVec2 {
    (point + 0.5).floor()
}

#[derive(Clone, Copy, Debug)]
pub struct DrawnTarget {
    pub position: DVec2,
    /// Where the renderer puts it.
    pub snapped: DVec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PixelSnap {
    axes: [Option<Axis>; 2],
    /// The centre, for `hold_target`.
    held: [Option<Ratchet>; 2],
}

#[derive(Clone, Copy, Debug)]
struct Axis {
    centre: Ratchet,
    distance: Ratchet,
}

#[derive(Clone, Copy, Debug)]
struct Ratchet {
    /// The true value when it last changed enough to count.
    exact: f64,
    shown: f64,
}

impl Ratchet {
    fn turn(&mut self, exact: f64, wanted: f64, noise: f64) -> f64 {
        let change = exact - self.exact;
        if change.abs() <= noise {
            return self.shown;
        }
        self.exact = exact;
        if change > 0.0 {
            wanted.max(self.shown)
        } else {
            wanted.min(self.shown)
        }
    }
}

impl PixelSnap {
    /// Only a shift by whole pixels leaves the rounding as it was. Any other starts afresh.
    pub fn shift(&mut self, by: DVec2) {
        for (i, (axis, held)) in self.axes.iter_mut().zip(&mut self.held).enumerate() {
            if by[i].fract() != 0.0 {
                (*axis, *held) = (None, None);
            }
            for centre in axis.iter_mut().map(|axis| &mut axis.centre).chain(held) {
                (centre.exact, centre.shown) = (centre.exact + by[i], centre.shown + by[i]);
            }
        }
    }

    /// For a view that can show fractions of a pixel: the centre from which the target, drawn on whole
    /// pixels, is as steady as if it were not. The world still never moves against the camera, nor
    /// while that rests.
    pub fn hold_target(
        &mut self,
        centre: DVec2,
        target: DrawnTarget,
        walls: Walls,
        reach: DVec2,
        _lens: &Lens,
    ) -> DVec2 {
        let open = walls.centres(reach);
        let wanted = centre + target.snapped - target.position;
        DVec2::from_array([0, 1].map(|i| {
            let (exact, least, most) = (centre[i], open.min[i], open.max[i]);
            let is_at_wall = exact <= least || exact >= most;
            let held = self.held[i].get_or_insert(Ratchet {
                exact,
                shown: if is_at_wall { exact } else { wanted[i] },
            });
            let mut shown = held.turn(exact, wanted[i], STILL_CENTRE);
            // The centre stops at a wall, but the last of the way may still be owed.
            if exact >= most {
                shown = shown.max(wanted[i]);
            } else if exact <= least {
                shown = shown.min(wanted[i]);
            }
            held.shown = shown.max(least).min(most);
            held.shown
        }))
    }

    /// The centre to draw, inside the walls. `lens` has the zoom being drawn, and the view extends
    /// `reach` to each side.
    pub fn apply(
        &mut self,
        centre: DVec2,
        target: DrawnTarget,
        walls: Walls,
        reach: DVec2,
        lens: &Lens,
    ) -> DVec2 {
        // An odd view or a fractional offset leaves whole world pixels between screen pixels.
        let origin = lens.pixels / 2.0 - lens.offset * lens.zoom;
        let phase = (origin - round(origin)) / lens.zoom;
        let open = open_on_pixels(&walls, reach, phase, lens.zoom.abs());
        let distance = centre - target.position;
        let rounded = round(distance);

        let mut shown = DVec2::ZERO;
        for (i, axis) in self.axes.iter_mut().enumerate() {
            let start = |exact, shown| Ratchet { exact, shown };
            let axis = axis.get_or_insert(Axis {
                centre: start(centre[i], target.snapped[i] + rounded[i]),
                distance: start(distance[i], rounded[i]),
            });
            let wanted =
                target.snapped[i] + axis.distance.turn(distance[i], rounded[i], STEADY_DISTANCE);
            let mut whole = axis.centre.turn(centre[i], wanted, STILL_CENTRE);
            // The centre stops at a wall, but the last pixel of the way may still be owed.
            if centre[i] >= open.max[i] {
                whole = whole.max(wanted);
            } else if centre[i] <= open.min[i] {
                whole = whole.min(wanted);
            }
            whole = whole
                .max((open.min[i] - phase[i]).floor())
                .min((open.max[i] - phase[i]).ceil());
            axis.centre.shown = whole;
            axis.distance.shown = whole - target.snapped[i];
            shown[i] = whole;
        }
        open.nearest(shown + phase)
    }
}

/// Where the walls leave only one place, moving one of them in would take the view past another.
fn open_on_pixels(walls: &Walls, reach: DVec2, phase: DVec2, zoom: DVec2) -> Rect {
    let open = walls.centres_with(reach, |open| on_screen_pixels(open, phase, zoom));
    let exact = walls.centres(reach);
    let is_pinned = exact.min.cmpeq(exact.max)
        & ((open.min - exact.min) * zoom)
            .abs()
            .cmpgt(DVec2::splat(0.5));
    Rect {
        min: DVec2::select(is_pinned, exact.min, open.min),
        max: DVec2::select(is_pinned, exact.max, open.max),
    }
}

/// Moves walls in to the nearest screen pixel, so that rounding cannot cross them.
fn on_screen_pixels(open: Rect, phase: DVec2, zoom: DVec2) -> Rect {
    const NOISE: f64 = 1e-3;
    let min = phase + ((open.min - phase) * zoom - NOISE).ceil() / zoom;
    let max = phase + ((open.max - phase) * zoom + NOISE).floor() / zoom;
    let fits = min.cmple(max);
    Rect {
        min: DVec2::select(fits, min, open.centre()),
        max: DVec2::select(fits, max, open.centre()),
    }
}

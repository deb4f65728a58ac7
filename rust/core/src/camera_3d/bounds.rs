//! Keeps what the view shows of the level inside a box.

use super::view::View;
use crate::timing::tick::smoothstep;
use glam::{DQuat, DVec2, DVec3, FloatExt, dvec2};

/// No bounds can hide what a corner of the view sees near the horizon. So one that meets the ground
/// more than this many camera distances past the pivot counts for less, and at twice that for nothing.
const HORIZON: f64 = 1.5;
/// The share of the view that the target stays in where the view cannot fit a corner of the box.
const CORNER_REACH: f64 = 0.75;
/// The share of the view that the head of a target on top of the level stays in.
const HEAD_REACH: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Tells other bounds, which are slid to, from the same ones changed.
    pub id: u64,
    pub centre: DVec3,
    pub rotation: DQuat,
    /// Half its size.
    pub reach: DVec3,
    /// They are the level itself, which the target can stand on top of.
    pub is_level: bool,
}

/// The bounds as they hold for one view, in their own frame.
#[derive(Clone, Copy, Debug)]
pub struct Fence {
    bounds: Bounds,
    view: View,
    /// The axis that the view looks through. It is not confined.
    through: usize,
    /// The pivots that keep the view inside.
    open: (DVec3, DVec3),
    /// The share of the view that the target is kept in.
    limit: f64,
}

impl Bounds {
    /// Whether a target there is in the level. Bounds may be as flat as a floor or a stage.
    pub fn hold(&self, target: DVec3) -> bool {
        let local = self.rotation.inverse() * (target - self.centre);
        let mut outside = local.abs() - self.reach;
        outside[self.reach.min_position()] = 0.0;
        outside.y = if self.is_level { 0.0 } else { outside.y };
        outside.max_element() <= 0.0
    }

    /// The view is measured on the plane through its pivot: the ground, or the stage of a side view.
    pub fn fence(self, view: View) -> Fence {
        let orientation = self.rotation.inverse() * view.orientation;
        let back = orientation * DVec3::Z;
        // Height counts double, so that an isometric view of a cube looks through its top.
        let thinness = back.abs() * DVec3::new(1.0, 2.0, 1.0) / (self.reach + 1e-3);
        let through = thinness.max_position();

        let corners = [
            dvec2(1.0, 1.0),
            dvec2(-1.0, 1.0),
            dvec2(-1.0, -1.0),
            dvec2(1.0, -1.0),
        ]
        .map(|corner| footprint(&view, orientation, through, corner));
        let least = corners.into_iter().fold(DVec3::INFINITY, DVec3::min);
        let most = corners.into_iter().fold(DVec3::NEG_INFINITY, DVec3::max);
        let (first, last) = (-self.reach - least, self.reach - most);
        // Where the view is too large, it overhangs each side in proportion.
        let middle = -self.reach * (1.0 + 2.0 * least / (most - least).max(DVec3::splat(1e-9)));
        let fits = first.cmple(last);

        let area = (corners[0] - corners[2])
            .cross(corners[1] - corners[3])
            .length()
            / 2.0;
        let mut size = most - least;
        size[through] = 1.0;
        let fill = area / size.element_product().max(1e-12);
        Fence {
            bounds: self,
            view,
            through,
            open: (
                DVec3::select(fits, first, middle),
                DVec3::select(fits, last, middle),
            ),
            limit: CORNER_REACH.lerp(1.0, ((fill - 0.9) / 0.099).clamp(0.0, 1.0)),
        }
    }
}

impl Fence {
    /// The nearest pivot that the bounds allow. The top of a level gives way until `head` is in view.
    pub fn confine(&self, pivot: DVec3, target: DVec3, head: DVec3, up: DVec3) -> DVec3 {
        let inside = self.nearest_inside(pivot, target);
        let lowered = up * (pivot - inside).dot(up).max(0.0);
        if !self.bounds.is_level || lowered == DVec3::ZERO {
            return inside;
        }
        let lifted = inside + lowered;
        lifted - lowered * self.view.share_in_view(head - lifted, lowered, HEAD_REACH)
    }

    /// The nearest pivot that shows nothing of the outside. A slanted view that did so strictly could
    /// never show the box's corners, so it gives way as far as it takes to keep `target` on screen.
    fn nearest_inside(&self, pivot: DVec3, target: DVec3) -> DVec3 {
        let Bounds {
            centre,
            rotation,
            reach,
            ..
        } = self.bounds;
        let local = rotation.inverse() * (pivot - centre);
        let within = |point: DVec3, (least, most): (DVec3, DVec3)| {
            let mut nearest = point.max(least).min(most);
            nearest[self.through] = local[self.through];
            centre + rotation * nearest
        };
        let confined = within(local, self.open);
        let free = within(local, (local, local));
        if confined == free {
            return pivot;
        }
        let target = within(rotation.inverse() * (target - centre), (-reach, reach));
        let share = self
            .view
            .share_in_view(DVec3::ZERO, target - confined, self.limit);
        let given_way = target.lerp(confined, share);
        // Never further than the bounds had moved it.
        confined.move_towards(given_way, confined.distance(free))
    }
}

/// From the pivot to where a corner of the screen meets the plane across `axis`.
fn footprint(view: &View, orientation: DQuat, axis: usize, corner: DVec2) -> DVec3 {
    let (lens, depth) = (&view.lens, view.depth());
    let start = orientation * (lens.reach(depth) * corner + lens.offset).extend(0.0);
    let ray = orientation * (lens.spread() * corner).extend(-1.0);
    let forward = -(orientation * DVec3::Z)[axis];
    let furthest = HORIZON * depth.max(lens.reach(depth).max_element());
    let further = match ray[axis] * forward > 1e-9 {
        true => -start[axis] / ray[axis],
        false => 0.0,
    };
    let further = further * (1.0 - smoothstep(further.abs() / furthest.max(1e-9) - 1.0));
    let mut point = start + ray * further;
    point[axis] = 0.0;
    point
}

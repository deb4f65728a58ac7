//! What a step leaves for the frames that are drawn after it.

use super::lens::{Lens, Pose};
use super::safe_zone::SafeZone;
use super::stages::confine::Confinement;
use super::walls::Walls;
use crate::geometry::rect::Rect;
use glam::DVec2;

/// A view that changes its size by this factor between steps may lose the target, or outgrow an outline.
pub const SUDDEN: f64 = 0.95;
/// The share of `screen_margin` that a view takes back at once, when a wall lets it go. All would jerk it.
const LEAST_MARGIN: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub struct Keyframe {
    pub pose: Pose,
    /// The boxes that the pose is inside, without those that it is still sliding to.
    pub walls: Walls,
    /// How far the pose is past them, so as to show the target.
    pub overhang: DVec2,
    /// It is sliding past the outline of its bounds, with no regard for that.
    pub cuts_corners: bool,
    /// The size of the view at the game's zoom.
    pub view: DVec2,
    /// The point that is kept on screen, and its margin.
    pub kept: Option<(DVec2, f64)>,
    /// It does not follow on from the one before.
    pub is_cut: bool,
}

impl Keyframe {
    pub fn shift(&mut self, by: DVec2) {
        self.walls.shift(by);
        self.pose.centre += by;
        self.kept.iter_mut().for_each(|(point, _)| *point += by);
    }

    /// Frames that are drawn on the way to `next` have its size. If that is far larger, they need its overhang.
    pub fn prepare_for(&mut self, next: &Self) {
        if (next.view * SUDDEN).cmpgt(self.view).any() {
            self.overhang = next.overhang;
        }
    }

    /// Takes an upright view that is sliding no further past its walls than its `overhangs` allow.
    pub fn hold_slide(&mut self, lens: &Lens, overhangs: Rect) {
        let Pose {
            centre,
            scale,
            angle,
        } = self.pose;
        let inside = self.walls.centres(lens.reach(scale, angle)).nearest(centre);
        self.overhang = centre - inside;
        if angle == 0.0 && self.overhang != DVec2::ZERO {
            self.overhang = overhangs.nearest(self.overhang);
            self.pose.centre = inside + self.overhang;
        }
    }

    /// The centre nearest to one that lags behind the pose, from which the view is inside its walls
    /// and shows the target.
    pub fn confine(
        &self,
        confinement: &Confinement,
        before: &Self,
        centre: DVec2,
        reach: DVec2,
        lens: &Lens,
    ) -> DVec2 {
        let walls = self.walls.moved(self.overhang);
        let showing = self.showing_target(before, centre, lens);
        let inside = self.inside(confinement, &walls, showing, reach);
        let from = before.pose.centre;
        let way = Rect::at(from).including(centre).including(showing);
        if way.distance_to(Rect::at(inside)) < 1.0 {
            return inside;
        }
        // The nearest place is round a corner, which is worth a jump only to keep the target on screen.
        let shows_target = |centre: &DVec2| {
            let screen = |point| SafeZone::new(point, lens, self.pose.scale, self.pose.angle, 0.0);
            (self.kept).is_none_or(|(point, _)| screen(point).excess(*centre) == DVec2::ZERO)
        };
        (confinement.along_walls(from, centre, reach))
            .map(|slid| self.inside(confinement, &walls, slid, reach))
            .filter(shows_target)
            .unwrap_or(inside)
    }

    /// The centre nearest to this one that shows the target as well as the pose does, or as `before` did.
    fn showing_target(&self, before: &Self, centre: DVec2, lens: &Lens) -> DVec2 {
        let Some((point, margin)) = self.kept else {
            return centre;
        };
        let zone = |margin| SafeZone::new(point, lens, self.pose.scale, self.pose.angle, margin);
        let as_now = zone(margin).keep_or_rest(centre, self.pose.centre);
        let Some((was, _)) = before.kept.filter(|_| before.view == self.view) else {
            return as_now;
        };
        let as_before = zone(margin).keep_or_rest(centre, before.pose.centre + point - was);
        // A target that was off screen is not worth a jump.
        let was_shown = zone(0.0).excess(before.pose.centre + point - was) == DVec2::ZERO;
        let as_before = match was_shown {
            true => zone(margin * LEAST_MARGIN).keep_or_rest(as_before, self.pose.centre),
            false => as_before,
        };
        match as_before.distance(centre) < as_now.distance(centre) {
            true => as_before,
            false => as_now,
        }
    }

    /// `walls` are its own, as they are drawn in some frame.
    pub fn inside(
        &self,
        confinement: &Confinement,
        walls: &Walls,
        centre: DVec2,
        reach: DVec2,
    ) -> DVec2 {
        let centre = match self.cuts_corners {
            true => centre,
            false => confinement.between_steps(centre, reach, walls),
        };
        confinement.open_in(walls, reach).nearest(centre)
    }

    /// As much of the pose's scale as the walls have space for, if the game has made the view larger
    /// since. A room's own scale stands.
    pub fn fitted(
        &self,
        lens: &Lens,
        pose: Pose,
        room_scale: f64,
        in_outlines: impl Fn(DVec2, f64) -> f64,
    ) -> f64 {
        match lens.view().cmpgt(self.view).any() && pose.scale > 1.0 {
            true => {
                let reach = lens.reach(1.0, pose.angle);
                let mut most = self.walls.room_to_grow(reach).min(pose.scale);
                if (self.view / lens.view()).min_element() < SUDDEN {
                    most = in_outlines(reach, most);
                }
                pose.scale.min(most.max(room_scale))
            }
            false => pose.scale,
        }
    }

    /// Where `pose` must be to show the target, if the game has made the view smaller since.
    pub fn kept_in(&self, lens: &Lens, pose: Pose) -> DVec2 {
        let has_shrunk = lens.view().cmplt(self.view * SUDDEN).any();
        (self.kept.filter(|_| has_shrunk)).map_or(pose.centre, |(point, margin)| {
            SafeZone::new(point, lens, pose.scale, pose.angle, margin).keep(pose.centre)
        })
    }
}

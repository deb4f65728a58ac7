//! A camera in its place, and what it sees from there.

use super::lens::Lens;
use glam::{DQuat, DVec2, DVec3};

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub pivot: DVec3,
    pub position: DVec3,
    pub orientation: DQuat,
    pub lens: Lens,
}

impl View {
    /// How far ahead of the camera the pivot is.
    pub fn depth(&self) -> f64 {
        self.position.distance(self.pivot)
    }

    /// A point in the frame of the eye.
    pub fn seen(&self, point: DVec3) -> DVec3 {
        self.orientation.inverse() * (point - self.position) - self.lens.offset.extend(0.0)
    }

    /// Where a point is on screen: from -1 to 1, to the right and up.
    pub fn place_of(&self, point: DVec3) -> DVec2 {
        let seen = self.seen(point);
        let depth = (-seen.z).max(self.lens.near);
        (seen.truncate() - self.lens.shift * depth) / self.lens.reach(depth)
    }

    /// The start and the direction of the ray through such a place.
    pub fn ray_through(&self, place: DVec2) -> (DVec3, DVec3) {
        let lens = &self.lens;
        let start =
            self.position + self.orientation * (lens.reach(0.0) * place + lens.offset).extend(0.0);
        (
            start,
            self.orientation
                * (lens.spread() * place + lens.shift)
                    .extend(-1.0)
                    .normalize(),
        )
    }

    /// The share of `offset` that stays within the share `limit` of the view, for a point that is at
    /// `start` from the pivot.
    pub fn share_in_view(&self, start: DVec3, offset: DVec3, limit: f64) -> f64 {
        if offset == DVec3::ZERO {
            return 1.0;
        }
        let [start, offset] = [start, offset].map(|it| self.orientation.inverse() * it);
        let limit = self.lens.window.size() * limit;
        let [reach, spread] =
            [self.lens.reach(self.depth()), self.lens.spread()].map(|it| it * limit);
        let share = |side: f64| {
            let outward = |vector: DVec3| vector.truncate() * side + spread * vector.z;
            let (room, used) = ((reach - outward(start)).max(DVec2::ZERO), outward(offset));
            DVec2::select(used.cmpgt(room), room / used, DVec2::ONE).min_element()
        };
        share(1.0).min(share(-1.0))
    }
}

//! Finds the way into a shaft for a view that rests on its lip.

use super::narrows::cross_section;
use super::open_space::OpenSpace;
use super::outline::Outline;
use crate::geometry::rect::Rect;
use glam::DVec2;

/// A move aside must gain this many pixels to be worth it.
const WORTHWHILE: f64 = 1.0;

impl Outline {
    /// The shortest move across `by` after which a view can go further that way, and still shows
    /// some of `body`.
    pub fn line_up(&self, centre: DVec2, reach: DVec2, by: DVec2, body: Rect) -> Option<DVec2> {
        let axis = by.abs().max_position();
        let [along, across] = [axis, 1 - axis].map(|axis| DVec2::AXES[axis]);
        let by = by * along;
        let gain = |from: DVec2| self.move_view(from, reach, by).distance(from);
        let least = gain(centre) + WORTHWHILE;
        if least > by.length() {
            return None;
        }
        let (space, middle) = (OpenSpace::new(self, reach), body.centre());
        let far_edge = centre + by + by.signum() * reach;
        let asides = [middle, body.min, body.max].map(|side| {
            let point = self.nearest(middle * along + side * across);
            let ahead =
                cross_section(self, point, reach).nearest(far_edge * along + point * across);
            let inside = space.nearest_showing(ahead, centre + by)?;
            let lined_up = self.move_view(centre, reach, (inside - centre) * across);
            (gain(lined_up) > least).then_some(lined_up - centre)
        });
        let asides = asides.into_iter().flatten();
        asides.min_by(|a, b| a.length().total_cmp(&b.length()))
    }
}

//! The part of the view that lies `screen_margin` inside its edges.

use super::lens::Lens;
use crate::geometry::angle::rotated;
use glam::DVec2;

/// The view centres from which the target is inside the margin.
#[derive(Clone, Copy, Debug)]
pub struct SafeZone {
    /// The view centre that draws the target in the middle of the screen.
    middle: DVec2,
    reach: DVec2,
    angle: f64,
}

impl SafeZone {
    pub fn new(target: DVec2, lens: &Lens, scale: f64, angle: f64, margin: f64) -> Self {
        Self {
            middle: target - lens.offset + lens.window_shift(scale, angle),
            reach: lens.free_view() * scale * (0.5 - margin),
            angle,
        }
    }

    /// As much of `lean` as keeps the target inside. Where the game's own offsets have put the
    /// target outside, that stands.
    pub fn cap(&self, anchor: DVec2, lean: DVec2) -> DVec2 {
        let start = self.on_screen(anchor - self.middle);
        let lowest = (-self.reach - start).min(DVec2::ZERO);
        let highest = (self.reach - start).max(DVec2::ZERO);
        rotated(self.on_screen(lean).clamp(lowest, highest), self.angle)
    }

    pub fn keep(&self, centre: DVec2) -> DVec2 {
        centre - rotated(self.excess(centre), self.angle)
    }

    /// The same, for a game whose own offsets may put the view's `rest` outside. That stands.
    pub fn keep_or_rest(&self, centre: DVec2, rest: DVec2) -> DVec2 {
        let (excess, allowed) = (self.excess(centre), self.excess(rest));
        let allowed = excess.clamp(allowed.min(DVec2::ZERO), allowed.max(DVec2::ZERO));
        centre - rotated(excess - allowed, self.angle)
    }

    /// A capped lean and the easing's lag can add up to more than the zone. The lean gives way.
    pub fn give_way(&self, centre: DVec2, lean: DVec2) -> DVec2 {
        let lean = self.on_screen(lean);
        let due_to_lean = self
            .excess(centre)
            .clamp(lean.min(DVec2::ZERO), lean.max(DVec2::ZERO));
        centre - rotated(due_to_lean, self.angle)
    }

    /// How far the centre may go from the target in a direction of the world.
    pub fn reach_along(&self, direction: DVec2) -> f64 {
        let along = self.on_screen(direction).abs().max(DVec2::splat(1e-9));
        (self.reach / along).min_element()
    }

    /// The same in any direction.
    pub fn least_reach(&self) -> f64 {
        self.reach.min_element().max(0.0)
    }

    /// How far `centre` is ahead of the target in a direction of the world.
    pub fn ahead(&self, centre: DVec2, direction: DVec2) -> f64 {
        (centre - self.middle).dot(direction)
    }

    pub fn grown(self, by: DVec2) -> Self {
        Self {
            reach: (self.reach + by).max(DVec2::ZERO),
            ..self
        }
    }

    /// How far `centre` puts the target outside, in screen axes.
    pub fn excess(&self, centre: DVec2) -> DVec2 {
        let away = self.on_screen(centre - self.middle);
        away - away.clamp(-self.reach, self.reach)
    }

    fn on_screen(&self, vector: DVec2) -> DVec2 {
        rotated(vector, -self.angle)
    }
}

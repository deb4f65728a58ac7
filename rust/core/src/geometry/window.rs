//! The part of the screen that the game's interface leaves free.

use glam::DVec2;

use crate::geometry::rect::Rect;
use crate::timing::spring::Spring;
use crate::timing::tick::Tick;

/// A window is in shares of the screen, from its middle, with Y down.
pub const WHOLE: Rect = Rect {
    min: DVec2::splat(-0.5),
    max: DVec2::splat(0.5),
};
const RATE: f64 = 10.0;
/// No view can be fitted into less.
const SMALLEST: f64 = 0.02;

/// Follows a window that moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct EasedWindow {
    /// How far each side is from the screen's.
    insets: [Spring; 4],
}

impl EasedWindow {
    /// A `wanted` window that is missing, empty or off screen counts as the whole screen.
    pub fn step(&mut self, wanted: Option<Rect>, tick: Tick) {
        if wanted.is_none() && self.insets.iter().all(Spring::is_at_zero) {
            return;
        }
        let clipped = wanted.map(|it| Rect {
            min: WHOLE.nearest(it.min),
            max: WHOLE.nearest(it.max),
        });
        let goal = clipped
            .filter(|it| it.size().min_element() >= SMALLEST)
            .unwrap_or(WHOLE);
        let [min, max] = [goal.min - WHOLE.min, WHOLE.max - goal.max];
        for (inset, goal) in self.insets.iter_mut().zip([min.x, min.y, max.x, max.y]) {
            inset.step(goal, RATE, f64::MAX, tick);
        }
    }

    pub fn rect(&self) -> Rect {
        let [left, top, right, bottom] = self.insets.map(|it| it.value);
        let min = WHOLE.min + DVec2::new(left, top);
        Rect {
            min,
            max: (WHOLE.max - DVec2::new(right, bottom)).max(min + SMALLEST / 2.0),
        }
    }
}

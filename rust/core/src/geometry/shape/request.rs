//! The input to one step of confinement.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// What a camera asks for in one step. Points are in the outline's space.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// Half the size of the upright box round the view.
    pub reach: DVec2,
    /// The centre after leans and easing.
    pub wanted: DVec2,
    /// The centre that the easing is heading for.
    pub goal: DVec2,
    pub target: DVec2,
    /// From a target in mid-jump down to the level that it left. Corners go by that level, or a jump
    /// beside one would swing the view.
    pub to_ground: DVec2,
    /// The centres that other walls allow. Where they and the outline disagree, these win.
    pub within: Option<Rect>,
}

impl Request {
    /// Whether nothing has changed since `earlier` but the progress of the easing.
    pub(super) fn is_still_since(&self, earlier: &Self) -> bool {
        const STILL: f64 = 0.01;
        self.target.abs_diff_eq(earlier.target, STILL)
            && self.to_ground.abs_diff_eq(earlier.to_ground, STILL)
            && self.goal.abs_diff_eq(earlier.goal, STILL)
            && self.reach.abs_diff_eq(earlier.reach, STILL)
    }
}

//! Tells an edit of an outline that moves the view, which is slid over, from one that does not.

use super::given::Given;
use crate::timing::tick::Tick;
use glam::DVec2;

/// Edits that come closer together than this many seconds are an animation, which the view keeps to.
const ANIMATED: f64 = 0.1;
/// A smaller share of the view is no jump.
const UNSEEN: f64 = 0.01;

#[derive(Clone, Copy, Debug, Default)]
pub struct Edits {
    /// Whether the room and the bounds have had a lone edit in this step.
    are_fresh: [bool; 2],
    animated_for: f64,
    /// Where the walls last left the view, and its step to there.
    centre: DVec2,
    stride: DVec2,
}

impl Edits {
    pub fn notice(&mut self, are_edited: [bool; 2], tick: Tick) {
        self.animated_for -= tick.seconds;
        self.are_fresh = are_edited.map(|it| it && self.animated_for <= 0.0);
        if are_edited.contains(&true) {
            self.animated_for = ANIMATED;
        }
    }

    /// If an edit has made the view jump to `centre`, returns whether it was one of the bounds.
    pub fn jolt(&mut self, centre: DVec2, given: &Given) -> Option<bool> {
        let stride = centre - std::mem::replace(&mut self.centre, centre);
        let jump = stride - std::mem::replace(&mut self.stride, stride);
        (self.are_fresh.contains(&true) && jump.length() > UNSEEN * given.lens.view().min_element())
            .then_some(self.are_fresh[1])
    }

    pub fn shift(&mut self, by: DVec2) {
        self.centre += by;
    }
}

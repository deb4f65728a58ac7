//! A timed move from where the view was to where the pipeline now puts it.

use super::lens::Pose;
use crate::timing::tick::Tick;
use crate::timing::transition::Transition;

#[derive(Clone, Copy, Debug)]
pub struct Slide {
    from: Pose,
    transition: Transition,
}

impl Slide {
    pub fn new(from: Pose, seconds: f64) -> Self {
        Self {
            from,
            transition: Transition::new(seconds),
        }
    }

    /// The pose on the way to `to`, which may move, or `None` once it has arrived.
    pub fn step(&mut self, to: Pose, tick: Tick) -> Option<Pose> {
        self.transition.advance(tick.seconds);
        let has_arrived = tick.is_cut || self.transition.is_finished();
        (!has_arrived).then(|| self.from.lerp(to, self.transition.share()))
    }
}

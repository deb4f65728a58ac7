//! Spreads a jump over a moment.

use crate::timing::tick::Tick;
use crate::timing::transition::Transition;
use glam::DVec2;

const GLIDE_TIME: f64 = 0.55;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glide(Option<(DVec2, Transition)>);

impl Glide {
    /// `back` is the way from the new place to the old one.
    pub fn start(&mut self, back: DVec2) {
        self.0 = Some((back, Transition::new(GLIDE_TIME)));
    }

    /// What is left of the way back.
    pub fn step(&mut self, tick: Tick) -> DVec2 {
        self.0.take_if(|(_, transition)| {
            transition.advance(tick.seconds);
            tick.is_cut || transition.is_finished()
        });
        self.0.map_or(DVec2::ZERO, |(back, transition)| {
            back * (1.0 - transition.share())
        })
    }
}

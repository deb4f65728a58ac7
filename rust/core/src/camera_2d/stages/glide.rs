//! Spreads a jump over a moment.

use crate::timing::tick::Tick;
use crate::timing::transition::Transition;
use glam::DVec2;

const GLIDE_TIME: f64 = 0.55;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glide(Option<Way>);

#[derive(Clone, Copy, Debug)]
struct Way {
    back: DVec2,
    /// How far it would go in its whole time at the speed that it started with.
    momentum: DVec2,
    transition: Transition,
}

impl Glide {
    /// `back` is the way from the new place to the old one. It keeps the speed of a glide that it
    /// interrupts.
    pub fn start(&mut self, back: DVec2) {
        self.0 = Some(Way {
            back,
            momentum: self.0.map_or(DVec2::ZERO, |way| way.slope()),
            transition: Transition::new(GLIDE_TIME),
        });
    }

    /// Returns what is left of the way back.
    pub fn step(&mut self, tick: Tick) -> DVec2 {
        self.0.take_if(|way| {
            way.transition.advance(tick.seconds);
            tick.is_cut || way.transition.is_finished()
        });
        self.left()
    }

    pub fn left(&self) -> DVec2 {
        self.0.map_or(DVec2::ZERO, |way| {
            let time = way.transition.progress();
            way.back * (1.0 - way.transition.share()) + way.momentum * time * (1.0 - time).powi(2)
        })
    }
}

impl Way {
    fn slope(&self) -> DVec2 {
        let time = self.transition.progress();
        (self.momentum * (1.0 - 3.0 * time) - self.back * 6.0 * time) * (1.0 - time)
    }
}

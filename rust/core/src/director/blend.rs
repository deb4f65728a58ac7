//! The way from the picture that was on screen to the active camera's shot.

use super::shot::Shot;
use crate::timing::transition::Transition;

#[derive(Clone, Debug)]
pub struct Blend<S>(Option<(S, Transition)>);

impl<S> Default for Blend<S> {
    fn default() -> Self {
        Self(None)
    }
}

impl<S: Shot> Blend<S> {
    /// `outgoing` is the shot of the camera that had the view, which a blend may have been heading for.
    pub fn start(&mut self, outgoing: S, seconds: f64) {
        self.0 = Some((self.toward(outgoing), Transition::new(seconds)));
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn advance(&mut self, seconds: f64) {
        self.0.take_if(|(_, transition)| {
            transition.advance(seconds);
            transition.is_finished()
        });
    }

    pub fn toward(&self, to: S) -> S {
        self.0
            .map_or(to, |(from, transition)| from.mix(to, transition.share()))
    }
}

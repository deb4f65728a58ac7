//! The way from the picture that was on screen to the active camera's shot.
//!
//! A blend that interrupts another starts from that one, which coasts to a stop underneath. So the
//! picture keeps its speed, without going on to a shot that is no longer wanted.

use super::curve::Curve;
use super::shot::{CameraId, Shot};
use crate::timing::tick::smoothstep;
use crate::timing::transition::Transition;
use glam::DVec3;

/// A game can call `activate` on every frame.
const MOST_LAYERS: usize = 32;
/// The seconds in which an interrupted blend comes to rest.
const COAST_TIME: f64 = 0.25;

#[derive(Clone, Debug)]
pub struct Blend<S: Shot> {
    /// The oldest first. Each fades into the next, and the last into the active camera.
    layers: Vec<Layer<S>>,
}

#[derive(Clone, Debug)]
struct Layer<S: Shot> {
    /// The camera that keeps `shot` up to date, if any.
    source: Option<CameraId>,
    shot: S,
    /// The same in the last frame, once one has been drawn.
    drawn: Option<S>,
    transition: Transition,
    curve: Curve,
    /// The seconds since it was interrupted.
    coasted: f64,
    way: S::Way,
}

impl<S: Shot> Default for Blend<S> {
    fn default() -> Self {
        Self { layers: Vec::new() }
    }
}

impl<S: Shot> Layer<S> {
    fn fade(&mut self, from: S, to: S, level: &mut S::Level<'_>) -> S {
        let share = self.curve.at(self.transition.progress());
        let from = from.leaving_for(to, &mut self.way);
        from.travel(to, share, &mut self.way, level)
    }
}

impl<S: Shot> Blend<S> {
    /// `shot` is the last one of `source`, which had the view.
    pub fn start(&mut self, source: Option<CameraId>, shot: S, seconds: f64) {
        if self.layers.len() == MOST_LAYERS {
            let mut oldest = self.layers.remove(0);
            let next = &mut self.layers[0];
            next.shot = oldest.fade(oldest.shot, next.shot, &mut Default::default());
            next.source = None;
        }
        self.layers.push(Layer {
            source,
            shot,
            drawn: None,
            transition: Transition::new(seconds),
            coasted: 0.0,
            curve: Curve::default(),
            way: S::Way::default(),
        });
    }

    /// For the blend that has just been started, once its camera is ready.
    pub fn shape(&mut self, curve: Curve) {
        if let Some(latest) = self.layers.last_mut() {
            (latest.curve, latest.way) = (curve, S::Way::default());
        }
    }

    /// The latest first.
    pub fn sources(&self) -> impl Iterator<Item = CameraId> {
        self.layers.iter().rev().filter_map(|layer| layer.source)
    }

    pub fn is_running(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn shot_of(&self, camera: CameraId) -> Option<S> {
        let layer = self.layers.iter().find(|it| it.source == Some(camera));
        layer.map(|it| it.shot)
    }

    pub fn report(&mut self, camera: CameraId, shot: S) {
        self.layers_of(camera).for_each(|layer| layer.shot = shot);
    }

    /// Leaves `shot` in the camera's place for the rest of the blend.
    pub fn freeze(&mut self, camera: CameraId, shot: S) {
        self.layers_of(camera)
            .for_each(|layer| (layer.source, layer.shot) = (None, shot));
    }

    /// The same with the shot that the camera last had in the picture.
    pub fn freeze_as_drawn(&mut self, camera: CameraId) {
        let drawn = self.layers_of(camera).find_map(|layer| layer.drawn);
        drawn.inspect(|shot| self.freeze(camera, *shot));
    }

    pub fn shift(&mut self, by: DVec3) {
        for layer in &mut self.layers {
            layer.shot = layer.shot.shifted(by);
            layer.drawn = layer.drawn.map(|it| it.shifted(by));
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        for layer in &mut self.layers {
            S::advance(&mut layer.way, seconds);
        }
        let Some((latest, interrupted)) = self.layers.split_last_mut() else {
            return;
        };
        latest.transition.advance(seconds);
        for layer in interrupted {
            let pace = 1.0 - smoothstep((layer.coasted + seconds / 2.0) / COAST_TIME);
            layer.transition.advance(seconds * pace);
            layer.coasted += seconds;
        }
        let finished = self
            .layers
            .iter()
            .rposition(|layer| layer.transition.is_finished() && !S::is_behind(&layer.way));
        self.layers.drain(..finished.map_or(0, |index| index + 1));
    }

    pub fn end_frame(&mut self) {
        for layer in &mut self.layers {
            layer.drawn = Some(layer.shot);
            S::end_frame(&mut layer.way);
        }
    }

    pub fn toward(&mut self, to: S, level: &mut S::Level<'_>) -> S {
        let start = self.layers.first().map_or(to, |layer| layer.shot);
        (0..self.layers.len()).fold(start, |shot, index| {
            let end = self.layers.get(index + 1).map_or(to, |next| next.shot);
            self.layers[index].fade(shot, end, level)
        })
    }

    fn layers_of(&mut self, camera: CameraId) -> impl Iterator<Item = &mut Layer<S>> {
        self.layers
            .iter_mut()
            .filter(move |layer| layer.source == Some(camera))
    }
}

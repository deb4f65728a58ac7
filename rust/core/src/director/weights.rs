//! The cameras that are mixed over whatever has the view, each by its `shot_weight`.

use super::shot::{CameraId, Shot};
use glam::DVec3;
use std::cmp::Ordering;

#[derive(Clone, Debug)]
pub struct Weights<S: Shot>(Vec<Weighted<S>>);

#[derive(Clone, Debug)]
struct Weighted<S: Shot> {
    camera: CameraId,
    weight: f64,
    shot: Option<S>,
    way: S::Way,
}

impl<S: Shot> Default for Weights<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Shot> Weights<S> {
    /// `weight` is from 0 to 1.
    pub fn set(&mut self, camera: CameraId, weight: f64) {
        match self.0.iter_mut().find(|it| it.camera == camera) {
            _ if weight <= 0.0 => self.0.retain(|it| it.camera != camera),
            Some(known) => known.weight = weight,
            None => self.0.push(Weighted {
                camera,
                weight,
                shot: None,
                way: S::Way::default(),
            }),
        }
    }

    /// The last is laid on top.
    pub fn sort(&mut self, order: impl Fn(CameraId, CameraId) -> Ordering) {
        self.0.sort_unstable_by(|a, b| order(a.camera, b.camera));
    }

    pub fn cameras(&self) -> impl Iterator<Item = CameraId> {
        self.0.iter().map(|it| it.camera)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn report(&mut self, camera: CameraId, shot: S) {
        if let Some(known) = self.0.iter_mut().find(|it| it.camera == camera) {
            known.shot = Some(shot);
        }
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        for weighted in &mut self.0 {
            S::advance(&mut weighted.way, seconds);
        }
    }

    pub(super) fn shift(&mut self, by: DVec3) {
        for weighted in &mut self.0 {
            weighted.shot = weighted.shot.map(|shot| shot.shifted(by));
        }
    }

    pub(super) fn over(&mut self, view: S, level: &mut S::Level<'_>) -> S {
        self.0.iter_mut().fold(view, |view, it| match it.shot {
            Some(shot) if it.weight >= 1.0 => {
                it.way = S::Way::default();
                shot
            }
            Some(shot) => view.travel(shot, it.weight, &mut it.way, level),
            None => view,
        })
    }
}

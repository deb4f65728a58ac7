//! What outlives one camera's turn on a viewport: who was active, the blend and the shake.

mod blend;
pub mod curve;
pub mod shake;
pub mod shot;
pub mod tremor;

use self::blend::Blend;
use self::curve::Curve;
use self::shake::Shake;
use self::shot::{CameraId, Shot};
use glam::DVec3;

/// With interpolation, a change to a camera takes up to two ticks to show in its shot.
const MOVE_SHOWS: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct Director<S> {
    active: Option<CameraId>,
    /// The cameras that were active before it, the latest last.
    order: Vec<CameraId>,
    /// The active camera's own shot in the last drawn frame, and how far it moved in that frame.
    drawn: Option<S>,
    stride: f64,
    arrival: Arrival,
    blend: Blend<S>,
    pub shake: Shake,
}

/// How the active camera came by the view.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Arrival {
    Earlier,
    /// In this frame, so it has no drawn shot yet, and its latest stands in.
    New,
    /// It was activated again so many seconds ago. If it was also moved, it must blend from where it
    /// was. If not, both ends are the same live shot.
    Again(f64),
}

impl<S> Default for Director<S> {
    fn default() -> Self {
        Self {
            active: None,
            order: Vec::new(),
            drawn: None,
            stride: 0.0,
            arrival: Arrival::Earlier,
            blend: Blend::default(),
            shake: Shake::default(),
        }
    }
}

impl<S: Shot> Director<S> {
    pub fn active(&self) -> Option<CameraId> {
        self.active
    }

    /// Gives the view to `camera`, at once if `seconds` is 0 or nothing has been drawn yet.
    pub fn activate(&mut self, camera: Option<CameraId>, seconds: f64, curve: Curve) {
        match self.drawn.filter(|_| seconds > 0.0) {
            Some(drawn) => self.blend.start(self.active, drawn, seconds, curve),
            None => self.finish_blend(),
        }
        if camera != self.active {
            self.arrival = Arrival::New;
        } else if self.arrival != Arrival::New {
            self.arrival = Arrival::Again(0.0);
        }
        if let Some(outgoing) = std::mem::replace(&mut self.active, camera) {
            self.remember(outgoing);
        }
        self.order.retain(|earlier| Some(*earlier) != camera);
    }

    /// Makes `camera` the one to go back to.
    pub fn remember(&mut self, camera: CameraId) {
        self.order.retain(|earlier| *earlier != camera);
        self.order
            .extend(Some(camera).filter(|_| self.active != Some(camera)));
    }

    /// Takes cameras out of the order.
    pub fn forget(&mut self, is_gone: impl Fn(CameraId) -> bool) {
        self.order.retain(|camera| !is_gone(*camera));
    }

    /// The cameras to go back to, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = CameraId> {
        self.order.iter().rev().copied()
    }

    pub fn finish_blend(&mut self) {
        self.blend = Blend::default();
    }

    pub fn is_blending(&self) -> bool {
        self.blend.is_running()
    }

    pub fn blends_from(&self, camera: CameraId) -> bool {
        self.blend.has_source(camera)
    }

    /// Whether the picture is anything but the active camera's own shot.
    pub fn is_busy(&self) -> bool {
        self.is_blending() || self.shake.is_active()
    }

    /// Takes the latest own shot of any camera, and returns what to show if that camera is current.
    pub fn direct(&mut self, camera: CameraId, own: S) -> S {
        let is_active = self.active == Some(camera);
        match self.drawn.filter(|_| is_active) {
            Some(_) if self.arrival == Arrival::New => self.drawn = Some(own),
            Some(drawn)
                if self.arrival != Arrival::Earlier
                    && drawn.distance(own) > 2.0 * self.stride + 1e-6 =>
            {
                self.blend.freeze(camera, drawn);
            }
            _ => {}
        }
        self.blend.report(camera, own);
        if is_active {
            self.blend.toward(own)
        } else {
            own
        }
    }

    pub fn drawn(&self) -> Option<S> {
        self.drawn
    }

    /// Notes the active camera's own shot, as a frame is drawn.
    pub fn record(&mut self, shot: Option<S>) {
        self.stride = self
            .drawn
            .zip(shot)
            .map_or(0.0, |(last, shot)| last.distance(shot));
        self.drawn = shot;
        if !matches!(self.arrival, Arrival::Again(..MOVE_SHOWS)) {
            self.arrival = Arrival::Earlier;
        }
    }

    /// Carries on as before in a world that has been moved.
    pub fn shift(&mut self, by: DVec3) {
        self.drawn = self.drawn.map(|shot| shot.shifted(by));
        self.blend.shift(by);
    }

    pub fn advance(&mut self, shake: &shake::Settings, seconds: f64) {
        if let Arrival::Again(age) = &mut self.arrival {
            *age += seconds;
        }
        self.blend.advance(seconds);
        self.shake.advance(shake, seconds);
    }
}

//! What outlives one camera's turn on a viewport: who was active, the blend and the shake.

mod blend;
pub mod shake;
pub mod shot;

use self::blend::Blend;
use self::shake::Shake;
use self::shot::{CameraId, Shot};

#[derive(Clone, Debug)]
pub struct Director<S> {
    /// The camera that has the view, and its own shot in the last drawn frame.
    active: Option<CameraId>,
    drawn: Option<S>,
    blend: Blend<S>,
    pub shake: Shake,
}

impl<S> Default for Director<S> {
    fn default() -> Self {
        Self {
            active: None,
            drawn: None,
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
    pub fn activate(&mut self, camera: Option<CameraId>, seconds: f64) {
        match self.drawn.filter(|_| seconds > 0.0) {
            Some(drawn) => self.blend.start(drawn, seconds),
            None => self.finish_blend(),
        }
        self.active = camera;
    }

    pub fn finish_blend(&mut self) {
        self.blend = Blend::default();
    }

    pub fn is_blending(&self) -> bool {
        self.blend.is_running()
    }

    /// Whether the picture is anything but the active camera's own shot.
    pub fn is_busy(&self) -> bool {
        self.is_blending() || self.shake.is_active()
    }

    /// Notes the active camera's own shot, as the frame is drawn.
    pub fn record(&mut self, shot: Option<S>) {
        self.drawn = shot;
    }

    pub fn advance(&mut self, shake: &shake::Settings, seconds: f64) {
        self.blend.advance(seconds);
        self.shake.advance(shake, seconds);
    }

    /// What to show of `camera`'s own shot, before the shake.
    pub fn direct(&self, camera: CameraId, own: S) -> S {
        if self.active == Some(camera) {
            self.blend.toward(own)
        } else {
            own
        }
    }
}

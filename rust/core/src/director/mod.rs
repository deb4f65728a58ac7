//! What outlives one camera's turn on a viewport: who has the view, the blend and the shake.

mod blend;
pub mod claims;
pub mod curve;
pub mod shake;
pub mod shot;
pub mod tremor;
pub mod visits;
pub mod weights;
pub mod zone_edges;

use self::blend::Blend;
use self::curve::Curve;
use self::shake::Shake;
use self::shot::{CameraId, Shot};
use self::weights::Weights;
use crate::timing::pace::{FrameTime, Pace};
use glam::DVec3;

/// With interpolation, a change to a camera takes up to two ticks to show in its shot.
const MOVE_SHOWS: f64 = 0.1;
/// A shot that changes by less has not moved.
const ROUNDING: f64 = 1e-6;
/// A camera's move in a tick does not show in a blend whose own move in a frame is far larger.
const SLIGHT: f64 = 0.25;
/// Without interpolation, a moving camera stands still in up to so many frames between two ticks.
const FRAMES_TO_A_TICK: u32 = 8;

#[derive(Clone, Debug)]
pub struct Director<S: Shot> {
    active: Option<CameraId>,
    /// The active camera's own shot in the last drawn frame, and how far it last moved in a frame.
    drawn: Option<S>,
    stride: f64,
    /// The frames since then, in which it has not moved.
    still_frames: u32,
    /// That camera's latest shot.
    latest: Option<S>,
    /// The blend's picture in the last two frames, and in this one.
    blended: [Option<S>; 3],
    pace: Pace,
    arrival: Arrival,
    blend: Blend<S>,
    pub shake: Shake,
    pub weights: Weights<S>,
    /// What a split screen showed in place of the active camera, in the last drawn frame.
    pub cover: Option<S>,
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

impl<S: Shot> Default for Director<S> {
    fn default() -> Self {
        Self {
            active: None,
            drawn: None,
            stride: 0.0,
            still_frames: 0,
            latest: None,
            blended: [None; 3],
            pace: Pace::default(),
            arrival: Arrival::Earlier,
            blend: Blend::default(),
            shake: Shake::default(),
            weights: Weights::default(),
            cover: None,
        }
    }
}

impl<S: Shot> Director<S> {
    pub fn active(&self) -> Option<CameraId> {
        self.active
    }

    /// Gives the view to `camera`, at once if `seconds` is 0 or nothing has been drawn yet.
    pub fn activate(&mut self, camera: Option<CameraId>, seconds: f64) {
        self.blended = [None; 3];
        match (self.cover, self.drawn) {
            (Some(cover), _) if seconds > 0.0 => {
                self.finish_blend();
                self.blend.start(None, cover, seconds);
            }
            (_, Some(drawn)) if seconds > 0.0 => self.blend.start(self.active, drawn, seconds),
            _ => self.finish_blend(),
        }
        if camera != self.active {
            self.arrival = Arrival::New;
        } else if self.arrival != Arrival::New {
            self.arrival = Arrival::Again(0.0);
        }
        self.active = camera;
    }

    /// For the blend that has just been started, once its camera is ready.
    pub fn shape_blend(&mut self, curve: Curve) {
        self.blend.shape(curve);
    }

    pub fn finish_blend(&mut self) {
        self.blend = Blend::default();
    }

    pub fn is_blending(&self) -> bool {
        self.blend.is_running()
    }

    /// Whether a camera that it is blending has moved in this frame.
    pub fn has_moved(&self) -> bool {
        self.pace.has_moved
    }

    /// The cameras that have a part in the picture, the active one first.
    pub fn cameras(&self) -> impl Iterator<Item = CameraId> {
        self.active.into_iter().chain(self.mixed_in())
    }

    /// Whether a blend or a weight needs the camera's shots.
    pub fn mixes_in(&self, camera: CameraId) -> bool {
        self.mixed_in().any(|it| it == camera)
    }

    fn mixed_in(&self) -> impl Iterator<Item = CameraId> {
        self.blend.sources().chain(self.weights.cameras())
    }

    /// Whether the picture is anything but the active camera's own shot.
    pub fn is_busy(&self) -> bool {
        self.is_blending() || self.shake.is_active() || !self.weights.is_empty()
    }

    /// Takes the latest own shot of any camera.
    pub fn report(&mut self, camera: CameraId, own: S) {
        let is_active = self.active == Some(camera);
        match self.drawn.filter(|_| is_active) {
            Some(_) if self.arrival == Arrival::New => self.drawn = Some(own),
            Some(drawn)
                if self.arrival != Arrival::Earlier
                    && drawn.distance(own) > 2.0 * self.stride + own.usual_stride() + ROUNDING =>
            {
                self.blend.freeze(camera, drawn);
            }
            _ => {}
        }
        if self.is_blending() {
            let last = if is_active {
                self.latest.replace(own)
            } else {
                self.blend.shot_of(camera)
            };
            let moved = last.map_or(0.0, |last| last.distance(own));
            if moved > ROUNDING {
                let [before, after, _] = self.blended;
                let stride = before.zip(after).map_or(0.0, |(a, b)| a.distance(b));
                let is_first = !std::mem::replace(&mut self.pace.has_moved, true);
                self.pace.is_slight = (is_first || self.pace.is_slight) && moved < SLIGHT * stride;
            }
        }
        self.blend.report(camera, own);
        self.weights.report(camera, own);
    }

    /// For a camera that has cut, which a blend away from it must not follow.
    pub fn leave_behind(&mut self, camera: CameraId) {
        self.blend.freeze_as_drawn(camera);
    }

    /// What to show in place of the active camera's `own` shot, before any shake.
    pub fn compose(&mut self, own: S, level: &mut S::Level<'_>) -> S {
        let blended = self.blend.toward(own, level);
        self.blended[2] = Some(blended);
        self.weights.over(blended, level)
    }

    pub fn drawn(&self) -> Option<S> {
        self.drawn
    }

    /// Notes the active camera's own shot, as a frame is drawn.
    pub fn record(&mut self, shot: Option<S>) {
        let stride = (self.drawn.zip(shot)).map_or(0.0, |(last, shot)| last.distance(shot));
        self.still_frames = if stride > 0.0 {
            0
        } else {
            self.still_frames.saturating_add(1)
        };
        if stride > 0.0 || self.still_frames > FRAMES_TO_A_TICK {
            self.stride = stride;
        }
        (self.drawn, self.cover) = (shot, None);
        if self.is_blending() {
            self.blended = [self.blended[1], self.blended[2], None];
        }
        self.pace.end_frame();
        self.blend.end_frame();
        if !matches!(self.arrival, Arrival::Again(..MOVE_SHOWS)) {
            self.arrival = Arrival::Earlier;
        }
    }

    /// Carries on as before in a world that has been moved.
    pub fn shift(&mut self, by: DVec3) {
        self.drawn = self.drawn.map(|shot| shot.shifted(by));
        self.blend.shift(by);
        self.weights.shift(by);
    }

    pub fn advance(&mut self, shake: &shake::Settings, moment: FrameTime) {
        let seconds = moment.seconds;
        if let Arrival::Again(age) = &mut self.arrival {
            *age += seconds;
        }
        if !self.is_blending() {
            self.pace = Pace::default();
        }
        self.blend.advance(self.pace.advance(moment));
        self.weights.advance(seconds);
        self.shake.advance(shake, seconds);
    }
}

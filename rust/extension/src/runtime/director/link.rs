//! A camera's side of its viewport's director, the same in 2D and 3D.

use super::awaiting::announce_arrival;
use super::plain_cameras::PlainCameras;
use super::{DirectorSettings, Report, ViewportDirector};
use crate::convert::number_of;
use crate::read::curve::sample;
use crate::read::warnings::Warnings;
use crate::runtime::event::{Call, Event};
use crate::runtime::globals::{each, globals};
use followcam_core::director::shake::{Jolt, Shake};
use glam::DVec3;
use godot::classes::{Curve, Viewport};
use godot::prelude::*;
use std::rc::Rc;

pub struct DirectorLink<S: PlainCameras> {
    pub camera: Gd<Node>,
    /// `None` outside the tree.
    pub(super) director: Option<Rc<ViewportDirector<S>>>,
    pub settings: DirectorSettings,
    pub blend_curve: Option<Gd<Curve>>,
    /// Whether a frame has been drawn since the camera entered the tree.
    pub has_seen_a_frame: bool,
}

impl<S: PlainCameras> DirectorLink<S> {
    pub fn of(camera: Gd<Node>) -> Self {
        Self {
            camera,
            director: None,
            settings: DirectorSettings::default(),
            blend_curve: None,
            has_seen_a_frame: false,
        }
    }

    pub fn id(&self) -> InstanceId {
        self.camera.instance_id_unchecked()
    }

    pub fn join(&mut self, viewport: &Gd<Viewport>) {
        if !self.director.as_ref().is_some_and(|it| it.is_on(viewport)) {
            self.director = Some(ViewportDirector::of(viewport));
        }
    }

    pub fn leave(&mut self) {
        self.stop_reporting();
        (self.director, self.has_seen_a_frame) = (None, false);
    }

    /// Cuts short the blend to this camera, if there is one.
    pub fn finish_blend(&self) {
        self.director
            .iter()
            .for_each(|it| it.finish_blend(self.id()));
    }

    /// Whether a camera that has just entered the tree should be made current, because it took the
    /// view from another and has only been reparented.
    pub fn still_has_view(&self) -> bool {
        self.director.as_ref().is_some_and(|director| {
            let core = &director.state().core;
            let took_over = core.is_blending() || core.earlier().next().is_some();
            took_over && core.active() == Some(number_of(self.id())) && S::is_enabled(&self.camera)
        })
    }

    /// Call before making the camera current.
    pub fn activate(&mut self, seconds: f64, check: &mut Warnings) {
        if let Some(director) = &self.director {
            if !self.has_seen_a_frame {
                director.start_from_current(self.id());
            }
            let seconds = check.amount("activate(seconds)", seconds);
            let curve = sample(self.blend_curve.as_ref(), check);
            director.activate(&self.camera, seconds, curve);
        }
    }

    pub fn is_blended_from(&self) -> bool {
        let director = self.director.as_ref();
        director.is_some_and(|it| it.state().core.blends_from(number_of(self.id())))
    }

    /// Whether the camera's picture changes on each frame, steps or none.
    pub fn is_busy(&self) -> bool {
        let director = self.director.as_ref();
        director.is_some_and(|it| it.state().core.is_busy())
    }

    /// Moves the blend and the shake on before the frame ends, for scripts that read the camera.
    pub fn begin_frame(&self, current: &Node) {
        self.director.iter().for_each(|it| it.advance(current));
    }

    /// Takes the own shot of a camera that is not current, which a blend may still be using.
    pub fn report(&self, own: S::Shot) {
        if let Some(director) = &self.director {
            director.state().core.direct(number_of(self.id()), own);
        }
    }

    /// What the current camera should show in place of its `own` shot. `auto_shake` is how far full
    /// trauma throws it by default.
    pub fn direct(
        &mut self,
        own: S::Shot,
        is_following: bool,
        auto_shake: impl FnOnce() -> f64,
    ) -> (S::Shot, Jolt) {
        let Some(director) = &self.director else {
            return (own, Jolt::default());
        };
        let (state, camera) = (&mut *director.state(), self.id());
        let report = Report {
            camera,
            shot: own,
            is_following,
        };
        (state.report, state.settings) = (Some(report), self.settings);
        let shake = &state.core.shake;
        let jolt = match shake.is_active() {
            true => shake.jolt(&self.settings.shake, auto_shake(), globals().motion_scale()),
            false => Jolt::default(),
        };
        (state.core.direct(number_of(camera), own), jolt)
    }

    /// Call when the engine makes the camera's picture again.
    pub fn stop_reporting(&self) {
        if let Some(director) = &self.director {
            director
                .state()
                .report
                .take_if(|report| report.camera == self.id());
        }
    }

    pub fn deactivate(&mut self, seconds: f64, check: &mut Warnings) {
        let seconds = check.amount("deactivate(seconds)", seconds);
        let Some(director) = &self.director else {
            return announce_arrival(self.id());
        };
        if !director.deactivate(self.id(), seconds) {
            let advice = "has no earlier camera to go back to, so this one stays. Call it only on a \
                camera that has taken over from another, which is still in the tree.";
            check.report("deactivate()", advice);
        }
    }

    /// Adds to the view's shake, whichever camera has the view. A disabled camera that has never had it
    /// is another player's in an online game.
    pub fn shake(&self, add: impl FnOnce(&mut Shake)) {
        let is_disabled = !S::is_enabled(&self.camera);
        if let Some(director) = &self.director {
            let (core, own) = (&mut director.state().core, number_of(self.id()));
            if !is_disabled || core.active() == Some(own) || core.earlier().any(|it| it == own) {
                add(&mut core.shake);
            }
        }
    }

    /// Moves the director and the viewport's other cameras with the world. Returns false if another
    /// camera has just been told of this shift.
    pub fn shift_origin(&self, by: DVec3) -> bool {
        let is_new = |it: &&Rc<ViewportDirector<S>>| it.state().shift.note(self.id(), by);
        let Some(director) = self.director.as_ref().filter(is_new) else {
            return false;
        };
        director.state().core.shift(by);
        globals().level.recheck();
        let shifted = Call::FollowShift(director.viewport.instance_id_unchecked(), by);
        each(&globals().cameras, |(id, listener)| {
            if id != self.id() {
                listener(Event::Call(shifted));
            }
        });
        true
    }

    /// A viewport can show both a 2D and a 3D world, so the shift must be this director's own.
    pub fn has_shifted(&self, viewport: InstanceId, by: DVec3) -> bool {
        self.director.as_ref().is_some_and(|it| {
            it.viewport.instance_id_unchecked() == viewport && it.state().shift.is(by)
        })
    }
}

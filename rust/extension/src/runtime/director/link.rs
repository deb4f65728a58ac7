//! A camera's side of its viewport's director, the same in 2D and 3D.

use super::awaiting;
use super::first_view::Offer;
use super::member::{BoundsRef, Member};
use super::plain_cameras::PlainCameras;
use super::requests::Request;
use super::{DirectorSettings, ViewportDirector};
use crate::convert::number_of;
use crate::read::curve::sample;
use crate::read::warnings::Warnings;
use crate::runtime::event::{Call, Event};
use crate::runtime::globals::{each, globals};
use crate::runtime::signals::run_later;
use followcam_core::director::claims::Standing;
use followcam_core::director::shake::{Jolt, Shake};
use followcam_core::director::shot::CameraId;
use glam::DVec3;
use godot::classes::{Curve, Viewport};
use godot::prelude::*;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

pub struct DirectorLink<S: PlainCameras> {
    pub camera: Gd<Node>,
    /// `None` outside the tree.
    director: Option<Rc<ViewportDirector<S>>>,
    /// Kept while the camera is out of the tree, so that the claims are there when its level is back.
    former: Option<Rc<ViewportDirector<S>>>,
    member: Rc<RefCell<Member<S>>>,
    pub settings: DirectorSettings,
    pub blend_curve: Option<Gd<Curve>>,
    weight: f64,
    has_requests: bool,
}

impl<S: PlainCameras> DirectorLink<S> {
    pub fn of(camera: Gd<Node>) -> Self {
        Self {
            camera,
            director: None,
            former: None,
            member: Rc::default(),
            settings: DirectorSettings::default(),
            blend_curve: None,
            weight: 0.0,
            has_requests: false,
        }
    }

    pub fn id(&self) -> InstanceId {
        self.camera.instance_id_unchecked()
    }

    fn number(&self) -> CameraId {
        number_of(self.id())
    }

    pub fn member(&self) -> RefMut<'_, Member<S>> {
        self.member.borrow_mut()
    }

    pub fn join(&mut self, viewport: &Gd<Viewport>) {
        if self.director.as_ref().is_some_and(|it| it.is_on(viewport)) {
            return;
        }
        self.leave();
        let (id, camera) = (self.id(), self.number());
        let director = self.director.insert(ViewportDirector::of(viewport));
        self.former = None;
        let is_current = director.current() == Some(id);
        let state = &mut *director.state();
        state.members.insert(camera, self.member.clone());
        state.core.weights.set(camera, self.weight);
        state.has_news = true;
        // A Camera3D that was current as it left makes itself current again.
        match is_current.then(|| state.claims.contains(camera)) {
            Some(true) => state.engine.picked = Some(id),
            Some(false) => state.engine.newcomer = Some(id),
            None => {}
        }
    }

    pub fn leave(&mut self) {
        self.stop_reporting();
        self.member().has_seen_a_frame = false;
        if let Some(director) = self.director.take() {
            let state = &mut *director.state();
            state.members.remove(&self.number());
            state.needs_redraw |= self.weight > 0.0;
            state.core.weights.set(self.number(), 0.0);
            state.has_news = true;
            self.former = Some(director.clone());
        }
    }

    /// It is obeyed once the camera is no longer at work.
    pub fn request(&mut self, request: Request) {
        self.has_requests = true;
        (self.director.iter()).for_each(|it| it.state().requests.push_back(request));
    }

    /// The director, if it has requests to obey.
    pub fn take_requests(&mut self) -> Option<Rc<ViewportDirector<S>>> {
        std::mem::take(&mut self.has_requests).then(|| self.director.clone())?
    }

    pub fn offer(&self, offer: Offer) {
        if let Some(director) = &self.director {
            let mut state = director.state();
            state.offers.push(offer);
            state.has_news = true;
        }
    }

    /// A blend to a camera that has the same target cuts along with both.
    fn note_cut(&self, target: Option<u64>) {
        self.member().cut_in = Some(globals().frame());
        if let Some(director) = &self.director {
            let state = &mut *director.state();
            let active = state.core.active().filter(|it| *it != self.number());
            let target_of = |camera| state.member(camera)?.standing.target;
            if active.is_some_and(|it| target_of(it) != target) {
                state.core.leave_behind(self.number());
            }
        }
    }

    /// Until a cut is drawn the game may still move its player, so then nothing follows from this yet.
    pub fn publish(&self, standing: &Standing, is_cut: bool) {
        if is_cut {
            self.note_cut(standing.target);
        }
        let mut member = self.member();
        if member.standing == *standing {
            return;
        }
        let (old, is_here) = (&member.standing, member.has_seen_a_frame && !is_cut);
        let may_switch = (old.priority, old.handover) != (standing.priority, standing.handover);
        member.standing.copy_from(standing);
        drop(member);
        if let Some(director) = &self.director {
            let state = &mut *director.state();
            state.has_news = true;
            if is_here && state.claims.has_a_say(self.number()) {
                director.refresh(state);
                director.announce_visits(&state.claims);
                if may_switch {
                    let director = director.clone();
                    run_later(move || director.settle());
                }
            }
        }
    }

    /// `weight` is from 0 to 1. If the camera had no part in the picture, this returns the bounds of
    /// the one that has the view.
    pub fn set_weight(&mut self, weight: f64) -> Option<Option<BoundsRef>> {
        let is_changed = std::mem::replace(&mut self.weight, weight) != weight;
        let is_new = is_changed && !self.has_a_part();
        let state = &mut *self.director.as_ref().filter(|_| is_changed)?.state();
        state.core.weights.set(self.number(), weight);
        state.needs_redraw = true;
        is_new.then(|| state.member(state.core.active()?)?.bounds)
    }

    /// Whether it has a claim, or a part in the picture.
    pub fn has_a_part(&self) -> bool {
        self.director.as_ref().is_some_and(|director| {
            let (state, camera) = (director.state(), self.number());
            state.claims.has_a_say(camera) || state.core.cameras().any(|it| it == camera)
        })
    }

    /// Whether it has no part in the picture, and is one of so many that they are worth resting.
    pub fn is_in_a_crowd(&self) -> bool {
        const CROWD: usize = 16;
        self.director
            .as_ref()
            .is_some_and(|it| it.state().members.len() > CROWD)
            && !self.has_a_part()
    }

    /// For the blend to this camera, which has just been started.
    pub fn shape_blend(&self, check: &mut Warnings) {
        let curve = sample(self.blend_curve.as_ref(), check);
        (self.director.as_ref()).inspect(|it| it.state().core.shape_blend(curve));
    }

    pub fn is_shown(&self) -> bool {
        self.director
            .as_ref()
            .is_some_and(|it| it.state().core.active() == Some(self.number()))
    }

    /// Also true for the camera that has the view, in the moment after the engine has picked another.
    pub fn is_in_picture(&self) -> bool {
        self.director
            .as_ref()
            .is_some_and(|it| it.state().core.cameras().any(|it| it == self.number()))
    }

    /// Whether a blend or a weight needs its shots.
    pub fn is_mixed_in(&self) -> bool {
        let director = self.director.as_ref();
        director.is_some_and(|it| it.state().core.mixes_in(self.number()))
    }

    /// Whether the camera's picture changes on each frame, steps or none.
    pub fn is_busy(&self) -> bool {
        let director = self.director.as_ref();
        director.is_some_and(|it| it.state().core.is_busy())
    }

    /// The picture on screen, without its shake.
    pub fn steady_shot(&self) -> Option<S::Shot> {
        self.director.as_ref()?.state().steady
    }

    /// The camera that has the view, and its own shot in the last frame.
    pub fn drawn_shot(&self) -> Option<(CameraId, S::Shot)> {
        let core = &self.director.as_ref()?.state().core;
        core.active().zip(core.drawn())
    }

    pub fn is_blending(&self) -> bool {
        self.director
            .as_ref()
            .is_some_and(|it| it.state().core.is_blending())
    }

    /// Whether a blend or a weight has a part in the picture.
    pub fn is_mixed(&self) -> bool {
        self.director
            .as_ref()
            .is_some_and(|it| it.state().core.cameras().nth(1).is_some())
            || self.is_blending()
    }

    /// Ends the view's blend and shake.
    pub fn calm(&self) {
        if let Some(director) = &self.director {
            let state = &mut *director.state();
            state.core.finish_blend();
            (state.core.shake, state.asked) = (Shake::default(), None);
            awaiting::arrive(director.number());
        }
    }

    pub fn is_shaking(&self) -> bool {
        let director = self.director.as_ref();
        director.is_some_and(|it| it.state().core.shake.is_active())
    }

    /// Moves the blend and the shake on before the frame ends, for scripts that read the camera.
    pub fn begin_frame(&self, current: &Node) {
        self.director.iter().for_each(|it| it.advance(current));
    }

    /// Takes the own shot of a camera that is not current, which the picture may still be using.
    pub fn report(&self, own: S::Shot) {
        if let Some(director) = &self.director {
            director.state().core.report(self.number(), own);
        }
    }

    /// What the current camera should show in place of its `own` shot. `auto_shake` is how far full
    /// trauma throws it by default.
    pub fn direct(&mut self, own: S::Shot, auto_shake: impl FnOnce() -> f64) -> (S::Shot, Jolt) {
        let Some(director) = &self.director else {
            return (own, Jolt::default());
        };
        let mut state = director.state();
        (state.report, state.settings) = (Some((self.id(), own)), self.settings);
        drop(state);
        director.compose(self.id(), own, auto_shake)
    }

    /// Call when the engine makes the camera's picture again.
    pub fn stop_reporting(&self) {
        if let Some(director) = &self.director {
            (director.state().report).take_if(|(camera, _)| *camera == self.id());
        }
    }

    /// Adds to the view's shake, whichever camera has the view. A disabled camera that has never had it
    /// is another player's in an online game.
    pub fn shake(&self, add: impl FnOnce(&mut Shake)) {
        let is_enabled = S::is_enabled(&self.camera);
        if let Some(director) = &self.director {
            let state = &mut *director.state();
            if is_enabled || state.claims.contains(self.number()) {
                add(&mut state.core.shake);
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

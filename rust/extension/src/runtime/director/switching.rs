//! Gives the view to the camera that the claims name.

use super::member::BoundsRef;
use super::plain_cameras::PlainCameras;
use super::{State, ViewportDirector, awaiting};
use crate::convert::{node_numbered, number_of};
use crate::runtime::event::{Call, Event, Update};
use crate::runtime::globals::globals;
use crate::runtime::main_loop;
use followcam_core::director::shot::CameraId;
use godot::prelude::*;

/// The game's code may answer each switch with another.
const MOST_REQUESTS: usize = 16;

/// What a camera is told as it gets the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// It had a part in the picture already.
    pub was_seen: bool,
    /// It takes the view from another camera.
    pub is_new: bool,
    pub has_blend: bool,
    /// Those of the camera that it takes over from. `None` for a camera that is gone back to.
    pub bounds: Option<Option<BoundsRef>>,
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// Obeys the requests, and works out afresh who has the view. Call it when no camera is at work.
    pub fn settle(&self) {
        if !self.viewport.is_instance_valid() || self.is_settling.replace(true) {
            return;
        }
        let _unwind = Settling(self);
        self.follow_engine();
        let next = || self.state().requests.pop_front();
        for request in std::iter::from_fn(next).take(MOST_REQUESTS) {
            self.obey(request);
        }
        self.decide(None, None);
        // Nothing else would draw the blend's first picture.
        if main_loop::is_frame_over() {
            self.redraw_if_needed();
        }
    }

    /// `activated` blends even if it has the view already. `newly_claimed` had no claim until now.
    pub(super) fn decide(&self, activated: Option<CameraId>, newly_claimed: Option<CameraId>) {
        let mut state = self.state();
        self.refresh(&mut state);
        let Some(next) = state.claims.answer() else {
            if self.current().is_none() && state.core.active().is_some() {
                state.answer = None;
                drop(state);
                self.start_blend(None, 0.0);
            }
            return;
        };
        let (last, shown, frame) = (state.answer.replace(next), next.shown(), globals().frame());
        let Some(camera) = node_numbered::<Node>(shown) else {
            return;
        };
        if state.core.active() == Some(shown) && activated != Some(shown) {
            drop(state);
            if self.current() != Some(camera.instance_id()) {
                self.make_current(camera, None);
            }
            return;
        }
        let has_cut = state
            .member(next.holder)
            .is_some_and(|it| it.cut_in == Some(frame));
        let seconds = match (state.asked, last) {
            (Some((asked_in, seconds)), _) if asked_in == frame => seconds,
            (_, Some(last)) if !has_cut => state.claims.seconds_between(last, next),
            _ => 0.0,
        };
        let takes_over = newly_claimed == Some(shown) || next.handover.is_some();
        let bounds = takes_over.then(|| state.bounds_before(next.holder, shown));
        drop(state);
        self.switch_to(camera, seconds, bounds);
    }

    fn switch_to(&self, camera: Gd<Node>, seconds: f64, bounds: Option<Option<BoundsRef>>) {
        let (id, number) = (camera.instance_id(), number_of(camera.instance_id()));
        let is_spawned = (self.state().member(number)).is_some_and(|it| !it.has_seen_a_frame);
        if seconds > 0.0 && is_spawned {
            self.start_from_current(id);
        }
        let mut state = self.state();
        let active = state.core.active();
        let was_seen = state.core.cameras().any(|it| it == number);
        let starts_level = is_spawned && state.claims.level_camera() == Some(number);
        state.outlasts_pause = !camera.can_process();
        drop(state);
        self.start_blend(Some(number), seconds);
        self.watch_engine(camera.clone());
        let arrival = Arrival {
            was_seen,
            is_new: !starts_level && active.is_some_and(|it| it != number),
            has_blend: self.state().core.is_blending(),
            bounds,
        };
        // The level's first camera is current already, and has nothing to take over.
        if active.is_some() || self.current() != Some(id) {
            self.make_current(camera, Some(arrival));
        }
    }

    fn make_current(&self, camera: Gd<Node>, arrival: Option<Arrival>) {
        let id = camera.instance_id();
        crate::tape::note_switch();
        if !globals().tell(id, Event::Call(Call::TakeView(arrival))) && self.current() != Some(id) {
            S::make_current(camera);
        }
        let current = self.current();
        self.state().engine.seen = current;
    }

    /// A blend in a level that has not been drawn yet starts from what the current camera would draw,
    /// and not at all if that is `incoming`.
    fn start_from_current(&self, incoming: InstanceId) {
        let current = self.current();
        if current == Some(incoming) {
            return self.state().core.record(None);
        }
        let is_drawn = self
            .state()
            .core
            .active()
            .is_some_and(|it| node_numbered::<Node>(it).is_some());
        if let Some(current) = current.filter(|_| !is_drawn) {
            globals().tell(current, Event::Update(Update::Deferred));
            self.start_blend(Some(number_of(current)), 0.0);
            let shot = self.own_shot(Some(current));
            self.state().core.record(shot);
        }
    }

    fn start_blend(&self, camera: Option<CameraId>, seconds: f64) {
        (self.plain.borrow_mut()).give_back(&mut self.viewport.clone());
        let state = &mut *self.state();
        let outgoing = state.core.active().filter(|it| Some(*it) != camera);
        state
            .watched
            .retain(|(it, _)| Some(*it) != outgoing && Some(*it) != camera);
        if let Some(outgoing) = outgoing {
            let drawn = state.core.drawn();
            state.watch(outgoing, drawn);
        }
        if state.core.cover.is_some() && seconds > 0.0 {
            state.cover_seconds = Some(seconds);
        }
        state.core.activate(camera, seconds);
        (state.settings.ignores_pause, state.needs_redraw) = (false, true);
        awaiting::interrupt(self.number());
    }
}

impl<S: PlainCameras> State<S> {
    /// Keeps a camera that reports no shots live in the picture. It was last `drawn` so, if ever.
    pub(super) fn watch(&mut self, camera: CameraId, drawn: Option<S::Shot>) {
        let reports = self.member(camera).is_some_and(|it| it.is_following);
        let is_watched = self.watched.iter().any(|(it, _)| *it == camera);
        if let Some(node) = (!reports && !is_watched)
            .then(|| node_numbered(camera))
            .flatten()
        {
            self.watched.push((camera, S::watch(node, drawn)));
        }
    }

    /// A zone's camera takes over from the `holder`, and any other from the one on screen.
    fn bounds_before(&self, holder: CameraId, shown: CameraId) -> Option<BoundsRef> {
        let before = Some(holder)
            .filter(|it| *it != shown)
            .or(self.core.active())?;
        self.member(before)?.bounds
    }
}

struct Settling<'a, S: PlainCameras>(&'a ViewportDirector<S>);

impl<S: PlainCameras> Drop for Settling<'_, S> {
    fn drop(&mut self) {
        self.0.is_settling.set(false);
    }
}

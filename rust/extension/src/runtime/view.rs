//! One viewport's director, kept in step with the engine. It is no node, and users never see it.

use super::awaiting::{self, BLEND_FINISHED};
use super::event::{Call, Event, Turn};
use super::globals::{AnyView, globals};
use super::main_loop::{self, real_frame_seconds};
use super::signals::{emit_later, run_later};
use super::space::{IdleShot, Space};
use crate::convert::{node_numbered, number_of};
use followcam_core::director::curve::Curve;
use followcam_core::director::shake::{self, Shake};
use followcam_core::director::shot::{CameraId, Shot};
use followcam_core::director::{Director, tremor};
use godot::classes::Viewport;
use godot::prelude::*;
use std::any::Any;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

/// The current camera's say in how the blend and the shake run. A plain camera keeps the last one's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub shake: shake::Settings,
    pub ignore_time_scale: bool,
}

/// The current camera's own shot.
#[derive(Clone, Copy, Debug)]
pub struct Report<S> {
    pub camera: InstanceId,
    pub shot: S,
    /// It follows, so it will go on reporting once it is no longer current.
    pub is_following: bool,
}

pub struct View<S: Space> {
    viewport: Gd<Viewport>,
    state: RefCell<State<S>>,
    space: RefCell<S>,
}

pub struct State<S: Space> {
    pub director: Director<S::Shot>,
    pub pace: Pace,
    pub report: Option<Report<S::Shot>>,
    /// A game that switches cameras while paused wants to see it, and may be awaiting the end.
    outlasts_pause: bool,
    /// The pause is the current camera's own, which holds nothing up.
    pub is_paused_by_camera: bool,
    /// The cameras that emit `blend_finished` when this blend is over.
    callers: Vec<InstanceId>,
    /// The cameras in the blend that report no shots.
    watched: Vec<(CameraId, IdleShot<S::Shot>)>,
    /// The camera that has handed the view to a zone's, and will take it back.
    pub lender: Option<InstanceId>,
    /// The camera that is about to take the view from a zone's, which the engine started the level with.
    pub claimant: Option<InstanceId>,
    /// The last shift of the world: its frame, its size, and the cameras that have reported it.
    pub shift: Option<(u64, Vector3, Vec<InstanceId>)>,
    advanced_in: Option<u64>,
    /// The director has changed the picture since it was last drawn.
    needs_redraw: bool,
}

impl<S: Space> View<S> {
    /// Made when first needed.
    pub fn of(viewport: &Gd<Viewport>) -> Rc<Self> {
        let mut views = globals().views.borrow_mut();
        let known = views.iter().find_map(|view| {
            let view = (view.clone() as Rc<dyn Any>).downcast::<Self>().ok()?;
            view.is_on(viewport).then_some(view)
        });
        known.unwrap_or_else(|| {
            let (state, space) = Default::default();
            let view = Rc::new(Self {
                viewport: viewport.clone(),
                state,
                space,
            });
            views.push(view.clone());
            main_loop::request_frame_end();
            view
        })
    }

    pub fn is_on(&self, viewport: &Gd<Viewport>) -> bool {
        self.viewport.instance_id_unchecked() == viewport.instance_id_unchecked()
    }

    /// Never hold this across a call that can reach a camera.
    pub fn state(&self) -> RefMut<'_, State<S>> {
        self.state.borrow_mut()
    }

    pub fn viewport_id(&self) -> InstanceId {
        self.viewport.instance_id_unchecked()
    }

    pub fn current(&self) -> Option<Gd<Node>> {
        self.viewport
            .is_instance_valid()
            .then(|| S::current_camera(&self.viewport))?
    }

    /// For a blend in a level that has not been drawn yet: it starts from what the current camera
    /// would draw, and not at all if that is `incoming`.
    pub fn start_from_current(&self, incoming: InstanceId) {
        let current = self.current().map(|camera| camera.instance_id());
        if current == Some(incoming) {
            return self.state().director.record(None);
        }
        current.inspect(|id| _ = globals().tell(*id, Event::Turn(Turn::Settle)));
        self.follow_engine(current);
        let shot = self.own_shot(current);
        self.state().director.record(shot);
    }

    /// Call before making `camera` current.
    pub fn activate(&self, camera: &Gd<Node>, seconds: f64, curve: Curve) {
        let (id, current) = (camera.instance_id(), self.current());
        self.give_back();
        let state = &mut *self.state();
        let director = &mut state.director;
        let reports = |number| {
            state
                .report
                .is_some_and(|it| it.is_following && number_of(it.camera) == number)
        };
        if let Some(outgoing) = director
            .active()
            .filter(|it| !reports(*it) && *it != number_of(id))
            && let Some((node, drawn)) = node_numbered(outgoing).zip(director.drawn())
        {
            state.watched.retain(|(number, _)| *number != outgoing);
            state.watched.push((outgoing, S::watch(node, drawn)));
        }
        state.watched.retain(|(number, _)| *number != number_of(id));
        director.forget(|number| node_numbered::<Node>(number).is_none());
        director.activate(Some(number_of(id)), seconds, curve);
        // The game may have made another current in this very frame.
        current.inspect(|current| director.remember(number_of(current.instance_id())));
        (state.outlasts_pause, state.needs_redraw) = (!camera.can_process(), true);
        self.release_callers(state);
        state.add_caller(camera.instance_id());
    }

    /// `activate` for any camera that could be current here, Followcam's or not.
    pub fn switch_to(&self, camera: &Gd<Node>, seconds: f64) {
        let is_here = self.viewport.is_instance_valid() && S::is_on(camera, &self.viewport);
        if is_here && !globals().tell(camera.instance_id(), Event::Call(Call::Activate(seconds))) {
            self.activate(camera, seconds, Curve::default());
            S::make_current(camera.clone());
        }
    }

    /// Returns false if `camera` is current, and there is none to go back to.
    pub fn deactivate(&self, camera: InstanceId, seconds: f64) -> bool {
        let is_current = self
            .current()
            .is_some_and(|current| current.instance_id() == camera);
        let can_return =
            |node: &Gd<Node>| !node.is_queued_for_deletion() && S::is_on(node, &self.viewport);
        let mut earlier = None;
        if is_current {
            self.follow_engine(Some(camera));
            earlier = self
                .state()
                .director
                .earlier()
                .filter_map(node_numbered)
                .find(can_return);
        }
        earlier
            .as_ref()
            .inspect(|earlier| self.switch_to(earlier, seconds));
        let mut state = self.state();
        state.director.forget(|number| number == number_of(camera));
        match earlier {
            Some(_) => state.add_caller(camera),
            None if state.callers.contains(&camera) => {}
            None => announce_arrival(camera),
        }
        earlier.is_some() || !is_current
    }

    /// Cuts short the blend to `camera`, if there is one.
    pub fn finish_blend(&self, camera: InstanceId) {
        let mut state = self.state();
        if state.director.active() == Some(number_of(camera)) {
            state.director.finish_blend();
            state.callers.drain(..).for_each(announce_arrival);
        }
    }

    /// Moves the blend and the shake on, the first time that it is called in a frame.
    pub fn advance(&self, current: &Node) {
        let state = &mut *self.state();
        let frame = Some(globals().frame());
        let outlasts_pause =
            state.is_paused_by_camera || state.outlasts_pause && state.director.is_blending();
        if !state.director.is_busy()
            || std::mem::replace(&mut state.advanced_in, frame) == frame
            || !(outlasts_pause || current.can_process())
        {
            return;
        }
        let seconds = match state.pace.ignore_time_scale {
            true => real_frame_seconds(),
            false => current.get_process_delta_time(),
        };
        let seconds = if seconds.is_finite() {
            seconds.max(0.0)
        } else {
            0.0
        };
        state.director.advance(&state.pace.shake, seconds);
        state.needs_redraw = true;
        if !state.director.is_blending() {
            state.callers.drain(..).for_each(announce_arrival);
        }
    }

    /// The game, or the engine, can make a camera current without the director.
    pub fn follow_engine(&self, current: Option<InstanceId>) {
        if self.state().director.active() != current.map(number_of) {
            self.give_back();
            let state = &mut *self.state();
            state
                .director
                .forget(|number| node_numbered::<Node>(number).is_none());
            state
                .director
                .activate(current.map(number_of), 0.0, Curve::default());
            state.needs_redraw = state.director.is_busy();
            self.release_callers(state);
        }
    }

    /// Later, so that it also covers an `await` on the game's next line.
    fn release_callers(&self, state: &mut State<S>) {
        for caller in state.callers.drain(..) {
            let viewport = self.viewport.clone();
            run_later(move || {
                let is_blending_again = viewport.is_instance_valid()
                    && Self::of(&viewport).state().callers.contains(&caller);
                if let Ok(mut camera) = Gd::<Node>::try_from_instance_id(caller)
                    && !is_blending_again
                {
                    awaiting::release(&mut camera);
                }
            });
        }
    }

    fn give_back(&self) {
        if self.viewport.is_instance_valid() {
            self.space
                .borrow_mut()
                .give_back(&mut self.viewport.clone());
        }
    }

    fn own_shot(&self, current: Option<InstanceId>) -> Option<S::Shot> {
        let mut state = self.state();
        state
            .report
            .take_if(|report| Some(report.camera) != current);
        let reported = state.report.map(|report| report.shot);
        reported.or_else(|| self.space.borrow_mut().own_shot(&self.viewport))
    }

    fn feel_tremors(&self, current: InstanceId) {
        let tremors = globals().tremors.borrow();
        if !tremors.is_empty()
            && let Some((shot, world)) = self.own_shot(Some(current)).zip(S::world(&self.viewport))
        {
            let state = &mut *self.state();
            let shown = state.director.direct(number_of(current), shot);
            let nearby = tremors
                .iter()
                .copied()
                .filter(|tremor| tremor.world == world);
            tremor::feel(
                &mut state.director.shake,
                |to| shown.distance_to(to),
                nearby,
            );
            state.needs_redraw |= state.director.shake.is_active();
        }
    }

    fn redraw(&self, current: InstanceId) {
        {
            let State {
                director, watched, ..
            } = &mut *self.state();
            watched.retain(|(camera, _)| director.blends_from(*camera));
            for (camera, shot) in watched {
                shot(&self.viewport).map(|shot| director.direct(*camera, shot));
            }
        }
        if globals().tell(current, Event::Turn(Turn::Redraw)) {
            return;
        }
        let picture = self.own_shot(Some(current)).and_then(|own| {
            let State { director, pace, .. } = &mut *self.state();
            let distance = S::shake_distance(&self.viewport, own);
            let jolt = director
                .shake
                .jolt(&pace.shake, distance, globals().motion_scale());
            director
                .is_busy()
                .then(|| (director.direct(number_of(current), own), jolt))
        });
        let (mut space, viewport) = (self.space.borrow_mut(), &mut self.viewport.clone());
        match picture {
            Some((shot, jolt)) => space.show(viewport, shot, jolt),
            None => space.give_back(viewport),
        }
    }
}

impl<S: Space> Default for State<S> {
    fn default() -> Self {
        Self {
            director: Director::default(),
            pace: Pace::default(),
            report: None,
            outlasts_pause: false,
            is_paused_by_camera: false,
            callers: Vec::new(),
            watched: Vec::new(),
            lender: None,
            claimant: None,
            shift: None,
            advanced_in: None,
            needs_redraw: false,
        }
    }
}

impl<S: Space> State<S> {
    fn add_caller(&mut self, camera: InstanceId) {
        match self.director.is_blending() {
            true => self.callers.push(camera),
            false => announce_arrival(camera),
        }
    }
}

/// A plain camera has no such signal.
fn announce_arrival(camera: InstanceId) {
    let camera = Gd::<Node>::try_from_instance_id(camera).ok();
    if let Some(mut camera) = camera.filter(|camera| camera.has_signal(BLEND_FINISHED)) {
        emit_later(&mut camera, BLEND_FINISHED, None);
    }
}

impl<S: Space> AnyView for View<S> {
    fn end_frame(&self) {
        if !self.viewport.is_instance_valid() {
            return;
        }
        let current = S::current_camera(&self.viewport);
        self.follow_engine(current.as_ref().map(Gd::instance_id_unchecked));
        let Some(current) = current else {
            self.state().director.shake = Shake::default();
            return;
        };
        if self.state().director.is_busy() {
            self.advance(&current);
        }
        self.feel_tremors(current.instance_id_unchecked());
        let mut state = self.state();
        let needs_redraw = std::mem::take(&mut state.needs_redraw) || state.director.is_busy();
        drop(state);
        if needs_redraw {
            self.redraw(current.instance_id_unchecked());
        }
    }

    fn record_frame(&self) {
        let active = self.state().director.active();
        let current = active.and_then(|number| InstanceId::try_from_i64(number.cast_signed()));
        let shot = self
            .viewport
            .is_instance_valid()
            .then(|| self.own_shot(current));
        self.state().director.record(shot.flatten());
    }

    fn is_busy(&self) -> bool {
        self.viewport.is_instance_valid() && self.state().director.is_busy()
    }
}

//! Which camera has the view.

use super::ViewportDirector;
use super::awaiting::{self, announce_arrival};
use super::plain_cameras::PlainCameras;
use crate::convert::{node_numbered, number_of};
use crate::runtime::event::{Call, Event, Update};
use crate::runtime::globals::globals;
use crate::runtime::signals::run_later;
use followcam_core::director::curve::Curve;
use godot::prelude::*;

impl<S: PlainCameras> ViewportDirector<S> {
    /// For a blend in a level that has not been drawn yet: it starts from what the current camera
    /// would draw, and not at all if that is `incoming`.
    pub fn start_from_current(&self, incoming: InstanceId) {
        let current = self.current();
        if current == Some(incoming) {
            return self.state().core.record(None);
        }
        current.inspect(|id| _ = globals().tell(*id, Event::Update(Update::Deferred)));
        self.follow_engine(current);
        let shot = self.own_shot(current);
        self.state().core.record(shot);
    }

    /// Call before making `camera` current.
    pub fn activate(&self, camera: &Gd<Node>, seconds: f64, curve: Curve) {
        let (id, current) = (camera.instance_id(), self.current());
        self.give_back();
        let state = &mut *self.state();
        let core = &mut state.core;
        let reports = |number| {
            state
                .report
                .is_some_and(|it| it.is_following && number_of(it.camera) == number)
        };
        if let Some(outgoing) = core
            .active()
            .filter(|it| !reports(*it) && *it != number_of(id))
            && let Some((node, drawn)) = node_numbered(outgoing).zip(core.drawn())
        {
            state.watched.retain(|(number, _)| *number != outgoing);
            state.watched.push((outgoing, S::watch(node, drawn)));
        }
        state.watched.retain(|(number, _)| *number != number_of(id));
        core.forget(|number| node_numbered::<Node>(number).is_none());
        core.activate(Some(number_of(id)), seconds, curve);
        // The game may have made another current in this very frame.
        current.inspect(|current| core.remember(number_of(*current)));
        (state.outlasts_pause, state.needs_redraw) = (!camera.can_process(), true);
        self.release(state.callers.take());
        state.callers.add(id, core.is_blending());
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
        let is_current = self.current() == Some(camera);
        let can_return =
            |node: &Gd<Node>| !node.is_queued_for_deletion() && S::is_on(node, &self.viewport);
        let mut earlier = None;
        if is_current {
            self.follow_engine(Some(camera));
            let state = self.state();
            earlier = state
                .core
                .earlier()
                .filter_map(node_numbered)
                .find(can_return);
        }
        earlier
            .as_ref()
            .inspect(|earlier| self.switch_to(earlier, seconds));
        let state = &mut *self.state();
        state.core.forget(|number| number == number_of(camera));
        match earlier {
            Some(_) => state.callers.add(camera, state.core.is_blending()),
            None if state.callers.contains(camera) => {}
            None => announce_arrival(camera),
        }
        earlier.is_some() || !is_current
    }

    /// Cuts short the blend to `camera`, if there is one.
    pub fn finish_blend(&self, camera: InstanceId) {
        let mut state = self.state();
        if state.core.active() == Some(number_of(camera)) {
            state.core.finish_blend();
            state.callers.arrive();
        }
    }

    /// The game, or the engine, can make a camera current without the director.
    pub fn follow_engine(&self, current: Option<InstanceId>) {
        if self.state().core.active() != current.map(number_of) {
            self.give_back();
            let state = &mut *self.state();
            let core = &mut state.core;
            core.forget(|number| node_numbered::<Node>(number).is_none());
            core.activate(current.map(number_of), 0.0, Curve::default());
            state.needs_redraw = core.is_busy();
            self.release(state.callers.take());
        }
    }

    /// Later, so that it also covers an `await` on the game's next line.
    fn release(&self, callers: Vec<InstanceId>) {
        for caller in callers {
            let viewport = self.viewport.clone();
            run_later(move || {
                let is_blending_again = viewport.is_instance_valid()
                    && Self::of(&viewport).state().callers.contains(caller);
                if let Ok(mut camera) = Gd::<Node>::try_from_instance_id(caller)
                    && !is_blending_again
                {
                    awaiting::release(&mut camera);
                }
            });
        }
    }

    /// For a change of camera.
    fn give_back(&self) {
        self.state().settings.ignores_pause = false;
        if self.viewport.is_instance_valid() {
            self.plain
                .borrow_mut()
                .give_back(&mut self.viewport.clone());
        }
    }
}

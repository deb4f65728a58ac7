//! What a director does once a frame: it moves the blend and the shake on, and has them drawn.

use super::plain_cameras::PlainCameras;
use super::{State, ViewportDirector};
use crate::convert::{id_numbered, number_of};
use crate::runtime::event::{Event, Update};
use crate::runtime::globals::{AnyDirector, globals};
use crate::runtime::main_loop::real_frame_seconds;
use followcam_core::director::shake::Shake;
use followcam_core::director::shot::Shot;
use followcam_core::director::tremor;
use godot::prelude::*;

impl<S: PlainCameras> AnyDirector for ViewportDirector<S> {
    fn end_frame(&self) {
        if !self.viewport.is_instance_valid() {
            return;
        }
        let current = S::current_camera(&self.viewport);
        self.follow_engine(current);
        let Some(current) = current else {
            self.state().core.shake = Shake::default();
            return;
        };
        if self.state().core.is_busy()
            && let Ok(camera) = Gd::<Node>::try_from_instance_id(current)
        {
            self.advance(&camera);
        }
        self.feel_tremors(current);
        let mut state = self.state();
        let needs_redraw = std::mem::take(&mut state.needs_redraw) || state.core.is_busy();
        drop(state);
        if needs_redraw {
            self.redraw(current);
        }
    }

    fn record_frame(&self) {
        let current = self.state().core.active().and_then(id_numbered);
        let shot = self.own_shot(current);
        self.state().core.record(shot);
    }

    fn is_busy(&self) -> bool {
        self.viewport.is_instance_valid() && self.state().core.is_busy()
    }
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// Moves the blend and the shake on, the first time that it is called in a frame.
    pub fn advance(&self, current: &Node) {
        let state = &mut *self.state();
        let frame = Some(globals().frame());
        let outlasts_pause =
            state.settings.ignores_pause || state.outlasts_pause && state.core.is_blending();
        if !state.core.is_busy()
            || std::mem::replace(&mut state.advanced_in, frame) == frame
            || !(outlasts_pause || current.can_process())
        {
            return;
        }
        let seconds = match state.settings.ignore_time_scale {
            true => real_frame_seconds(),
            false => current.get_process_delta_time(),
        };
        let seconds = if seconds.is_finite() {
            seconds.max(0.0)
        } else {
            0.0
        };
        state.core.advance(&state.settings.shake, seconds);
        state.needs_redraw = true;
        if !state.core.is_blending() {
            state.callers.arrive();
        }
    }

    fn feel_tremors(&self, current: InstanceId) {
        let tremors = globals().tremors.borrow();
        if !tremors.is_empty()
            && let Some((shot, world)) = self.own_shot(Some(current)).zip(S::world(&self.viewport))
        {
            let state = &mut *self.state();
            let shown = state.core.direct(number_of(current), shot);
            let nearby = tremors
                .iter()
                .copied()
                .filter(|tremor| tremor.world == world);
            let radius = S::tremor_radius(&self.viewport, shown);
            tremor::feel(
                &mut state.core.shake,
                radius,
                |to| shown.distance_to(to),
                nearby,
            );
            state.needs_redraw |= state.core.shake.is_active();
        }
    }

    fn redraw(&self, current: InstanceId) {
        {
            let State { core, watched, .. } = &mut *self.state();
            watched.retain(|(camera, _)| core.blends_from(*camera));
            for (camera, shot) in watched {
                shot(&self.viewport).map(|shot| core.direct(*camera, shot));
            }
        }
        if globals().tell(current, Event::Update(Update::Redraw)) {
            return;
        }
        let picture = self.own_shot(Some(current)).and_then(|own| {
            let State { core, settings, .. } = &mut *self.state();
            let distance = S::shake_distance(&self.viewport, own);
            let jolt = core
                .shake
                .jolt(&settings.shake, distance, globals().motion_scale());
            core.is_busy()
                .then(|| (core.direct(number_of(current), own), jolt))
        });
        let (mut plain, viewport) = (self.plain.borrow_mut(), &mut self.viewport.clone());
        match picture {
            Some((shot, jolt)) => plain.show(viewport, shot, jolt),
            None => plain.give_back(viewport),
        }
    }
}

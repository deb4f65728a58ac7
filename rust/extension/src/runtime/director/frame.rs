//! What a director does once a frame: it moves the blend and the shake on, and has them drawn.

use super::plain_cameras::{BlendWalls, PlainCameras};
use super::{State, ViewportDirector, awaiting};
use crate::convert::{id_numbered, node_numbered, number_of};
use crate::runtime::director::tremors::Rumble;
use crate::runtime::event::{Event, Update};
use crate::runtime::globals::{AnyDirector, globals};
use crate::runtime::main_loop::{real_frame_seconds, real_tick_seconds};
use crate::runtime::main_loop::{tick_seconds, tree_interpolates};
use crate::tape::clock;
use followcam_core::director::shake::{Jolt, Shake};
use followcam_core::director::shot::Shot;
use followcam_core::director::tremor;
use followcam_core::geometry::catalog::flattened_box;
use followcam_core::timing::pace::FrameTime;
use glam::DVec3;
use godot::classes::Viewport;
use godot::prelude::*;

impl<S: PlainCameras> AnyDirector for ViewportDirector<S> {
    fn end_frame(&self) {
        if !self.viewport.is_instance_valid() {
            return awaiting::interrupt(self.number());
        }
        // To ask the camera that drew the last picture costs less than to ask the viewport.
        let last = self.state().report.as_ref().map(|(camera, _)| *camera);
        let mut current = last
            .filter(|it| self.plain.borrow_mut().is_current(*it))
            .or_else(|| S::current_camera(&self.viewport));
        if self.is_in_doubt(current) {
            self.follow_engine();
            let offers = std::mem::take(&mut self.state().offers);
            offers.into_iter().for_each(|offer| self.consider(offer));
            self.settle();
            self.announce_visits(&self.state().claims);
            self.announce_view();
            current = self.current();
        }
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
        self.redraw_if_needed();
    }

    fn record_frame(&self) {
        let current = self.state().core.active().and_then(id_numbered);
        let shot = self.own_shot(current);
        let state = &mut *self.state();
        state.core.record(shot);
        state.claims.end_frame();
        state.engine.newcomer = None;
        if !state.core.is_busy() {
            state.steady = shot;
        }
    }

    fn is_busy(&self) -> bool {
        self.viewport.is_instance_valid() && self.state().core.is_busy()
    }
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// False in the usual frame, in which a level's only claim still has the view.
    fn is_in_doubt(&self, current: Option<InstanceId>) -> bool {
        let mut state = self.state();
        let active = state.core.active();
        std::mem::take(&mut state.has_news)
            || !(state.claims.is_settled() && state.requests.is_empty())
            || active != current.map(number_of)
            || active != state.announced
    }

    /// What `camera` should show in place of its `own` shot, if it is current. `auto_shake` is how far
    /// full trauma throws it by default.
    pub(super) fn compose(
        &self,
        camera: InstanceId,
        own: S::Shot,
        auto_shake: impl FnOnce() -> f64,
    ) -> (S::Shot, Jolt) {
        let state = &mut *self.state();
        state.core.report(number_of(camera), own);
        if !state.core.is_busy() {
            return (own, Jolt::default());
        }
        let jolt =
            (state.core.shake).jolt(&state.settings.shake, auto_shake(), globals().shake_scale());
        if state.core.active() != Some(number_of(camera)) {
            return (own, jolt);
        }
        let members = state.core.cameras().filter_map(|it| state.member(it));
        let walls = members.fold(Default::default(), |all, it| S::Walls::join(all, &it.walls));
        self.walls
            .borrow_mut()
            .with(&self.viewport, &walls, |level| {
                let shot = *state.steady.insert(state.core.compose(own, level));
                (shot, shot.fit_jolt(jolt, level))
            })
    }

    /// Moves the blend and the shake on, the first time that it is called in a frame.
    pub fn advance(&self, current: &Node) {
        let state = &mut *self.state();
        let frame = Some(globals().frame());
        let outlasts_pause =
            state.settings.ignores_pause || state.outlasts_pause && state.core.is_blending();
        if !state.core.is_busy() {
            return state.was_running = false;
        }
        if std::mem::replace(&mut state.advanced_in, frame) == frame {
            return;
        }
        let is_running = outlasts_pause || current.can_process();
        // As a pause starts, the cameras catch up with the last tick. If the blend stood still meanwhile,
        // they could take the view back.
        let was_running = std::mem::replace(&mut state.was_running, is_running);
        if !(is_running || was_running && state.core.has_moved()) {
            return;
        }
        let lengths = match state.settings.ignore_time_scale {
            true => [real_frame_seconds(), real_tick_seconds()],
            false => [clock::frame_seconds(current), tick_seconds(current)],
        };
        let [seconds, tick] = lengths.map(|it| if it.is_finite() { it.max(0.0) } else { 0.0 });
        // A camera that runs in a pause steps in every frame.
        let moves_in_ticks = !tree_interpolates(current) && !state.settings.ignores_pause;
        let since_tick = tick * clock::fraction() * f64::from(moves_in_ticks);
        state.core.advance(
            &state.settings.shake,
            FrameTime {
                seconds,
                since_tick,
            },
        );
        state.needs_redraw = true;
        if !state.core.is_blending() {
            awaiting::arrive(self.number());
        }
    }

    fn feel_tremors(&self, current: InstanceId) {
        let (tremors, rumbles) = (globals().tremors.borrow(), globals().rumbles.borrow());
        if !(tremors.is_empty() && rumbles.is_empty())
            && let Some((shot, world)) = self.own_shot(Some(current)).zip(S::world(&self.viewport))
        {
            let state = &mut *self.state();
            let shown = state
                .steady
                .filter(|_| state.core.is_busy())
                .unwrap_or(shot);
            let nearby = tremors
                .iter()
                .copied()
                .filter(|tremor| tremor.world == world);
            let radius = S::tremor_radius(&self.viewport, shown);
            let (centre, reach) = S::extent(shown);
            let area = flattened_box(centre, DVec3::splat(reach + radius));
            let rumbles = state
                .rumbles
                .near(&rumbles, world, area, area.size() / 8.0)
                .into_iter()
                .flatten();
            tremor::feel(
                &mut state.core.shake,
                radius,
                |to| shown.distance_to(to),
                nearby.chain(rumbles.filter_map(Rumble::tremor)),
            );
            state.needs_redraw |= state.core.shake.is_active();
        }
    }

    pub(super) fn redraw_if_needed(&self) {
        let mut state = self.state();
        let is_needed = std::mem::take(&mut state.needs_redraw) || state.core.is_busy();
        drop(state);
        if let Some(current) = is_needed.then(|| self.current()).flatten() {
            self.state().read_idle_cameras(&self.viewport);
            self.redraw(current);
        }
    }

    fn redraw(&self, current: InstanceId) {
        if globals().tell(current, Event::Update(Update::Redraw)) {
            return;
        }
        let own = self.own_shot(Some(current));
        let picture = own.filter(|_| self.state().core.is_busy());
        let picture = picture
            .map(|own| self.compose(current, own, || S::shake_distance(&self.viewport, own)));
        let (mut plain, viewport) = (self.plain.borrow_mut(), &mut self.viewport.clone());
        match picture {
            Some((shot, jolt)) => plain.show(viewport, shot, jolt),
            None => plain.give_back(viewport),
        }
    }
}

impl<S: PlainCameras> State<S> {
    /// Also puts the weighted cameras in order: by priority, and then as in the tree.
    fn read_idle_cameras(&mut self, viewport: &Viewport) {
        let mut weights = std::mem::take(&mut self.core.weights);
        let priority = |camera| self.member(camera).map(|it| it.standing.priority);
        weights.sort(|a, b| {
            let nodes = || node_numbered::<Node>(a).zip(node_numbered::<Node>(b));
            let in_tree = || {
                nodes().map_or(a.cmp(&b), |(a, b)| {
                    a.is_greater_than(&b).cmp(&b.is_greater_than(&a))
                })
            };
            priority(a).cmp(&priority(b)).then_with(in_tree)
        });
        let active = self.core.active();
        for camera in weights.cameras().filter(|it| Some(*it) != active) {
            self.watch(camera, None);
        }
        self.core.weights = weights;
        let Self {
            core,
            watched,
            members,
            ..
        } = self;
        let reports = |camera| {
            members
                .get(&camera)
                .is_some_and(|it| it.borrow().is_following)
        };
        watched.retain(|(camera, _)| core.mixes_in(*camera) && !reports(*camera));
        for (camera, shot) in watched {
            shot(viewport).inspect(|shot| core.report(*camera, *shot));
        }
    }
}

//! The game's calls for another camera.

use super::member::BoundsRef;
use super::plain_cameras::PlainCameras;
use super::{State, ViewportDirector, awaiting};
use crate::convert::{id_numbered, number_of};
use crate::runtime::event::{Call, Event};
use crate::runtime::globals::globals;
use followcam_core::director::shot::CameraId;
use godot::prelude::*;

/// A call of the game's, which waits until its camera is no longer at work.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    Activate(InstanceId, f64),
    Deactivate(InstanceId, f64),
    /// `current = false` in 3D, or `enabled = false` in 2D.
    SwitchOff(InstanceId),
    Snap(InstanceId),
}

impl<S: PlainCameras> ViewportDirector<S> {
    pub(super) fn obey(&self, request: Request) {
        let mut state = self.state();
        match request {
            Request::Activate(id, seconds) => {
                let (camera, is_known) = (number_of(id), state.claims.has_a_say(number_of(id)));
                state.claims.activate(camera, seconds);
                self.refresh(&mut state);
                if state.claims.answer().is_some_and(|it| it.shown() == camera) {
                    state.asked = Some((globals().frame(), seconds));
                    drop(state);
                    self.decide(Some(camera), (!is_known).then_some(camera));
                    self.await_blend(id);
                } else {
                    let bounds = (!is_known).then(|| state.bounds_below(camera));
                    drop(state);
                    bounds.inspect(|it| _ = globals().tell(id, Event::Call(Call::Inherit(*it))));
                    awaiting::end_next_frame(id);
                }
            }
            Request::Deactivate(id, seconds) => {
                let stays = !state.claims.deactivate(number_of(id));
                let was_shown = state.core.active() == Some(number_of(id));
                let awaits_split = state
                    .cover_seconds
                    .as_mut()
                    .map(|it| *it = seconds)
                    .is_some();
                if was_shown {
                    state.asked = Some((globals().frame(), seconds));
                }
                drop(state);
                if stays && !awaits_split {
                    globals().tell(id, Event::Call(Call::Stay));
                }
                self.decide(None, None);
                match was_shown && !stays {
                    true => self.await_blend(id),
                    false => awaiting::end_unless_blending(id),
                }
            }
            Request::SwitchOff(id) => {
                state.claims.switch_off(number_of(id));
                state.claims.fall_back(Some(number_of(id)));
                (state.asked, state.engine.newcomer) = (Some((globals().frame(), 0.0)), None);
                drop(state);
                self.decide(None, None);
            }
            Request::Snap(id) => {
                let (camera, active) = (number_of(id), state.core.active());
                if active == Some(camera) || state.answer.is_some_and(|it| it.holder == camera) {
                    state.core.finish_blend();
                    (state.asked, state.needs_redraw) = (None, true);
                    drop(state);
                    awaiting::arrive(self.number());
                    let zones_camera = active.filter(|it| *it != camera).and_then(id_numbered);
                    zones_camera.inspect(|it| _ = globals().tell(*it, Event::Call(Call::Snap)));
                }
            }
        }
    }

    fn await_blend(&self, camera: InstanceId) {
        awaiting::begin(camera, self.number());
        if !self.state().core.is_blending() {
            awaiting::arrive(self.number());
        }
    }
}

impl<S: PlainCameras> State<S> {
    /// A camera that waits will take over from the latest claim that does not outrank it.
    fn bounds_below(&self, camera: CameraId) -> Option<BoundsRef> {
        let priority = self.member(camera)?.standing.priority;
        let mut below = self
            .claims
            .with_a_say()
            .filter(|it| it.standing.priority <= priority);
        self.member(below.rfind(|it| it.camera != camera)?.camera)?
            .bounds
    }
}

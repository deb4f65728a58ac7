//! A camera's side of its viewport's director, the same in 2D and 3D.

use super::awaiting::BLEND_FINISHED;
use super::event::{Call, Event};
use super::globals::{each, globals};
use super::signals::{emit_later, run_later};
use super::space::Space;
use super::view::{Pace, Report, View};
use crate::convert::{number_of, wide_3d};
use crate::read::curve::sample;
use crate::read::warnings::Warnings;
use followcam_core::director::shake::{Jolt, Shake};
use godot::classes::{Curve, Viewport};
use godot::prelude::*;
use std::rc::Rc;

pub struct Seat<S: Space> {
    /// `None` outside the tree.
    view: Option<Rc<View<S>>>,
    pub pace: Pace,
    pub blend_curve: Option<Gd<Curve>>,
    /// Whether a frame has been drawn since the camera entered the tree.
    pub has_seen_a_frame: bool,
    /// An `activate` that was called outside the tree.
    pub waiting_activation: Option<f64>,
    /// What the camera was told to shake by while it had no part in the picture.
    unseen_shake: Shake,
}

impl<S: Space> Default for Seat<S> {
    fn default() -> Self {
        Self {
            view: None,
            pace: Pace::default(),
            blend_curve: None,
            has_seen_a_frame: false,
            waiting_activation: None,
            unseen_shake: Shake::default(),
        }
    }
}

impl<S: Space> Seat<S> {
    pub fn take(&mut self, viewport: &Gd<Viewport>) {
        if !self.view.as_ref().is_some_and(|view| view.is_on(viewport)) {
            self.view = Some(View::of(viewport));
        }
    }

    pub fn leave(&mut self, camera: InstanceId) {
        self.stop_reporting(camera);
        (self.view, self.has_seen_a_frame) = (None, false);
    }

    /// Whether a camera that has just entered the tree should be made current, because it took the
    /// view from another and has only been reparented.
    pub fn still_has_view(&self, camera: InstanceId) -> bool {
        self.view.as_ref().is_some_and(|view| {
            let director = &view.state().director;
            let took_over = director.is_blending() || director.earlier().next().is_some();
            took_over && director.active() == Some(number_of(camera))
        })
    }

    /// Call before making the camera current.
    pub fn activate(&mut self, camera: &Gd<Node>, seconds: f64, check: &mut Warnings) {
        if let Some(view) = &self.view {
            if !self.has_seen_a_frame {
                view.start_from_current(camera.instance_id());
            }
            let seconds = check.amount("activate(seconds)", seconds);
            view.activate(camera, seconds, sample(self.blend_curve.as_ref(), check));
        }
    }

    pub fn deactivate(&mut self, camera: &mut Gd<Node>, seconds: f64, check: &mut Warnings) {
        let seconds = check.amount("deactivate(seconds)", seconds);
        self.waiting_activation = None;
        let Some(view) = &self.view else {
            return emit_later(camera, BLEND_FINISHED, None);
        };
        if !view.deactivate(camera.instance_id(), seconds) {
            let advice = "has no earlier camera to go back to, so this one stays. Call it only on a \
                camera that has taken over from another, which is still in the tree.";
            check.report("deactivate()", advice);
        }
    }

    pub fn current(&self) -> Option<InstanceId> {
        Some(self.view.as_ref()?.current()?.instance_id())
    }

    /// A zone's own camera, which may follow the same target, leaves the zones to the one that it took over from.
    pub fn may_hand_over(&self, camera: InstanceId) -> bool {
        let lender = self.view.as_ref().and_then(|view| {
            let state = view.state();
            state.lender.or(state.claimant)
        });
        lender
            .filter(|id| id.lookup_validity())
            .or_else(|| self.current())
            == Some(camera)
    }

    /// Gives the view to one zone's camera, and takes it from another's. That waits until no camera is at work.
    pub fn hand_over(
        &self,
        camera: InstanceId,
        from: Option<InstanceId>,
        to: Option<InstanceId>,
        seconds: f64,
    ) {
        let Some(view) = self.view.clone() else {
            return;
        };
        view.state().lender = to.and(Some(camera));
        run_later(move || {
            let node = |id: InstanceId| Gd::<Node>::try_from_instance_id(id).ok();
            to.and_then(node).inspect(|to| view.switch_to(to, seconds));
            if let Some(from) = from {
                view.deactivate(from, seconds);
            }
        });
    }

    /// Makes the camera current with a cut, once no camera is at work.
    pub fn claim(&self, camera: Gd<Node>) {
        if let Some(view) = self.view.clone() {
            view.state().claimant = Some(camera.instance_id());
            run_later(move || {
                view.state().claimant = None;
                if camera.is_instance_valid() {
                    view.switch_to(&camera, 0.0);
                }
            });
        }
    }

    /// Moves the director and the viewport's other cameras with the world. Returns false if one of
    /// those has just done so, because a game may well tell each of its cameras.
    pub fn shift_origin(&self, camera: InstanceId, by: Vector3) -> bool {
        let Some(view) = &self.view else {
            return false;
        };
        let (mut state, frame) = (view.state(), globals().frame());
        if let Some((then, size, told)) = &mut state.shift
            && (*then, *size) == (frame, by)
            && !told.contains(&camera)
        {
            told.push(camera);
            return false;
        }
        state.shift = Some((frame, by, vec![camera]));
        state.director.shift(wide_3d(by));
        drop(state);
        globals().level.recheck();
        let shifted = Event::Call(Call::FollowShift(view.viewport_id(), by));
        each(&globals().cameras, |(id, listener)| {
            if id != camera {
                listener(shifted);
            }
        });
        true
    }

    /// Whether a shift that was made on `viewport` is of this camera's world. A viewport can show
    /// both a 2D and a 3D one.
    pub fn shares_shift(&self, viewport: InstanceId, by: Vector3) -> bool {
        self.view.as_ref().is_some_and(|view| {
            let last = view
                .state()
                .shift
                .as_ref()
                .map(|(frame, size, _)| (*frame, *size));
            view.viewport_id() == viewport && last == Some((globals().frame(), by))
        })
    }

    pub fn finish_blend(&self, camera: InstanceId) {
        self.view.as_ref().inspect(|view| view.finish_blend(camera));
    }

    /// Adds to the view's shake if the camera has a part in the picture, and else keeps it for then.
    /// One that has lent the view to a zone's camera is still the one that the game talks to.
    pub fn shake(&mut self, camera: InstanceId, is_current: bool, add: impl FnOnce(&mut Shake)) {
        let has_part = |view: &&Rc<View<S>>| {
            is_current || self.is_blended_from(camera) || view.state().lender == Some(camera)
        };
        match self.view.as_ref().filter(has_part) {
            Some(view) => add(&mut view.state().director.shake),
            None => add(&mut self.unseen_shake),
        }
    }

    pub fn is_blended_from(&self, camera: InstanceId) -> bool {
        let view = self.view.as_ref();
        view.is_some_and(|view| view.state().director.blends_from(number_of(camera)))
    }

    /// Whether the camera's picture changes on each frame, steps or none.
    pub fn is_busy(&self) -> bool {
        let is_busy = |view: &Rc<View<S>>| view.state().director.is_busy();
        self.unseen_shake.is_active() || self.view.as_ref().is_some_and(is_busy)
    }

    pub fn set_paused_by_camera(&self, is_paused: bool) {
        self.view
            .iter()
            .for_each(|view| view.state().is_paused_by_camera = is_paused);
    }

    /// Moves the blend and the shake on before the frame ends, for scripts that read the camera.
    pub fn begin_frame(&self, current: &Node) {
        self.view.as_ref().inspect(|view| view.advance(current));
    }

    pub fn end_frame(&mut self, seconds: impl FnOnce() -> f64) {
        if self.unseen_shake.is_active() {
            self.unseen_shake.advance(&self.pace.shake, seconds());
        }
    }

    /// Takes the own shot of a camera that is not current, which a blend may still be using.
    pub fn report(&self, camera: InstanceId, own: S::Shot) {
        self.view
            .iter()
            .for_each(|view| _ = view.state().director.direct(number_of(camera), own));
    }

    /// What the current camera should show in place of its own shot. `shake_distance` is for auto.
    pub fn direct(&mut self, report: Report<S::Shot>, shake_distance: f64) -> (S::Shot, Jolt) {
        let Some(view) = &self.view else {
            return (report.shot, Jolt::default());
        };
        let state = &mut *view.state();
        if self.unseen_shake.is_active() {
            state
                .director
                .shake
                .absorb(std::mem::take(&mut self.unseen_shake));
        }
        (state.report, state.pace) = (Some(report), self.pace);
        let jolt =
            state
                .director
                .shake
                .jolt(&self.pace.shake, shake_distance, globals().motion_scale());
        (
            state.director.direct(number_of(report.camera), report.shot),
            jolt,
        )
    }

    /// Call when the engine makes the camera's picture again.
    pub fn stop_reporting(&self, camera: InstanceId) {
        if let Some(view) = &self.view {
            view.state()
                .report
                .take_if(|report| report.camera == camera);
        }
    }
}

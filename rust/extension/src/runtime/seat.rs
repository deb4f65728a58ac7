//! A camera's side of its viewport's director, the same in 2D and 3D.

use super::view::{Pace, Space, View};
use crate::convert::number_of;
use followcam_core::director::shake::Shake;
use glam::DVec2;
use godot::classes::Viewport;
use godot::prelude::*;
use std::rc::Rc;

pub struct Seat<S: Space> {
    /// `None` outside the tree.
    view: Option<Rc<View<S>>>,
    pub pace: Pace,
    /// Whether a frame has been drawn since the camera entered the tree.
    pub has_seen_a_frame: bool,
    /// An `activate` that was called outside the tree.
    pub waiting_activation: Option<f64>,
    /// What the camera was told to shake by while another had the view.
    unseen_shake: Shake,
}

impl<S: Space> Default for Seat<S> {
    fn default() -> Self {
        Self {
            view: None,
            pace: Pace::default(),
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

    /// Call before making the camera current.
    pub fn activate(&mut self, camera: &mut Gd<Node>, seconds: f64) {
        if let Some(view) = &self.view {
            if !self.has_seen_a_frame {
                view.start_from_current(camera.instance_id());
            }
            view.activate(camera, seconds);
        }
    }

    pub fn finish_blend(&self, camera: &mut Gd<Node>) {
        self.view.as_ref().inspect(|view| view.finish_blend(camera));
    }

    pub fn shake(&mut self, camera: InstanceId, is_current: bool, amount: f64) {
        match self.view.as_ref().filter(|_| is_current) {
            Some(view) => {
                view.follow_engine(Some(camera));
                view.state().director.shake.add(amount);
            }
            None => self.unseen_shake.add(amount),
        }
    }

    /// Whether the camera's picture changes on each frame, steps or none.
    pub fn is_busy(&self) -> bool {
        let is_busy = |view: &Rc<View<S>>| view.state().director.is_busy();
        self.unseen_shake.is_active() || self.view.as_ref().is_some_and(is_busy)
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

    /// What the current camera should show of its own shot, and the shake's sway.
    pub fn direct(&mut self, camera: InstanceId, own: S::Shot) -> (S::Shot, DVec2) {
        let Some(view) = &self.view else {
            return (own, DVec2::ZERO);
        };
        if self.unseen_shake.is_active() {
            let trauma = std::mem::take(&mut self.unseen_shake).trauma();
            view.follow_engine(Some(camera));
            view.state().director.shake.add(trauma);
        }
        let mut state = view.state();
        (state.reported, state.pace) = (Some((camera, own)), self.pace);
        (
            state.director.direct(number_of(camera), own),
            state.director.shake.sway(),
        )
    }

    /// Call when the engine makes the camera's picture again.
    pub fn stop_reporting(&self, camera: InstanceId) {
        if let Some(view) = &self.view {
            view.state().reported.take_if(|(id, _)| *id == camera);
        }
    }
}

//! Reads the game's wishes from the engine's current camera.
//!
//! `make_current()` is a claim. But the engine also picks a camera by itself, the first in the tree,
//! when the current one leaves or is switched off. That is no claim.

use super::plain_cameras::PlainCameras;
use super::{State, ViewportDirector};
use crate::convert::{node_numbered, number_of};
use crate::read::target::stays_in_game;
use crate::runtime::globals::globals;
use crate::runtime::signals::run_later;
use followcam_core::director::claims::{Presence, Standing};
use followcam_core::director::shot::CameraId;
use godot::prelude::*;

const LEFT: &str = "tree_exited";

#[derive(Default)]
pub struct EngineWatch {
    /// The camera that is shown, and what is connected to its signal.
    watched: Option<(Gd<Node>, Callable)>,
    /// The current camera, when the director last looked or switched.
    pub seen: Option<InstanceId>,
    /// The camera that the engine has made current by itself.
    pub picked: Option<InstanceId>,
    /// A camera that took the view as it entered the tree in this frame.
    pub newcomer: Option<InstanceId>,
}

impl EngineWatch {
    pub fn stop(&mut self) {
        if let Some((mut camera, callable)) = self.watched.take()
            && camera.is_instance_valid()
        {
            camera.disconnect(LEFT, &callable);
        }
    }
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// Notes the engine's pick, should `camera` leave the tree.
    pub(super) fn watch_engine(&self, mut camera: Gd<Node>) {
        let this = self.this.clone();
        let on_leaving = Callable::from_fn("followcam", move |_| {
            if let Some(director) = this.upgrade() {
                let current = director.current();
                director.state().engine.picked = current;
                director.state().has_news = true;
                // A queued deletion comes after the frame's last look.
                run_later(move || director.settle());
            }
        });
        let engine = &mut self.state().engine;
        engine.stop();
        camera.connect(LEFT, &on_leaving);
        engine.watched = Some((camera, on_leaving));
    }

    /// Brings the claims up to date, with any that the game has made behind the director's back.
    pub(super) fn follow_engine(&self) {
        let current = self.current();
        let state = &mut *self.state();
        let (active, picked) = (state.core.active(), state.engine.picked.take());
        self.refresh(state);
        if std::mem::replace(&mut state.engine.seen, current) == current
            || current.map(number_of) == active
        {
            return;
        }
        let presence = active.map(|camera| self.presence(state, camera));
        let is_switched_off = match presence {
            Some(Presence::Disabled) => current == S::engines_pick(&self.viewport),
            Some(Presence::Here) => current.is_none() && picked.is_none(),
            _ => false,
        };
        if let Some(active) = active.filter(|_| is_switched_off) {
            state.claims.switch_off(active);
        }
        // A newcomer that is not current after all has had `current` turned off.
        let has_let_go = state
            .engine
            .newcomer
            .take()
            .is_some_and(|it| Some(it) != current);
        let is_picked = is_switched_off || has_let_go || picked == current;
        if is_picked {
            state.claims.fall_back(active);
        }
        match current.map(number_of) {
            Some(camera) if state.claims.answer().is_none() => state.claims.start_with(camera),
            Some(camera) if !is_picked => {
                state.claims.activate(camera, 0.0);
                state.asked = Some((globals().frame(), 0.0));
            }
            _ => {}
        }
        self.refresh(state);
    }

    pub(super) fn refresh(&self, state: &mut State<S>) {
        let mut claims = std::mem::take(&mut state.claims);
        claims.refresh(|camera, standing| {
            match state.member(camera) {
                Some(member) => standing.copy_from(&member.standing),
                None => standing.copy_from(&Standing::default()),
            }
            let can_show = |it| {
                matches!(
                    self.presence(state, it),
                    Presence::Here | Presence::Disabled
                )
            };
            standing.handover.take_if(|it| !can_show(it.camera));
            self.presence(state, camera)
        });
        state.claims = claims;
    }

    fn presence(&self, state: &State<S>, camera: CameraId) -> Presence {
        let Some(node) = node_numbered::<Node>(camera) else {
            return Presence::Freed;
        };
        let is_here = state.members.contains_key(&camera) || S::is_on(&node, &self.viewport);
        match is_here && stays_in_game(node.clone()) {
            true if S::is_enabled(&node) => Presence::Here,
            true => Presence::Disabled,
            false => Presence::Away,
        }
    }
}

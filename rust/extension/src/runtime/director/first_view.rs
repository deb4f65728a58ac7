//! Takes the view from a camera that only has it because Godot starts with the first one in the tree.

use super::link::DirectorLink;
use super::plain_cameras::PlainCameras;
use crate::convert::{id_numbered, number_of};
use crate::read::target::stays_in_game;
use crate::runtime::globals::globals;
use crate::runtime::signals::run_later;
use godot::prelude::*;

#[derive(Default)]
pub struct FirstView {
    /// The target at the last step, once there has been a step.
    target: Option<Option<InstanceId>>,
}

impl FirstView {
    /// Call after each step. It acts on the first, and when the target replaces one that is gone,
    /// since a respawned player brings his old camera along.
    pub fn claim<S: PlainCameras>(
        &mut self,
        link: &DirectorLink<S>,
        target: Option<InstanceId>,
        is_a_zones: fn(InstanceId) -> bool,
    ) {
        let last = self.target.replace(target);
        let stays = |id| Gd::<Node>::try_from_instance_id(id).is_ok_and(stays_in_game);
        if last != Some(target) && !last.flatten().is_some_and(stays) {
            take_view(link, target, last.is_none(), is_a_zones);
        }
    }
}

/// Cuts from a zone's camera, or from a plain one that the target carries, once no camera is at work.
fn take_view<S: PlainCameras>(
    link: &DirectorLink<S>,
    target: Option<InstanceId>,
    is_first_target: bool,
    is_a_zones: fn(InstanceId) -> bool,
) {
    let director = link
        .director
        .clone()
        .filter(|_| S::is_enabled(&link.camera) && !is_a_zones(link.id()));
    let Some((current, director)) = director.and_then(|it| Some((it.current()?, it))) else {
        return;
    };
    let mut state = director.state();
    let mut had_view = state.core.active().into_iter().chain(state.core.earlier());
    let last_of_ours = had_view.find(|it| id_numbered(*it).is_some_and(|it| globals().has(it)));
    drop(had_view);
    // Otherwise the game has turned from another of our cameras to this one on purpose.
    let is_unchosen = last_of_ours.is_none_or(|last| last == number_of(link.id()));
    let is_left_over = is_unchosen && !globals().has(current) && carries(target, current);
    if state.claimant.is_none() && (is_left_over || is_first_target && is_a_zones(current)) {
        state.claimant = Some(link.id());
        drop(state);
        let camera = link.camera.clone();
        run_later(move || {
            director.state().claimant = None;
            if camera.is_instance_valid() && director.current() == Some(current) {
                director.switch_to(&camera, 0.0);
            }
        });
    }
}

/// Whether `camera` is under the target, or under the character or the vehicle that it is part of.
fn carries(target: Option<InstanceId>, camera: InstanceId) -> bool {
    const BODIES: [&str; 4] = [
        "CharacterBody2D",
        "RigidBody2D",
        "CharacterBody3D",
        "RigidBody3D",
    ];
    let node = |id| Gd::<Node>::try_from_instance_id(id).ok();
    let target = target.and_then(node);
    let body = std::iter::successors(target.clone(), |node| node.get_parent())
        .find(|node| BODIES.iter().any(|class| node.is_class(*class)));
    let both = body.or(target).zip(node(camera));
    both.is_some_and(|(carrier, camera)| carrier.is_ancestor_of(&camera))
}

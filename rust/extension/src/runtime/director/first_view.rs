//! Takes the view from a camera that only has it because Godot starts with the first one in the tree.

use super::ViewportDirector;
use super::plain_cameras::PlainCameras;
use crate::convert::{id_numbered, number_of};
use crate::read::target::stays_in_game;
use godot::prelude::*;

#[derive(Default)]
pub struct FirstView {
    /// The target at the last step, once there has been a step.
    target: Option<Option<InstanceId>>,
}

/// A camera's offer to be the level's own.
#[derive(Clone, Copy)]
pub struct Offer {
    camera: InstanceId,
    target: Option<InstanceId>,
    is_first_target: bool,
}

impl FirstView {
    /// Call after each step. It offers on the first, and when the target replaces one that is gone,
    /// since a respawned player brings his old camera along.
    pub fn offer(&mut self, camera: InstanceId, target: Option<InstanceId>) -> Option<Offer> {
        let last = self.target.replace(target);
        let stays = |id| Gd::<Node>::try_from_instance_id(id).is_ok_and(stays_in_game);
        (last != Some(target) && !last.flatten().is_some_and(stays)).then_some(Offer {
            camera,
            target,
            is_first_target: last.is_none(),
        })
    }
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// Puts the camera in the place of a zone's camera, or of a plain one that its target carries.
    pub(super) fn consider(&self, offer: Offer) {
        let (state, camera) = (&mut *self.state(), number_of(offer.camera));
        let (claims, members) = (&mut state.claims, &state.members);
        let is_enabled = Gd::try_from_instance_id(offer.camera).is_ok_and(|it| S::is_enabled(&it));
        if !is_enabled || !members.contains_key(&camera) {
            return;
        }
        let ours = claims
            .with_a_say()
            .rfind(|it| members.contains_key(&it.camera));
        // Otherwise the game has turned from another of our cameras to a plain one on purpose.
        let is_unchosen = ours.is_none_or(|it| it.camera == camera);
        let left_over = claims.answer().map(|it| it.holder).filter(|it| {
            let is_carried = || id_numbered(*it).is_some_and(|it| carries(offer.target, it));
            is_unchosen && !members.contains_key(it) && is_carried()
        });
        let of_a_zone = claims.level_camera().filter(|it| {
            offer.is_first_target && !claims.contains(camera) && S::is_a_zones_camera(*it)
        });
        if let Some(unmeant) = left_over
            .or(of_a_zone)
            .filter(|_| !S::is_a_zones_camera(camera))
        {
            claims.replace(unmeant, camera);
            self.refresh(state);
        }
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

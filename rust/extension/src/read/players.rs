//! Where the renderer draws the players of a split screen, which Godot does not tell in 2D.

use super::node_ref::NodeList;
use crate::convert::{number_of, usable};
use followcam_core::views::split::{Player, Scene};
use glam::DVec2;
use godot::classes::Engine;
use godot::prelude::*;

#[derive(Default)]
pub struct PlayerReader {
    tracks: Vec<Track>,
    players: Vec<Player>,
}

/// A player's positions after the last two physics ticks.
struct Track {
    node: Gd<Node2D>,
    before: DVec2,
    now: DVec2,
}

impl PlayerReader {
    pub fn end_tick(&mut self) {
        for track in &mut self.tracks {
            track.before = track.now;
            track.now = position_of(&track.node).unwrap_or(track.now);
        }
    }

    /// Those of `targets` that are in the tree, once each.
    pub fn read(&mut self, targets: &NodeList, view: DVec2) -> &mut [Player] {
        let fraction = Engine::singleton().get_physics_interpolation_fraction();
        self.players.clear();
        for node in targets.living() {
            let id = number_of(node.instance_id_unchecked());
            let is_repeated = self.players.iter().any(|player| player.id == id);
            let Some(now) = position_of(&node).filter(|_| !is_repeated) else {
                continue;
            };
            let before = match self.tracks.iter_mut().find(|track| track.is_of(id)) {
                Some(track) => {
                    track.now = now;
                    track.before
                }
                None => {
                    let (node, before) = (node.clone(), now);
                    self.tracks.push(Track { node, before, now });
                    now
                }
            };
            let is_between = node.is_physics_interpolated_and_enabled()
                && node.can_process()
                && !Scene::is_teleport(view, now - before);
            let position = if is_between {
                before.lerp(now, fraction)
            } else {
                now
            };
            self.players.push(Player { id, position });
        }
        self.tracks
            .retain(|track| self.players.iter().any(|player| track.is_of(player.id)));
        &mut self.players
    }
}

impl Track {
    fn is_of(&self, id: u64) -> bool {
        number_of(self.node.instance_id_unchecked()) == id
    }
}

fn position_of(node: &Gd<Node2D>) -> Option<DVec2> {
    (node.is_instance_valid() && node.is_inside_tree())
        .then(|| usable(node.get_global_position()))?
}

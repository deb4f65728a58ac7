//! Pauses the game while a camera keeps moving.

use super::globals::globals;
use godot::classes::SceneTree;
use godot::prelude::*;

/// The game is paused until this is dropped. Cameras hold the pause together: were each to restore the
/// state that it found, two in a split screen would leave the game paused.
pub struct Freeze {
    tree: Gd<SceneTree>,
}

impl Freeze {
    pub fn start(mut tree: Gd<SceneTree>) -> Self {
        let holders = &globals().freeze;
        holders.set(match holders.get() {
            (0, _) => (1, tree.is_paused()),
            (count, was_paused) => (count + 1, was_paused),
        });
        tree.set_pause(true);
        Self { tree }
    }

    /// The game has unpaused, so any pause from now on is its own.
    pub fn is_broken(&self) -> bool {
        !self.tree.is_paused()
    }
}

impl Drop for Freeze {
    fn drop(&mut self) {
        let (count, was_paused) = globals().freeze.get();
        globals().freeze.set((count - 1, was_paused));
        if count == 1 && !was_paused && self.tree.is_instance_valid() {
            self.tree.set_pause(false);
        }
    }
}

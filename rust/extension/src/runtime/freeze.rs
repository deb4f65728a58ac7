//! Pauses the game while a camera keeps moving.

use super::globals::globals;
use godot::classes::SceneTree;
use godot::classes::node::ProcessMode;
use godot::prelude::*;

/// Cameras hold the pause together. Were each to restore the state that it found, two in a split
/// screen would leave the game paused.
pub struct Freeze {
    tree: Gd<SceneTree>,
    process_mode: ProcessMode,
}

impl Freeze {
    pub fn start(camera: &mut Node) -> Option<Self> {
        let mut tree = camera.get_tree_or_null()?;
        let process_mode = camera.get_process_mode();
        globals().freeze.set(match globals().freeze.get() {
            (0, _) => (1, tree.is_paused()),
            (holders, was_paused) => (holders + 1, was_paused),
        });
        camera.set_process_mode(ProcessMode::ALWAYS);
        tree.set_pause(true);
        Some(Self { tree, process_mode })
    }

    pub fn end(mut self, camera: &mut Node) {
        let (holders, was_paused) = globals().freeze.get();
        globals().freeze.set((holders - 1, was_paused));
        if holders == 1 && !was_paused {
            self.tree.set_pause(false);
        }
        if camera.get_process_mode() == ProcessMode::ALWAYS {
            camera.set_process_mode(self.process_mode);
        }
    }
}

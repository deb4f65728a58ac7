//! Pauses the game while a camera keeps moving.

use godot::classes::SceneTree;
use godot::classes::node::ProcessMode;
use godot::prelude::*;
use std::cell::Cell;

thread_local! {
    /// How many cameras hold the pause, and the state that the first one found. Were each to restore
    /// what it found, two in a split screen would leave the game paused.
    static HOLDERS: Cell<(u32, bool)> = const { Cell::new((0, false)) };
}

pub struct Freeze {
    tree: Gd<SceneTree>,
    process_mode: ProcessMode,
}

impl Freeze {
    pub fn start(camera: &mut Node) -> Option<Self> {
        let mut tree = camera.get_tree_or_null()?;
        let process_mode = camera.get_process_mode();
        HOLDERS.set(match HOLDERS.get() {
            (0, _) => (1, tree.is_paused()),
            (holders, was_paused) => (holders + 1, was_paused),
        });
        camera.set_process_mode(ProcessMode::ALWAYS);
        tree.set_pause(true);
        Some(Self { tree, process_mode })
    }

    pub fn end(mut self, camera: &mut Node) {
        let (holders, was_paused) = HOLDERS.get();
        HOLDERS.set((holders - 1, was_paused));
        if holders == 1 && !was_paused {
            self.tree.set_pause(false);
        }
        if camera.get_process_mode() == ProcessMode::ALWAYS {
            camera.set_process_mode(self.process_mode);
        }
    }
}

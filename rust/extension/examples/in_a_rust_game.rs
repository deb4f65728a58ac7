//! The entry point of a game that is written with godot-rust, and has Followcam's nodes in its library.

use godot::prelude::*;

struct MyGame;

#[gdextension]
unsafe impl ExtensionLibrary for MyGame {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            followcam::register();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            followcam::unregister();
        }
    }
}

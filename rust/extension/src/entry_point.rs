//! What Godot loads when Followcam is an extension of its own.

use godot::init::{ExtensionLibrary, InitLevel, InitStage, gdextension};

struct Followcam;

#[gdextension(entry_symbol = followcam_init)]
unsafe impl ExtensionLibrary for Followcam {
    fn min_level() -> InitLevel {
        allow_help_text_in_exports();
        InitLevel::Scene
    }

    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            crate::register();
        }
    }
}

/// One library serves the editor and exported games, so that the addon is half the size. godot-rust
/// would tell every player that it holds help text, and this variable is its only switch.
fn allow_help_text_in_exports() {
    const SWITCH: &str = "GDRUST_SUPPRESSED_WARNINGS";
    if std::env::var_os(SWITCH).is_none() {
        // SAFETY: Godot loads extensions on its main thread during start-up, before any thread
        // that reads the environment runs.
        unsafe { std::env::set_var(SWITCH, "RegisterDocsInExport") };
    }
}

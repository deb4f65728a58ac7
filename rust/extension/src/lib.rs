//! Follow cameras for Godot 4. The nodes read the scene, call `followcam-core`, and write the camera.
//!
//! A game written with godot-rust turns off the default features and calls [`register`] from its
//! own `ExtensionLibrary::on_stage_init`, at `InitStage::Scene`.

// The doc comments on nodes are Godot's help text, whose links are BBCode.
#![allow(rustdoc::broken_intra_doc_links)]

#[cfg(feature = "count-allocations")]
mod allocations;
mod convert;
mod editor;
#[cfg(feature = "entry-symbol")]
mod entry_point;
mod judge;
pub mod nodes;
mod read;
mod recording;
mod runtime;
mod tape;
mod write;

/// Adds Followcam's project settings, and lets the editor record and review. The nodes register
/// themselves once this crate is linked.
pub fn register() {
    read::motion_scale::register();
    recording::register();
}

/// Frees what outlives the cameras, which Godot would report as leaked. Call it from `on_stage_deinit`.
pub fn unregister() {
    runtime::globals::globals().directors.take();
}

/// The addon's manifest gives each of its nodes an icon.
fn is_public_class(class: &str) -> bool {
    const MANIFEST: &str = include_str!("../../../addons/followcam/followcam.gdextension");
    MANIFEST.lines().any(|line| {
        line.split_once(" = \"icons/")
            .is_some_and(|it| it.0 == class)
    })
}

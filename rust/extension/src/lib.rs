//! Follow cameras for Godot 4. The nodes read the scene, call `followcam-core`, and write the camera.
//!
//! A game written with godot-rust turns off the default features and calls [`register`] from its
//! own `ExtensionLibrary::on_stage_init`, at `InitStage::Scene`.

// The doc comments on nodes are Godot's help text, whose links are BBCode.
#![allow(rustdoc::broken_intra_doc_links)]

#[cfg(feature = "count-allocations")]
mod allocations;
mod camera_2d;
mod chase;
#[cfg(feature = "entry-point")]
mod entry_point;
mod level;
mod support;
mod techniques;

pub use chase::ChaseCamera3D;
pub use level::{PoiMarker2D, RoomRegion2D};
pub use techniques::{
    AimCamera2D, AimLean2D, CustomLean2D, GroupFraming2D, LookAheadCamera2D, LookAheadLean2D,
    PoiCamera2D, PoiLean2D, RoomCamera2D, TrackingCamera2D, TwoTargetCamera2D,
};

/// Adds Followcam's project setting. The nodes register themselves once this crate is linked.
pub fn register() {
    support::motion_scale::register();
}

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
pub mod nodes;
mod read;
mod runtime;
mod write;

// Rust games know these classes by their short names. Every class is in `nodes`.
pub use nodes::cameras_2d::{
    aim::{AimCamera2D, AimLean2D},
    custom::CustomLean2D,
    group::{GroupFraming2D, TwoTargetCamera2D},
    look_ahead::{LookAheadCamera2D, LookAheadLean2D},
    poi::{PoiCamera2D, PoiLean2D},
    rooms::RoomCamera2D,
    tracking::TrackingCamera2D,
};
pub use nodes::cameras_3d::{
    chase::ChaseCamera3D, group::GroupFraming3D, look_ahead::LookAheadLean3D,
    orbiting::OrbitingCamera3D, tracking::TrackingCamera3D,
};
pub use nodes::level::{poi_marker::PoiMarker2D, room_region::RoomRegion2D};

/// Adds Followcam's project setting. The nodes register themselves once this crate is linked.
pub fn register() {
    read::motion_scale::register();
}

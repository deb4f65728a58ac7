//! What runs only in the editor: previews, handles and configuration warnings.

mod area_handles;
mod area_handles_3d;
pub mod areas;
mod auto_property;
pub mod camera_2d;
pub mod camera_3d;
mod idle_settings;
mod inspector;
pub mod lean_placement;

//! What runs only in the editor: previews, handles and configuration warnings.

pub mod camera_2d;
pub mod camera_3d;
pub mod lean_placement;
mod region_handles;

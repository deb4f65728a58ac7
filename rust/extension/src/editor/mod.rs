//! What runs only in the editor: previews, handles and configuration warnings.

mod area_handles;
pub mod areas;
pub mod camera_2d;
pub mod camera_3d;
pub mod lean_placement;

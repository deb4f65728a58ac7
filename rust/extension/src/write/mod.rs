//! From core's shots to the engine's cameras, and gizmo lines to the screen.

pub mod built_in_easing;
pub mod camera_2d;
pub mod camera_3d;
pub mod caption;
pub mod click_through;
pub mod fade;
pub mod late_3d;
pub mod loans;
pub mod loans_3d;
pub mod plain_camera_3d;
pub mod saved_values_3d;
pub mod sketch;
pub mod sketch_3d;
pub mod views;

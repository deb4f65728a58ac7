//! From core's shots to the engine's cameras, and gizmo lines to the screen.

pub mod built_in_easing;
pub mod camera_2d;
pub mod camera_3d;
pub mod loans;
pub mod sketch;
pub mod views;

//! The 3D cameras, and the nodes that add techniques to them.

pub mod chase;
mod declare_camera;
mod declare_lean;
pub mod group;
pub mod look_ahead;
pub mod occluder_fade;
mod orbit_input;
pub mod orbiting;
mod prelude;
mod settings;
pub mod tracking;

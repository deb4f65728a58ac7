//! The 3D cameras, and the nodes that add techniques to them.

pub mod browse;
pub mod chase;
pub mod custom;
mod declare_camera;
mod declare_lean;
pub mod group;
pub mod look_ahead;
pub mod occluder_fade;
mod orbit_input;
pub mod orbiting;
mod prelude;
pub mod screen_framing;
mod settings;
pub mod tracking;

//! Runs a 3D camera.

pub mod announcer;
pub mod flow;
pub mod gizmo;
pub mod leans;
pub mod reader;
pub mod rig;
pub mod space;
mod turns;

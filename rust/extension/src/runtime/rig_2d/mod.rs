//! Runs a 2D camera: `rig` decides when, and `flow` reads, steps, directs and writes.

pub mod announcer;
pub mod flow;
pub mod gizmo;
pub mod reader;
pub mod rig;
mod room_signals;
pub mod script_lean;
pub mod space;
mod subject;
mod targetless;
pub mod technique;
mod technique_list;
mod turns;

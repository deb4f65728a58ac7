//! What only a 2D camera does. `picture` reads, steps, directs and writes.

mod dimension;
pub mod gizmo;
pub mod picture;
pub mod reader;
mod room_signals;
pub mod script_lean;
pub mod space;
mod subject;
mod targetless;
pub mod technique;
mod technique_list;

//! What only a 2D camera does. `picture` reads, steps, directs and writes.

mod dimension;
mod frame_report;
pub mod gizmo;
pub mod picture;
pub mod plain_cameras;
pub mod reader;
mod room_signals;
pub mod script_lean;
mod subject;
pub mod technique;
mod technique_list;
mod without_target;

//! What only a 3D camera does. `picture` reads, steps, directs and writes.

pub mod browsing;
mod dimension;
mod directing;
mod frame_report;
pub mod gizmo;
pub mod leans;
mod leaving;
pub mod occluders;
pub mod picture;
pub mod plain_cameras;
pub mod reader;
mod steering;
mod subject;

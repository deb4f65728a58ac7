//! The classes that users see: properties, help and methods. Behaviour is in `runtime` and core.

pub mod cameras_2d;
pub mod cameras_3d;
mod declare_calls;
mod lean;
pub mod level;
pub mod views;
mod wire_camera;

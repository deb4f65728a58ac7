//! A 3D camera. Distances are metres.

pub mod chase;
pub mod orientation;

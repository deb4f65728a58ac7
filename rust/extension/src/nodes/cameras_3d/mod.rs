//! The 3D cameras.

pub mod chase;

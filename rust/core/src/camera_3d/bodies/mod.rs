//! Where the camera is.

pub mod chase;
pub mod heading;
pub mod orbit;
pub mod rail;
pub mod tracking;

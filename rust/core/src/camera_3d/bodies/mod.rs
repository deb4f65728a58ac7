//! Where the camera is.

pub mod browse;
pub mod chase;
pub mod heading;
pub mod orbit;
pub mod rail;
pub mod stand;
pub mod tracking;

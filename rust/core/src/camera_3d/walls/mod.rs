//! Keeps the camera out of walls, and its target in sight.

pub mod avoidance;
pub mod detour;
pub mod path;
pub mod query;
mod search;
mod sight;
mod skid;
pub mod swerve;
mod way_round;
pub mod ways;

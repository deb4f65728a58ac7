//! Keeps the camera out of walls, and its target in sight.

pub mod avoidance;
mod choice;
pub mod detour;
mod forecast;
pub mod path;
pub mod query;
mod restraint;
mod search;
mod sight;
mod skid;
mod steadier;
mod swerve;
mod way_round;
pub mod ways;

//! Keeps the camera out of walls, and its target in sight.

pub mod boom;
pub mod query;
mod search;
mod sight;

//! What lean nodes add.

pub mod group;
pub mod look_ahead;

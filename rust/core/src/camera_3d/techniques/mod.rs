//! What lean nodes add.

pub mod custom;
pub mod group;
pub mod look_ahead;

//! One file to a technique: its settings, what it is told of the scene, and its state.

pub mod aim;
pub mod browse;
pub mod custom;
pub mod group;
pub mod look_ahead;
pub mod peek;
pub mod poi;
pub mod rooms;

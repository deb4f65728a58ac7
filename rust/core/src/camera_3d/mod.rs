//! A 3D camera. Distances are metres, and angles are radians.

pub mod bounds;
pub mod camera;
pub mod easing;
pub mod group;
pub mod lens;
pub mod look_ahead;
pub mod mounts;
pub mod orientation;
pub mod pipeline;
pub mod pose;
pub mod shot;
mod slide;
pub mod snapshot;
pub mod steering;
pub mod walls;
pub mod zones;

//! A 3D camera. Distances are metres, and angles are radians.

pub mod aims;
pub mod bodies;
pub mod bounds;
pub mod camera;
pub mod composition;
pub mod crosshair;
pub mod easing;
pub mod facing;
mod follower;
mod gaze;
mod ground_lock;
pub mod lens;
pub mod lock_on;
pub mod motion;
pub mod move_basis;
pub mod orientation;
pub mod parts;
pub mod pipeline;
pub mod pose;
pub mod shot;
mod slide;
pub mod snapshot;
pub mod steering;
pub mod techniques;
pub mod transit;
pub mod walls;
pub mod zones;

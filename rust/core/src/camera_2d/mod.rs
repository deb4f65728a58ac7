//! A 2D camera. [`pipeline`] is the place to start reading.

pub mod camera;
pub mod easing;
mod explain;
pub mod flight;
pub mod keyframe;
pub mod lens;
pub mod motion;
mod neck;
pub mod pipeline;
pub mod pixel_snap;
pub mod room_tracker;
pub mod safe_zone;
pub mod shot;
pub mod snapshot;
pub mod stages;
pub mod technique;
pub mod techniques;
pub mod transit;
pub mod walls;

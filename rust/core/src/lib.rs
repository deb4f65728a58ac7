//! Followcam's cameras, free of any engine: a snapshot goes in, and a shot comes out.
//!
//! Distances are world pixels (metres in [`camera_3d`]) and rates are per second. State is `f64`,
//! because `f32` easing stalls 0.7 px short at x = 1e6. Inputs are finite: the caller checks them.

pub mod account;
pub mod camera_2d;
pub mod camera_3d;
pub mod director;
pub mod geometry;
pub mod loan;
pub mod recording;
pub mod review;
pub mod timing;
pub mod views;

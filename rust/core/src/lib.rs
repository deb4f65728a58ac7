//! The maths of Followcam's cameras, free of any engine.
//!
//! Distances are world pixels (metres in [`chase`]) and rates are per second. State is `f64`,
//! because `f32` easing stalls 0.7 px short at x = 1e6. Inputs are finite: the caller checks them.

pub mod aim;
pub mod borrowed;
pub mod catalog;
pub mod chase;
pub mod clock;
pub mod confine;
pub mod framing;
pub mod ground_lock;
pub mod lens;
pub mod look_ahead;
pub mod pixel_snap;
pub mod poi;
pub mod rect;
pub mod rooms;
pub mod safe_zone;
pub mod shake;
pub mod tick;
pub mod transition;

//! When a camera steps, for how long, and how things ease over that time.

pub mod clock;
pub mod fades;
pub mod pace;
pub mod speedometer;
pub mod spring;
pub mod tick;
pub mod transition;

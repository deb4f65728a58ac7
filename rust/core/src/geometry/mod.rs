//! Shapes, and ways to find them, that know nothing of cameras.

pub mod angle;
pub mod catalog;
pub mod lead;
pub mod patch;
pub mod rail;
pub mod rail_follower;
pub mod rail_ride;
pub mod rect;
pub mod shape;
pub mod window;

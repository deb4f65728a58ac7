//! Shapes, and ways to find them, that know nothing of cameras.

pub mod angle;
pub mod catalog;
pub mod rect;

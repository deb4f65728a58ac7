//! Ways to put a world on the screen that take more than a camera.

pub mod crisp;
pub mod split;

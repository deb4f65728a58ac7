//! Controls that put a 2D world on the screen.

pub mod crisp_pixel;
pub mod merging_split;

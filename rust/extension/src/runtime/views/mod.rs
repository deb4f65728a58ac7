//! When the two views read, lay out and draw.

mod arrival;
pub mod crisp;
mod crisp_layers;
mod fixed;
mod input_relay;
mod merging;
mod panes_2d;
pub mod panes_3d;
pub mod placement;
mod players;
pub mod schedule;
pub mod split;

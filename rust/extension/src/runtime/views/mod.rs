//! When the two views read, lay out and draw.

mod arrival;
pub mod crisp;
mod input_relay;
mod pane_shakes;
pub mod schedule;
pub mod split;

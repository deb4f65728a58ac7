//! A split screen that merges.
//!
//! Each player has a *seat*: a point of the screen. A player's pane is the part of the screen that
//! is nearer to that seat than to any other, and its picture puts the player on the seat. So nobody
//! can be hidden by another pane, and the line between two panes is at right angles to the line
//! between their players. Players who are close are seated as they stand, which makes their
//! pictures the same.
//!
//! Screen points are in world pixels from the middle of the screen.

mod cell;
mod fence;
mod glide;
mod grid;
mod pane;
mod scene;
mod screen;
mod seating;

pub use fence::{Enclosure, Fenced};
pub use grid::fixed_panes;
pub use pane::{Divider, Pane};
pub use scene::{Player, Scene};
pub use screen::SplitScreen;

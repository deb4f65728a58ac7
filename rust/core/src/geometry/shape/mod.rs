//! Rooms of any outline, and how a view moves inside one.

mod bisect;
mod bulge;
mod confiner;
mod edge;
mod edge_tree;
mod funnel;
mod half_plane;
mod narrows;
mod open_space;
mod outline;
mod passage;
mod planner;
mod request;
mod rings;
mod route;
mod shaft;

pub use confiner::Confiner;
pub use outline::{Flaw, Outline};
pub use passage::{End, Passage};
pub use request::Request;

//! What xtask shares with the tools that it starts.

pub mod platform;

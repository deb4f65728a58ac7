//! Whole cameras, on a manual clock.

mod chase;
mod game;
mod modes;
mod stages;

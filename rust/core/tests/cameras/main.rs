//! Whole cameras, on a manual clock.

mod chase;
mod director;
mod game;
mod modes;
mod stages;

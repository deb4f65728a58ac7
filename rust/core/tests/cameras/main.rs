//! Whole cameras, on a manual clock.

mod chase;
mod director;
mod game;
mod level;
mod modes;
mod player;
mod slides;
mod stages;

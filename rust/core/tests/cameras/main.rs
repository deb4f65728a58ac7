//! Whole cameras, on a manual clock.

mod chase;
mod director;
mod game;
mod game_3d;
mod house;
mod indoors;
mod level;
mod modes;
mod player;
mod screen_framing;
mod slides;
mod stages;
mod stages_3d;
mod walls_3d;

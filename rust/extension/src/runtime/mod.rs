//! When things run: the main loop's phases, each camera's events, and each viewport's director.

pub mod director;
pub mod event;
pub mod filing;
pub mod game_hold;
pub mod globals;
pub mod inbox;
pub mod input_listener;
pub mod main_loop;
pub mod own_values;
pub mod rig;
pub mod rig_2d;
pub mod rig_3d;
pub mod signals;
pub mod views;

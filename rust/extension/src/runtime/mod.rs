//! When things run: the main loop's phases, each camera's events, and each viewport's director.

pub mod director;
pub mod event;
pub mod event_queue;
pub mod game_hold;
pub mod globals;
pub mod input_listener;
pub mod main_loop;
pub mod pan_input;
pub mod registration;
pub mod rig;
pub mod rig_2d;
pub mod rig_3d;
pub mod saved_values;
pub mod script_answers;
pub mod signals;
pub mod views;

//! One file to a technique: its properties, its named camera and its lean node.

mod declare_camera;
mod declare_lean;
mod godots_settings;
mod prelude;

pub mod aim;
pub mod browse;
pub mod custom;
pub mod group;
pub mod look_ahead;
pub mod peek;
pub mod poi;
pub mod rooms;
mod settings;
pub mod tracking;

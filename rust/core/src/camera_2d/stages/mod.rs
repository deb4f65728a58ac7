//! The stages of the pipeline, each with the state that it carries from step to step.

pub mod anchor;
pub mod confine;
mod detour;
pub mod ease;
mod edits;
pub mod framing;
pub mod given;
pub mod glide;
pub mod goal;
pub mod governor;
pub mod ground_lock;
pub mod headroom;
pub mod leans;
pub mod new_walls;
pub mod one_way;
pub mod overhang;
pub mod peek;
pub mod slide;
pub mod steadier;
pub mod steer;
mod take_off;
pub mod turn;
pub mod zones;

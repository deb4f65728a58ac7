//! All that the two macros need, and what most techniques do.

pub(super) use super::declare_camera::{camera_2d, preset};
pub(super) use super::declare_lean::lean_2d;
pub use crate::read::node_ref::NodeRef;
pub use crate::read::scene::Scene;
pub use crate::read::warnings::Warnings;
pub use crate::runtime::event::{Call, Event};
pub use crate::runtime::event_queue::{CameraNode, EventQueue};
pub use crate::runtime::rig_2d::picture::Dimension2D;
pub use crate::runtime::rig_2d::technique::*;
pub use crate::write::sketch::{self, Sketch};
pub use followcam_core::camera_2d::lens::Pose;
pub use followcam_core::camera_2d::technique::Technique;
pub use glam::DVec2;
pub use godot::classes::Camera2D;
pub use godot::prelude::*;

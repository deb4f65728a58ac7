//! All that the two macros need.

pub(super) use super::declare_camera::{Assembles, camera_3d};
pub(super) use super::declare_lean::lean_3d;
pub(super) use super::settings::{Shared, unless_zero};
pub use crate::read::node_ref::NodeRef;
pub use crate::read::warnings::Warnings;
pub use crate::runtime::event::{Call, Event};
pub use crate::runtime::event_queue::{CameraNode, EventQueue};
pub use crate::runtime::rig_3d::leans::{Contributes, Contributor, FollowCamera3D, LeanNode3D};
pub use crate::runtime::rig_3d::picture::Dimension3D;
pub use crate::runtime::rig_3d::reader::Reader;
pub(super) use crate::write::loans_3d::Extent;
pub use followcam_core::camera_3d::parts::Parts;
pub use godot::classes::Camera3D;
pub use godot::prelude::*;

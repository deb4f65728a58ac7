//! All that the two macros need.

pub(super) use super::declare_camera::{Mounted, camera_3d, unless_zero};
pub(super) use super::declare_lean::{Contributes, lean_3d};
pub use crate::read::node_ref::NodeRef;
pub use crate::read::warnings::Warnings;
pub use crate::runtime::event::{Call, Event};
pub use crate::runtime::inbox::{CameraNode, Inbox};
pub use crate::runtime::own_values::OwnValues;
pub use crate::runtime::rig_3d::leans::{Contributor, FollowCamera3D, LeanNode3D};
pub use crate::runtime::rig_3d::reader::Reader;
pub use crate::runtime::rig_3d::rig::Rig;
pub use followcam_core::camera_3d::mounts::Mount;
pub use followcam_core::camera_3d::snapshot::Techniques;
pub use godot::classes::Camera3D;
pub use godot::prelude::*;

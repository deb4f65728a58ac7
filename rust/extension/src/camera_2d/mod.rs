//! What every 2D camera shares. [`pipeline`] is the place to start reading.

mod activate;
mod bounds;
mod built_in;
mod declare;
mod effects;
mod gizmo;
mod leans;
mod limits;
mod phases;
mod picture;
mod pipeline;
mod present;
mod rig;
mod screen;
mod step;
mod subject;
mod technique;

pub(crate) use declare::{camera_2d, lean_2d};
pub use gizmo::editor_lens;
pub use leans::{FollowCamera2D, LeanHandle, LeanNode, check_placement, placement_warnings};
pub use rig::{Rig, Settings, preset};
pub use subject::Subject;
pub use technique::{Backdrop, Configures, Context, Lean, Placement, Technique};

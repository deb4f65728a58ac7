//! What a camera says of a drawn frame, for the judge and for the editor's panel.

use crate::read::controls_3d::Nudge;
use followcam_core::account::Account;
use followcam_core::camera_2d::room_tracker::RoomId;
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::rect::Rect;
use followcam_core::review::Subject;
use glam::{DVec2, DVec3};
use godot::prelude::*;

/// In 2D, Z is 0.
#[derive(Clone, Debug, Default)]
pub struct FrameReport {
    /// `None` while the view shows something else on purpose.
    pub subject: Option<Subject<DVec3>>,
    /// The target, and where it is drawn.
    pub target: Option<(InstanceId, Subject<DVec3>)>,
    pub companions: Vec<DVec3>,
    pub account: Account,
    pub is_cut: bool,
    pub is_shaken: bool,
    /// A blend, a rail's speed or the player's hand moves the view.
    pub is_carried: bool,
    pub in_2d: In2D,
    pub in_3d: In3D,
}

#[derive(Clone, Debug, Default)]
pub struct In2D {
    /// The origin of the target.
    pub drawn: DVec2,
    pub walls: Vec<Patch>,
    pub room: Option<(RoomId, Patch)>,
    pub slide_seconds: f64,
    pub own_size: Option<DVec2>,
    pub free: Option<Rect>,
    /// The game's `offset`, which may show past the walls.
    pub offset: DVec2,
    /// The pixels on each side that are not shown.
    pub border: f64,
}

#[derive(Clone, Debug, Default)]
pub struct In3D {
    /// Where the camera is drawn from, if Godot interpolates it.
    pub drawn: Option<Transform3D>,
    pub is_covered: bool,
    pub is_outside: bool,
    pub may_come_in: bool,
    /// The yaw, the pitch and the distance that the player has chosen.
    pub orbit: DVec3,
}

/// A camera of any class, in a replay.
pub trait ReplayedCamera {
    fn report_frame(&mut self) -> FrameReport;
    fn nudge(&mut self, nudge: Nudge);
}

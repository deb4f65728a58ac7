//! The 3D cameras that a split screen shows.
//!
//! A Camera3D belongs to the viewport that it is under, and its place in the tree is the game's. So
//! the renderer is told to draw a pane with it, and the camera takes that pane for its viewport.

use godot::classes::{Camera3D, Viewport};
use godot::prelude::*;

use crate::runtime::globals::globals;

#[derive(Clone)]
pub struct Pane3D {
    pub camera: InstanceId,
    pub viewport: Gd<Viewport>,
    /// The player's number, from 0.
    pub index: usize,
}

pub fn pane_where(is_wanted: impl Fn(&Pane3D) -> bool) -> Option<Pane3D> {
    globals()
        .panes_3d
        .borrow()
        .iter()
        .find(|it| it.viewport.is_instance_valid() && is_wanted(it))
        .cloned()
}

pub fn pane_of(camera: &Camera3D) -> Option<Pane3D> {
    pane_where(|pane| {
        Gd::<Camera3D>::try_from_instance_id(pane.camera)
            .is_ok_and(|it| it.get_camera_rid() == camera.get_camera_rid())
    })
}

pub fn has_view(camera: &Camera3D) -> bool {
    camera.is_current() || pane_of(camera).is_some()
}

/// In a split screen, the mouse and the touch screen are the first player's.
pub fn has_pointer(camera: &Camera3D) -> bool {
    pane_of(camera).map_or_else(|| camera.is_current(), |pane| pane.index == 0)
}

//! What a director needs to know of 2D viewports.

use crate::read::viewport::{pixels, shot_of};
use crate::runtime::view::Space;
use followcam_core::camera_2d::shot::Shot2D;
use godot::classes::Viewport;
use godot::prelude::*;

pub struct Space2D;

impl Space for Space2D {
    type Shot = Shot2D;

    fn current_camera(viewport: &Viewport) -> Option<Gd<Node>> {
        viewport.get_camera_2d().map(Gd::upcast)
    }

    fn shot_on_screen(viewport: &Viewport) -> Option<Shot2D> {
        shot_of(viewport.get_canvas_transform(), pixels(viewport))
    }
}

//! What a technique can read the scene through.

use super::level::Level;
use super::target_2d::TargetReader;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::snapshot::Target;
use godot::classes::{Camera2D, CanvasItem, Viewport};
use godot::prelude::*;
use std::cell::Cell;

pub struct Scene<'a> {
    pub level: &'a Level,
    pub camera: &'a Camera2D,
    pub viewport: &'a Gd<Viewport>,
    /// The viewport's pixels, on each side, that are not shown.
    pub border: f64,
    /// The camera's setting, with `None` for auto.
    pub pixel_snap: Option<bool>,
    pub lens: &'a Lens,
    pub target: &'a Target,
    pub target_reader: &'a TargetReader,
    /// Set by a technique that wants the next snapshot to say how far the target will fall.
    pub needs_drop: &'a Cell<bool>,
    /// Whether another of the camera's techniques has read those.
    pub markers_are_taken: Cell<bool>,
    pub rooms_are_taken: Cell<bool>,
}

impl Scene<'_> {
    pub fn followed(&self) -> &CanvasItem {
        self.target_reader.followed(self.camera)
    }

    /// Identifies the canvas that the target is drawn on.
    pub fn world(&self) -> u64 {
        self.followed().get_canvas().to_u64()
    }
}

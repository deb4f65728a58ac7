//! A lean that a script works out. The camera calls the script: see `camera_2d::leans`.

use crate::camera_2d::{Configures, Technique, lean_2d};
use godot::prelude::*;

lean_2d! {
    /// Leans its parent camera by whatever your script returns.
    ///
    /// Add it as a child of any Followcam 2D camera, attach a script, and override
    /// [method _get_lean]. The result is eased, capped and confined like any other lean.
    CustomLean2D: Scripted {}
}

#[godot_api(secondary)]
impl CustomLean2D {
    /// Override this to return how far the view should lean, in world pixels. It is called on each
    /// of the camera's steps, with a [param delta] of 0 when the camera cuts or catches up, and
    /// never in the editor. Anything but a finite [Vector2] counts as zero.
    #[func(virtual)]
    fn get_lean(&self, delta: f64) -> Vector2 {
        let _ = delta;
        Vector2::ZERO
    }
}

#[derive(Default)]
pub struct Scripted;

impl Configures<Scripted> for CustomLean2D {}

impl Technique for Scripted {}

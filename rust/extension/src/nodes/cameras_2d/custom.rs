//! A lean that a script works out.

use super::prelude::*;
use crate::runtime::rig_2d::script_lean::ScriptLean;

lean_2d! {
    /// Leans its parent camera by whatever your script returns.
    ///
    /// Add it as a child of any Followcam 2D camera, attach a script, and override
    /// [method _get_lean]. The result is eased, capped and confined like any other lean.
    CustomLean2D: ScriptLean {}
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

impl Configures<ScriptLean> for CustomLean2D {}

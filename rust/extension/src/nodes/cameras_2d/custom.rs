//! A lean that a script works out.

use super::prelude::*;
use crate::runtime::rig_2d::script_lean::ScriptLean;

lean_2d! {
    /// Shifts the view of its parent camera by an offset that your script works out.
    ///
    /// Add it as a child of any Followcam 2D camera, attach a script, and override
    /// [method _get_lean]. The camera smooths the offset, keeps the target on screen, and stays
    /// inside its bounds.
    CustomLean2D: ScriptLean {}
}

#[godot_api(secondary)]
impl CustomLean2D {
    /// Override this to return how far the view should shift, in world pixels. It is called each
    /// time the camera updates, but never in the editor. [param delta] is 0 if no time has passed,
    /// as in a cut. Anything other than a finite [Vector2] counts as zero.
    #[func(virtual)]
    fn get_lean(&self, delta: f64) -> Vector2 {
        let _ = delta;
        Vector2::ZERO
    }
}

impl Configures<ScriptLean> for CustomLean2D {}

//! A lean that a script works out.

use followcam_core::camera_3d::techniques::custom::Custom;

use super::prelude::*;
use crate::convert::number_of;
use crate::runtime::script_answers::{self, GET_LEAN};

lean_3d! {
    /// Shifts the view of its parent camera by an offset that your script works out, such as a head
    /// bob.
    ///
    /// Add it as a child of any Followcam 3D camera, attach a script, and override
    /// [method _get_lean]. The camera smooths the offset. In first person, it moves the eyes
    /// directly.
    CustomLean3D {
        answer: script_answers::Answer,
    }
    api {}
}

#[godot_api(secondary)]
impl CustomLean3D {
    /// Override this to return how far the view should shift, in metres along the world's axes. It
    /// is called each time the camera updates, but never in the editor. [param delta] is 0 if no
    /// time has passed, as in a cut.
    #[func(virtual)]
    fn get_lean(&self, delta: f64) -> Vector3 {
        let _ = delta;
        Vector3::ZERO
    }
}

impl Contributes for CustomLean3D {
    fn contribute(&self, parts: &mut Parts, check: &mut Warnings) {
        let lean = parts.technique::<Custom>(number_of(self.base().instance_id()));
        let offset = self.answer.get();
        if offset.is_none() {
            check.report(
                GET_LEAN,
                "did not return a finite Vector3, so it counts as zero. Declare it as \
                `func _get_lean(delta: float) -> Vector3`, and check its maths for NaN.",
            );
        }
        (lean.offset, lean.is_on) = (offset.unwrap_or_default(), true);
    }

    fn question(&self) -> Option<script_answers::Question> {
        self.answer
            .question(&self.base().clone())
            .filter(|_| self.enabled)
    }
}

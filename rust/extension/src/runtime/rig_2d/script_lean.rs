//! A lean that the game's script works out.

use followcam_core::camera_2d::technique::Technique;
use followcam_core::camera_2d::techniques::custom::Custom;
use glam::DVec3;

use crate::read::scene::Scene;
use crate::read::warnings::Warnings;
use crate::runtime::rig_2d::technique::SceneTechnique;
use crate::runtime::script_answers::{Answer, GET_LEAN};

#[derive(Default)]
pub struct ScriptLean {
    custom: Custom,
    pub answer: Answer,
}

impl SceneTechnique for ScriptLean {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.custom
    }

    fn read(&mut self, _scene: &Scene, warnings: &mut Warnings) {
        let offset = self.answer.get().map(DVec3::truncate);
        if offset.is_none() {
            warnings.report(
                GET_LEAN,
                "did not return a finite Vector2, so it counts as zero. Declare it as \
                `func _get_lean(delta: float) -> Vector2`, and check its maths for NaN.",
            );
        }
        self.custom.offset = offset.unwrap_or_default();
    }
}

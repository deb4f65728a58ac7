//! A lean that the game's script works out.

use super::technique::SceneTechnique;
use crate::convert::usable;
use crate::read::scene::Scene;
use crate::read::warnings::Warnings;
use followcam_core::camera_2d::technique::Technique;
use followcam_core::camera_2d::techniques::custom::Custom;
use glam::DVec2;
use godot::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

const METHOD: &str = "_get_lean";

/// The script's last answer, or `None` for nonsense.
type Answer = Rc<Cell<Option<DVec2>>>;

pub struct ScriptLean {
    custom: Custom,
    answer: Answer,
}

impl Default for ScriptLean {
    fn default() -> Self {
        Self {
            custom: Custom::default(),
            answer: Rc::new(Cell::new(Some(DVec2::ZERO))),
        }
    }
}

impl ScriptLean {
    /// What asks `node`'s script, if it has one. That may free anything, so it must run while no
    /// camera is at work.
    pub fn question(&self, node: &Gd<Node>) -> Option<impl FnOnce(f64) + use<>> {
        if !node.has_method(METHOD) {
            self.answer.set(Some(DVec2::ZERO));
            return None;
        }
        let (mut node, answer) = (node.clone(), self.answer.clone());
        Some(move |seconds: f64| {
            if node.is_instance_valid() && node.is_inside_tree() {
                let returned = node.try_call(METHOD, &[seconds.to_variant()]);
                answer.set(returned.ok().and_then(offset_in));
            }
        })
    }
}

fn offset_in(answer: Variant) -> Option<DVec2> {
    match answer.get_type() {
        VariantType::VECTOR2 | VariantType::VECTOR2I => usable(answer.try_to_relaxed().ok()?),
        _ => None,
    }
}

impl SceneTechnique for ScriptLean {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.custom
    }

    fn read(&mut self, _scene: &Scene, warnings: &mut Warnings) {
        self.custom.offset = self.answer.get().unwrap_or_else(|| {
            let advice = "did not return a finite Vector2, so it counts as zero. Declare it as \
                `func _get_lean(delta: float) -> Vector2`, and check its maths for NaN.";
            warnings.report(METHOD, advice);
            DVec2::ZERO
        });
    }
}

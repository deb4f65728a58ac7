//! The mouse, and input actions that a game has named.

use super::warnings::Warnings;
use crate::convert::usable;
use glam::DVec2;
use godot::classes::{Input, InputMap, ProjectSettings, Viewport};
use godot::prelude::*;

/// In the viewport's pixels.
pub fn mouse(viewport: &Viewport) -> Option<DVec2> {
    (!godot::init::is_editor_hint()).then(|| usable(viewport.get_mouse_position()))?
}

/// A name that a property holds, with `None` for an empty one.
#[derive(Default)]
pub struct Name(pub Option<StringName>);

impl Name {
    /// Unchanged, it costs no engine call.
    pub fn copy(&mut self, name: &StringName) {
        match &self.0 {
            Some(copy) if copy.transient_ord() == name.transient_ord() => {}
            _ => self.0 = (!name.is_empty()).then(|| name.clone()),
        }
    }

    /// How hard the action of this name is pressed. `setting` is the property that names it.
    pub fn strength(&self, setting: &'static str, warnings: &mut Warnings) -> f32 {
        let Some(action) = &self.0 else {
            return 0.0;
        };
        // In the editor, the input map holds the editor's actions.
        if godot::init::is_editor_hint() {
            if ProjectSettings::singleton().has_setting(&format!("input/{action}")) {
                return 0.0;
            }
        } else if InputMap::singleton().has_action(action) {
            // Raw, because the actions' own dead zones are square and would bend diagonals.
            return Input::singleton().get_action_raw_strength(action);
        }
        let advice = "names no input action, so it is ignored. Add that action under Project \
            Settings > Input Map, or correct the name.";
        warnings.report(setting, advice);
        0.0
    }
}

/// Four actions that make a stick: left, right, up and down.
#[derive(Default)]
pub struct Stick([Name; 4]);

impl Stick {
    pub fn set_actions(&mut self, names: [&StringName; 4]) {
        self.0
            .iter_mut()
            .zip(names)
            .for_each(|(action, name)| action.copy(name));
    }

    pub fn has_actions(&self) -> bool {
        self.0.iter().any(|action| action.0.is_some())
    }

    /// In screen axes. `settings` are the four properties that name the actions.
    pub fn tilt(&self, settings: [&'static str; 4], warnings: &mut Warnings) -> DVec2 {
        let [left, right, up, down] =
            [0, 1, 2, 3].map(|i| self.0[i].strength(settings[i], warnings));
        usable(Vector2::new(right - left, down - up)).unwrap_or_default()
    }
}

//! The mouse, and input actions that a game has named.

use super::interface;
use super::warnings::Warnings;
use crate::convert::usable;
use crate::read::class_of::class_of;
use crate::tape;
use glam::DVec2;
use godot::classes::{Input, InputMap, ProjectSettings, Viewport};
use godot::prelude::*;

/// The cursor, which Godot reports well only while it is over a viewport that gets input.
#[derive(Default)]
pub struct Mouse {
    /// The last position, and whether it had left the window.
    last: Option<(DVec2, bool)>,
    /// Its own viewport has reported a position.
    is_fed: bool,
}

impl Mouse {
    /// In the viewport's pixels, or `None` until the cursor is known to be anywhere.
    /// Once the cursor has left the window, it stays where it left.
    pub fn position(&mut self, viewport: &Gd<Viewport>, size: DVec2) -> Option<DVec2> {
        tape::input_of(None, "cursor", || self.read(viewport, size))
    }

    fn read(&mut self, viewport: &Gd<Viewport>, size: DVec2) -> Option<DVec2> {
        if godot::init::is_editor_hint() {
            return None;
        }
        let mut position = usable(class_of::<Viewport>(viewport).get_mouse_position())?;
        self.is_fed |= position != DVec2::ZERO;
        if !self.is_fed {
            // A SubViewport with no container knows only of events that the game pushes into it.
            // Without those, it is taken to fill its window.
            position =
                share_of_window(class_of(viewport)).filter(|share| *share != DVec2::ZERO)? * size;
        }
        let is_outside = |point: DVec2, size| point != point.clamp(DVec2::ZERO, size);
        let is_away = is_outside(position, size)
            && !is_fed_by_hand(viewport)
            && share_of_window(viewport).is_some_and(|share| is_outside(share, DVec2::ONE));
        if !is_away {
            self.last = Some((position, false));
        } else if self.last.is_some_and(|(_, was_away)| !was_away) {
            self.last = Some((position.clamp(DVec2::ZERO, size), true));
        }
        self.last.map(|(position, _)| position)
    }
}

/// Then the game has chosen what it reports.
fn is_fed_by_hand(viewport: &Viewport) -> bool {
    let is_contained = viewport
        .get_parent()
        .is_some_and(|it| it.is_class("SubViewportContainer"));
    viewport.is_class("SubViewport") && !is_contained
}

fn share_of_window(viewport: &Viewport) -> Option<DVec2> {
    let window = viewport.get_window()?;
    let window: &Viewport = class_of(&window);
    match window.get_mouse_position() {
        Vector2::ZERO => Some(DVec2::ZERO),
        position => usable(position / window.get_visible_rect().size),
    }
}

/// A name that a property holds, with `None` for an empty one. The second field is the name as it
/// was last copied, empty or not.
#[derive(Default)]
pub struct Name(pub Option<StringName>, StringName);

impl Name {
    /// Unchanged, it costs no engine call.
    pub fn copy(&mut self, name: &StringName) {
        if self.1.transient_ord() != name.transient_ord() {
            *self = Self((!name.is_empty()).then(|| name.clone()), name.clone());
        }
    }

    /// How hard the action of this name is pressed. `setting` is the property that names it.
    pub fn strength(&self, camera: &Node, setting: &'static str, warnings: &mut Warnings) -> f32 {
        let Some(action) = &self.0 else {
            return 0.0;
        };
        // In the editor, the input map holds the editor's actions.
        if godot::init::is_editor_hint() {
            if ProjectSettings::singleton().has_setting(&format!("input/{action}")) {
                return 0.0;
            }
        } else if InputMap::singleton().has_action(action) || tape::is_replaying() {
            // Raw, because the actions' own dead zones are square and would bend diagonals.
            let live = || {
                let strength = if tape::is_replaying() {
                    0.0
                } else {
                    Input::singleton().get_action_raw_strength(action)
                };
                if strength > 0.0 && interface::has_action(camera, action) {
                    0.0
                } else {
                    f64::from(strength)
                }
            };
            let name = if tape::is_on() {
                format!("action {action}")
            } else {
                String::new()
            };
            return tape::input_of(None, &name, live) as f32;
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
    pub fn tilt(
        &self,
        camera: &Node,
        settings: [&'static str; 4],
        warnings: &mut Warnings,
    ) -> DVec2 {
        let [left, right, up, down] =
            [0, 1, 2, 3].map(|i| self.0[i].strength(camera, settings[i], warnings));
        usable(Vector2::new(right - left, down - up)).unwrap_or_default()
    }
}

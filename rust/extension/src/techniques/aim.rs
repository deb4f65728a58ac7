//! Leans toward the mouse, a stick or a point.

use crate::camera_2d::{Backdrop, Configures, Context, Lean, Technique, camera_2d, lean_2d};
use crate::support::convert::usable;
use crate::support::copy_name;
use crate::support::sketch::{self, Sketch};
use crate::support::warnings::Warnings;
use followcam_core::aim::{self, Pointer, Settings};
use followcam_core::lens::Lens;
use glam::DVec2;
use godot::classes::{Camera2D, Input, InputMap, ProjectSettings};
use godot::prelude::*;

const ACTION_SETTINGS: [&str; 4] = ["aim_left", "aim_right", "aim_up", "aim_down"];

macro_rules! with_aim {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: Aim {
                /// The share of the way to the cursor or [member aim_point] that the view leans.
                #[export(range = (0.0, 1.0, 0.01))]
                #[init(val = 0.45)]
                aim_share: f64,
                /// Leans by the cursor's distance from the middle of the screen. When off, leans toward
                /// [member aim_point] instead.
                #[export]
                #[init(val = true)]
                use_mouse: bool,
                /// The point in the world to lean toward while [member use_mouse] is off.
                /// [constant Vector2.INF] means none.
                #[export]
                #[var(hint = NONE, hint_string = "suffix:px")]
                #[init(val = Vector2::INF)]
                aim_point: Vector2,

                /// How far a stick at full tilt leans the view. -1 (auto) is a quarter of the view's
                /// shorter side.
                #[export_group(name = "Gamepad")]
                #[export(range = (-1.0, 512.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
                #[init(val = -1.0)]
                aim_distance: f64,
                /// A stick tilted less than this is at rest.
                #[export(range = (0.0, 1.0, 0.01))]
                #[init(val = 0.2)]
                stick_dead_zone: f64,
                /// The input action that aims left. With any of the four set, the mouse is ignored
                /// until it moves.
                #[export]
                aim_left: StringName,
                /// The input action that aims right.
                #[export]
                aim_right: StringName,
                /// The input action that aims up.
                #[export]
                aim_up: StringName,
                /// The input action that aims down.
                #[export]
                aim_down: StringName,
                /// A stick position for a script to set, in screen directions, with a length of 1 at full
                /// tilt. It is added to the four actions.
                #[export(range = (-1.0, 1.0, 0.01))]
                aim_vector: Vector2,
            }
            $($rest)*
        }

        impl Configures<Aim> for $name {
            fn configure_technique(&self, technique: &mut Aim, check: &mut Warnings) {
                technique.settings = Settings {
                    share: check.number("aim_share", self.aim_share),
                    distance: check.distance("aim_distance", self.aim_distance),
                    dead_zone: check.within("stick_dead_zone", self.stick_dead_zone, 0.0, 1.0),
                };
                technique.use_mouse = self.use_mouse;
                technique.point = usable(self.aim_point);
                technique.vector = check.vector("aim_vector", self.aim_vector);
                technique.set_actions([&self.aim_left, &self.aim_right, &self.aim_up, &self.aim_down]);
            }
        }
    };
}

with_aim! {
    camera_2d,
    /// Leans toward where the player aims, with the mouse or a stick.
    ///
    /// The mouse works with no set-up. For a gamepad, name four input actions or set
    /// [member aim_vector]. The device used last wins, so a parked mouse does not pull.
    AimCamera2D
    follow_rate = 8.0
}

with_aim! {
    lean_2d,
    /// Makes its parent camera lean toward where the player aims.
    ///
    /// Add it as a child of any Followcam 2D camera. It works like [AimCamera2D].
    AimLean2D
}

#[derive(Default)]
pub struct Aim {
    settings: Settings,
    use_mouse: bool,
    point: Option<DVec2>,
    vector: DVec2,
    actions: [Option<StringName>; 4],
    state: aim::Aim,
}

impl Aim {
    fn set_actions(&mut self, names: [&StringName; 4]) {
        for (name, action) in names.into_iter().zip(&mut self.actions) {
            copy_name(name, action);
        }
    }

    fn pointer(&self, context: &Context) -> Option<Pointer> {
        if !self.use_mouse {
            return self.point.map(|position| Pointer {
                position,
                aim: position - context.position,
                starts_parked: false,
            });
        }
        // On the screen: the cursor's place in the world moves with the camera, and would feed back.
        let position = usable(context.viewport.get_mouse_position())?;
        let off_centre = position - context.lens.pixels / 2.0;
        Some(Pointer {
            position,
            aim: context
                .lens
                .to_world(off_centre, context.scale, context.angle),
            starts_parked: self.actions.iter().any(Option::is_some),
        })
    }

    fn stick(&self) -> DVec2 {
        let [left, right, up, down] = self.actions.each_ref().map(|action| {
            let action = action.as_ref().filter(|action| exists(action));
            // Raw, because the actions' own dead zones are square and would bend diagonals.
            action.map_or(0.0, |action| {
                Input::singleton().get_action_raw_strength(action)
            })
        });
        self.vector + usable(Vector2::new(right - left, down - up)).unwrap_or_default()
    }
}

fn exists(action: &StringName) -> bool {
    // In the editor, the input map holds the editor's actions.
    if godot::init::is_editor_hint() {
        ProjectSettings::singleton().has_setting(&format!("input/{action}"))
    } else {
        InputMap::singleton().has_action(action)
    }
}

impl Technique for Aim {
    fn inspect(&self, _lens: &Lens, warnings: &mut Warnings) {
        for (action, setting) in self.actions.iter().zip(ACTION_SETTINGS) {
            if action.as_ref().is_some_and(|action| !exists(action)) {
                let advice = "names no input action, so it is ignored. Add that action under Project \
                    Settings > Input Map, or correct the name.";
                warnings.report(setting, advice);
            }
        }
    }

    fn lean(&mut self, context: &Context) -> Lean {
        let (pointer, stick) = (self.pointer(context), self.stick());
        Lean::by(
            self.state
                .step(&self.settings, context.lens, pointer, stick, context.angle),
        )
    }

    fn sketch(&self, backdrop: &Backdrop, sketch: &mut Sketch) {
        let Backdrop {
            lens, target, view, ..
        } = *backdrop;
        sketch.ring(
            target,
            DVec2::splat(self.settings.distance(lens)),
            sketch::LEAN,
        );
        let color = sketch::faint(sketch::LEAN);
        if self.use_mouse {
            sketch.view(
                target,
                lens.view() * view.scale * self.settings.share,
                view.angle,
                color,
            );
        } else if let Some(point) = self.point {
            sketch.line(target, point, color);
        }
    }
}

//! Leans toward the mouse, a stick or a point.

use super::prelude::*;
use crate::convert::usable;
use crate::read::input::{Mouse, Stick};
use crate::tape;
use followcam_core::camera_2d::techniques::aim::{Aim, Pointer, Settings};

const ACTION_SETTINGS: [&str; 4] = ["aim_left", "aim_right", "aim_up", "aim_down"];

macro_rules! with_aim {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: AimInput {
                /// How far the view moves toward the cursor or [member aim_point], as a fraction of the
                /// distance to it. Above 0.5, aiming feels slippery.
                #[export(range = (0.0, 1.0, 0.01))]
                #[init(val = 0.45)]
                aim_share: f64,
                /// Moves the view toward the mouse cursor. If you turn this off, the view moves toward
                /// [member aim_point] instead.
                #[export]
                #[init(val = true)]
                use_mouse: bool,
                /// The point in the world that the view moves toward while [member use_mouse] is off.
                /// [constant Vector2.INF] means that there is no such point.
                #[export]
                #[var(hint = NONE, hint_string = "suffix:px")]
                #[init(val = Vector2::INF)]
                aim_point: Vector2,

                /// How far a fully tilted stick moves the view. -1 (auto) is a quarter of the view's
                /// shorter side.
                #[export_group(name = "Gamepad")]
                #[export(range = (-1.0, 512.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                aim_distance: f64,
                /// A stick that is tilted less than this is ignored.
                #[export(range = (0.0, 1.0, 0.01))]
                #[init(val = 0.2)]
                stick_dead_zone: f64,
                /// The input action that aims left. Once you set any of the four actions, the mouse is
                /// ignored until the player moves it.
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
                /// Lets your script aim as a stick does. It is a direction on the screen, and a length
                /// of 1 is full tilt. It is added to the four actions.
                #[export(range = (-1.0, 1.0, 0.01))]
                aim_vector: Vector2,
            }
            $($rest)*
        }

        impl Configures<AimInput> for $name {
            fn configure(&self, technique: &mut AimInput, check: &mut Warnings) {
                technique.aim.settings = Settings {
                    share: check.number("aim_share", self.aim_share),
                    distance: check.distance("aim_distance", self.aim_distance),
                    dead_zone: check.within("stick_dead_zone", self.stick_dead_zone, 0.0, 1.0),
                };
                technique.use_mouse = self.use_mouse;
                technique.point = usable(self.aim_point);
                technique.vector = check.vector("aim_vector", self.aim_vector);
                technique.stick.set_actions([&self.aim_left, &self.aim_right, &self.aim_up, &self.aim_down]);
            }
        }
    };
}

with_aim! {
    camera_2d,
    /// Shows more of where the player aims, with the mouse or a stick.
    ///
    /// The mouse works with no set-up. For a gamepad, name four input actions or set
    /// [member aim_vector]. The camera listens to the device that the player used last.
    AimCamera2D
    follow_rate = 8.0
}

with_aim! {
    lean_2d,
    /// Makes its parent camera show more of where the player aims.
    ///
    /// Add it as a child of any Followcam 2D camera. It works like [AimCamera2D].
    AimLean2D
}

#[derive(Default)]
pub struct AimInput {
    aim: Aim,
    use_mouse: bool,
    point: Option<DVec2>,
    vector: DVec2,
    mouse: Mouse,
    was_without_cursor: bool,
    stick: Stick,
}

impl SceneTechnique for AimInput {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.aim
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        self.aim.stick = self.vector + self.stick.tilt(scene.camera, ACTION_SETTINGS, warnings);
        self.aim.pointer = if self.use_mouse {
            // A cursor that turns up later has just been moved.
            let is_parked = self.stick.has_actions() && !self.was_without_cursor;
            // A recording may start after either device has been used.
            let starts_parked = tape::input_of(None, "cursor is parked", || {
                self.aim.is_pointer_parked().unwrap_or(is_parked)
            });
            self.mouse
                .position(scene.viewport, scene.lens.pixels + 2.0 * scene.border)
                .map(|position| Pointer::Mouse {
                    position: position - scene.border,
                    starts_parked,
                })
        } else {
            self.point.map(Pointer::Point)
        };
        self.was_without_cursor |= self.use_mouse && self.aim.pointer.is_none();
    }

    fn sketch(&mut self, scene: &Scene, view: Pose, sketch: &mut Sketch) {
        let (settings, target) = (self.aim.settings, scene.target.position);
        sketch.ring(
            target,
            DVec2::splat(settings.distance(scene.lens)),
            sketch::LEAN,
        );
        let color = sketch::faint(sketch::LEAN);
        if self.use_mouse {
            sketch.view(
                target,
                scene.lens.view() * view.scale * settings.share,
                view.angle,
                color,
            );
        } else if let Some(point) = self.point {
            sketch.line(target, point, color);
        }
    }
}

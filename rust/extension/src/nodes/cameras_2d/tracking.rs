//! Locked, smooth and dead zone: Camera2D's own easing, with nothing added.

use super::prelude::*;
use crate::read::warnings;
use godot::builtin::Side;

camera_2d! {
    /// Follows a target. Start with this camera in any 2D game.
    ///
    /// Set [member target], and then apply a preset from the top of the Inspector or pick a
    /// [member mode]. To add look-ahead, rooms or aiming, add a child node such as
    /// [LookAheadLean2D].
    TrackingCamera2D: Tracking {
        /// How the view follows the target. This is a shortcut that sets
        /// [member Camera2D.position_smoothing_enabled], [member Camera2D.drag_horizontal_enabled]
        /// and [member Camera2D.drag_vertical_enabled]. For a dead zone on one axis only, set those
        /// yourself.
        #[var(get, set, hint = ENUM, hint_string = "Locked,Smooth,Dead Zone,Smooth Dead Zone", usage_flags = [EDITOR])]
        mode: PhantomVar<i64>,
    }
    follow_rate = 0.0
    preset = preset_smoothing
    api {
        /// The target is always in the middle of the view.
        #[constant]
        const MODE_LOCKED: i64 = 0;
        /// The view trails behind the target, and catches up when the target stops.
        #[constant]
        const MODE_SMOOTH: i64 = 1;
        /// The view moves only when the target reaches the edge of a box. The drag margins set the
        /// size of that box.
        #[constant]
        const MODE_DEAD_ZONE: i64 = 2;
        /// The view has a dead zone, and moves smoothly when the target reaches its edge.
        #[constant]
        const MODE_SMOOTH_DEAD_ZONE: i64 = 3;

        #[func]
        fn get_mode(&self) -> i64 {
            mode_of(&self.base())
        }

        #[func]
        fn set_mode(&mut self, mode: i64) {
            apply_mode(&mut self.base_mut(), mode);
        }

        // The inspector asks for this by name. Undoing `mode` alone would put a dead zone on both axes.
        #[func]
        fn _get_linked_undo_properties(&self, property: GString, _value: Variant) -> PackedStringArray {
            let flags = ["drag_horizontal_enabled", "drag_vertical_enabled"].map(GString::from);
            flags.into_iter().filter(|_| property == "mode").collect()
        }
    }
}

fn mode_of(camera: &Camera2D) -> i64 {
    let drags = camera.is_drag_horizontal_enabled() || camera.is_drag_vertical_enabled();
    i64::from(camera.is_position_smoothing_enabled()) * TrackingCamera2D::MODE_SMOOTH
        + i64::from(drags) * TrackingCamera2D::MODE_DEAD_ZONE
}

fn apply_mode(camera: &mut Camera2D, mode: i64) {
    if !(TrackingCamera2D::MODE_LOCKED..=TrackingCamera2D::MODE_SMOOTH_DEAD_ZONE).contains(&mode) {
        return warnings::log(
            camera,
            "`mode` stays as it was. Set it to a number from 0 to 3.",
        );
    }
    let drags = mode & TrackingCamera2D::MODE_DEAD_ZONE != 0;
    camera.set_position_smoothing_enabled(mode & TrackingCamera2D::MODE_SMOOTH != 0);
    camera.set_drag_horizontal_enabled(drags);
    camera.set_drag_vertical_enabled(drags);
}

#[derive(Default)]
pub struct Tracking;

impl Configures<Tracking> for TrackingCamera2D {}

impl Technique for Tracking {}

impl SceneTechnique for Tracking {
    fn technique(&mut self) -> &mut dyn Technique {
        self
    }
}

fn preset_smoothing(camera: &mut Camera2D) {
    apply_mode(camera, TrackingCamera2D::MODE_SMOOTH);
    camera.set_position_smoothing_speed(2.6);
    for (side, margin) in [
        (Side::LEFT, 0.34375),
        (Side::RIGHT, 0.34375),
        (Side::TOP, 0.28125),
        (Side::BOTTOM, 0.28125),
    ] {
        camera.set_drag_margin(side, margin);
    }
}

//! Checks the settings that every 2D camera has.

use crate::read::warnings::Warnings;
use crate::runtime::rig_2d::reader::Settings;
use crate::tape::is_replaying;
use followcam_core::camera_2d::snapshot;
use godot::init::is_editor_hint;
use godot::prelude::*;

/// The node's properties of these names, as the game wrote them.
pub struct Shared {
    pub follow_offset: Vector2,
    pub follow_rate: f64,
    /// That of the node's class.
    pub default_follow_rate: f64,
    pub ease_axes: Vector2,
    pub fall_ease: f64,
    pub lean_rate: f64,
    pub screen_margin: f64,
    pub keep_on_screen: bool,
    pub one_way: Vector2,
    pub teleport_distance: f64,
    pub ground_lock: bool,
    pub rotate_with_target: bool,
    pub bounds: Option<InstanceId>,
    pub bounds_margin: f64,
    pub pixel_snap: i64,
    pub debug_draw: bool,
}

impl Shared {
    pub fn checked(self, check: &mut Warnings) -> Settings {
        Settings {
            follow: snapshot::Settings {
                follow_offset: check.vector("follow_offset", self.follow_offset),
                follow_rate: check.amount("follow_rate", self.follow_rate),
                overrides_smoothing: self.follow_rate > 0.0
                    && self.follow_rate != self.default_follow_rate,
                ease_axes: check.factors("ease_axes", self.ease_axes),
                fall_ease: check.amount("fall_ease", self.fall_ease),
                lean_rate: check.distance("lean_rate", self.lean_rate),
                screen_margin: check.within("screen_margin", self.screen_margin, 0.0, 0.5),
                keep_on_screen: self.keep_on_screen,
                is_explained: self.debug_draw || is_replaying() || is_editor_hint(),
                one_way: check.vector("one_way", self.one_way).normalize_or_zero(),
                teleport_distance: check.distance("teleport_distance", self.teleport_distance),
            },
            ground_lock: self.ground_lock,
            rotate_with_target: self.rotate_with_target,
            bounds: self.bounds,
            bounds_margin: check.number("bounds_margin", self.bounds_margin),
            pixel_snap: check.one_of(
                "pixel_snap",
                self.pixel_snap,
                [None, Some(true), Some(false)],
            ),
            debug_draw: self.debug_draw,
        }
    }
}

//! Which settings do nothing, given a node's others.

use godot::classes::ClassDb;
use godot::prelude::*;

/// One that the user has changed stays in sight, so that no warning names a setting that is hidden.
pub fn is_hidden(node: &Object, setting: &str) -> bool {
    let is_on = |other: &str| node.get(other).booleanize();
    let is_idle = match setting {
        "ease_axes" | "fall_ease" => {
            node.is_class("Camera2D")
                && !is_on("position_smoothing_enabled")
                && !is_on("follow_rate")
        }
        "drag_left_margin" | "drag_right_margin" => !is_on("drag_horizontal_enabled"),
        "drag_top_margin" | "drag_bottom_margin" => !is_on("drag_vertical_enabled"),
        "bounds_margin" => !is_on("bounds"),
        "rail_speed" | "rail_progress" | "rail_offset" => !is_on("rail"),
        "aim_point" => is_on("use_mouse"),
        "drop_distance" => is_on("leaderless"),
        "size" => is_on("outline"),

        "half_life" => is_on("smoothing"),
        "smooth_time" => !is_on("smoothing"),
        "wall_steering" | "collision_mask" | "collision_radius" => !is_on("avoid_walls"),
        // Its Auto is Target for most targets.
        "rotate_with_target" => is_on("heading") && node.get("heading") != 4.to_variant(),
        "keep_on_screen" => node.is_class("ChaseCamera3D"),
        "max_turn_speed" => !is_on("heading") && !is_on("look_target"),
        "fov_boost_speed" => !is_on("fov_boost"),
        "min_distance" | "max_distance" => !is_on("zoom_step"),
        "recenter_delay" => !is_on("auto_recenter"),
        _ => false,
    };
    let default = || {
        ClassDb::singleton()
            .class_get_property_default_value(&StringName::from(&node.get_class()), setting)
    };
    is_idle && node.get(setting) == default()
}

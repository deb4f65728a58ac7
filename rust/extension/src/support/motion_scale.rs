//! The project setting that calms shake and leans for players who get motion sick.

use super::main_loop::frame_stamp;
use godot::classes::ProjectSettings;
use godot::prelude::*;
use godot::register::info::PropertyHint;
use std::cell::{Cell, OnceCell};
use std::mem::ManuallyDrop;

const SETTING: &str = "followcam/accessibility/motion_scale";

thread_local! {
    /// Never dropped: thread locals outlive the engine.
    static NAME: OnceCell<ManuallyDrop<GString>> = const { OnceCell::new() };
    static LAST_READ: Cell<Option<(u64, f64)>> = const { Cell::new(None) };
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

pub fn register() {
    let mut settings = ProjectSettings::singleton();
    let full = 1.0.to_variant();
    if !settings.has_setting(SETTING) {
        settings.set_setting(SETTING, &full);
    }
    settings.set_initial_value(SETTING, &full);
    settings.set_as_basic(SETTING, true);
    let info: VarDictionary = vdict! {
        "name" => SETTING,
        "type" => VariantType::FLOAT.ord(),
        "hint" => PropertyHint::RANGE.ord(),
        "hint_string" => "0,1,0.01",
    };
    settings.add_property_info(&info);
}

/// From 0 to 1. Read from the engine once a frame, for all cameras.
pub fn get() -> f64 {
    let frame = frame_stamp();
    match LAST_READ.get() {
        Some((read_in, scale)) if read_in == frame => scale,
        _ => {
            let scale = read();
            LAST_READ.set(Some((frame, scale)));
            scale
        }
    }
}

fn read() -> f64 {
    let value = NAME.with(|name| {
        let name = name.get_or_init(|| ManuallyDrop::new(SETTING.into()));
        ProjectSettings::singleton().get_setting(&**name)
    });
    let scale = match value.get_type() {
        VariantType::NIL => 1.0,
        _ => value.try_to_relaxed::<f64>().unwrap_or(f64::NAN),
    };
    if !(0.0..=1.0).contains(&scale) && !HAS_WARNED.replace(true) {
        godot_warn!("The project setting `{SETTING}` is {value}. Set it to a number from 0 to 1.");
    }
    if scale.is_nan() {
        1.0
    } else {
        scale.clamp(0.0, 1.0)
    }
}

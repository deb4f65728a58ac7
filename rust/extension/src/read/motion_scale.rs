//! The project settings that calm shake and leans for players who get motion sick.

use crate::tape;

use godot::classes::ProjectSettings;
use godot::prelude::*;
use godot::register::info::PropertyHint;
use std::cell::{Cell, OnceCell};

pub const MOTION: &str = "followcam/accessibility/motion_scale";
pub const SHAKE: &str = "followcam/accessibility/shake_scale";

pub fn register() {
    [MOTION, SHAKE].into_iter().for_each(register_one);
}

fn register_one(setting: &str) {
    let mut settings = ProjectSettings::singleton();
    let full = 1.0.to_variant();
    if !settings.has_setting(setting) {
        settings.set_setting(setting, &full);
    }
    settings.set_initial_value(setting, &full);
    settings.set_as_basic(setting, true);
    let info: VarDictionary = vdict! {
        "name" => setting,
        "type" => VariantType::FLOAT.ord(),
        "hint" => PropertyHint::RANGE.ord(),
        "hint_string" => "0,1,0.01",
    };
    settings.add_property_info(&info);
}

#[derive(Default)]
pub struct MotionScale {
    name: OnceCell<(GString, StringName)>,
    last_read: Cell<Option<(u64, f64)>>,
    has_warned: Cell<bool>,
    /// The last read found the setting, so the next need not ask whether it exists.
    existed: Cell<bool>,
}

impl MotionScale {
    /// From 0 to 1. Read from the engine once in each `frame`, for all cameras.
    pub fn get(&self, setting: &str, frame: u64) -> f64 {
        let known = self
            .last_read
            .get()
            .filter(|(read_in, _)| *read_in == frame);
        let scale = known.map_or_else(
            || tape::input_of(None, setting, || self.read(setting)),
            |(_, scale)| scale,
        );
        self.last_read.set(Some((frame, scale)));
        scale
    }

    fn read(&self, setting: &str) -> f64 {
        let (name, key) = self.name.get_or_init(|| (setting.into(), setting.into()));
        let settings = ProjectSettings::singleton();
        // A game written in Rust may not have registered it.
        let exists = self.existed.get() || settings.has_setting(name);
        let value = exists.then(|| settings.get_setting_with_override(key));
        let value = value.unwrap_or_default();
        self.existed.set(!value.is_nil());
        let scale = match value.get_type() {
            VariantType::NIL => 1.0,
            _ => value.try_to_relaxed::<f64>().unwrap_or(f64::NAN),
        };
        if !(0.0..=1.0).contains(&scale) && !self.has_warned.replace(true) {
            godot_warn!(
                "The project setting `{setting}` is {value}. Set it to a number from 0 to 1."
            );
        }
        if scale.is_nan() {
            1.0
        } else {
            scale.clamp(0.0, 1.0)
        }
    }
}

//! The project settings that calm shake and leans for players who get motion sick.

use crate::tape;

use godot::classes::{Engine, ProjectSettings};
use godot::prelude::*;
use godot::register::info::PropertyHint;
use std::cell::Cell;
use std::rc::Rc;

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

/// A setting is slow to read, so it is kept until Godot says that one has changed.
#[derive(Default)]
pub struct MotionScale {
    known: Rc<Cell<Option<f64>>>,
    is_listening: Cell<bool>,
    has_warned: Cell<bool>,
}

impl MotionScale {
    /// From 0 to 1.
    pub fn get(&self, setting: &str) -> f64 {
        let known = self.known.get().filter(|_| !tape::is_replaying());
        known.unwrap_or_else(|| {
            tape::input_of(None, setting, || {
                let scale = self.known.get().unwrap_or_else(|| self.read(setting));
                self.known.set(Some(scale));
                scale
            })
        })
    }

    /// A recording hears of the setting only when it is read afresh.
    pub fn forget(&self) {
        self.known.set(None);
    }

    /// The connection ends with the main loop, which is before the library is unloaded.
    fn listen(&self, settings: &mut ProjectSettings) {
        if !self.is_listening.replace(true)
            && let Some(main_loop) = Engine::singleton().get_main_loop()
        {
            let known = self.known.clone();
            let forget =
                Callable::from_linked_fn("followcam", &main_loop, move |_| known.set(None));
            settings.connect("settings_changed", &forget);
        }
    }

    #[cold]
    fn read(&self, setting: &str) -> f64 {
        let mut settings = ProjectSettings::singleton();
        self.listen(&mut settings);
        // A game written in Rust may not have registered it.
        let exists = settings.has_setting(setting);
        let value = exists.then(|| settings.get_setting_with_override(setting));
        let value = value.unwrap_or_default();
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

//! Hides from the inspector the settings that do nothing in a 3D camera's current mode.

use godot::classes::notify::Node3DNotification;
use godot::obj::EngineBitfield;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Each setting that the inspector has asked about, and whether it was hidden.
#[derive(Default)]
pub struct IdleSettings(RefCell<BTreeMap<String, bool>>);

impl IdleSettings {
    /// For `on_validate_property`. A hidden setting is still saved.
    pub fn hide(&self, property: &mut PropertyInfo, is_idle: impl Fn(&str) -> bool) {
        if godot::init::is_editor_hint() {
            let name = property.property_name.to_string();
            if is_idle(&name) {
                let usage = property.usage.ord() & !PropertyUsageFlags::EDITOR.ord();
                property.usage = PropertyUsageFlags::from_ord(usage);
            }
            let is_hidden = is_idle(&name);
            self.0.borrow_mut().insert(name, is_hidden);
        }
    }

    /// Whether the inspector must ask again. Polling saves a setter on each setting that decides it.
    pub fn has_changed(&self, what: Node3DNotification, is_idle: impl Fn(&str) -> bool) -> bool {
        let mut settings = self.0.borrow_mut();
        let is_stale = what == Node3DNotification::PROCESS
            && settings
                .iter()
                .any(|(name, was_idle)| is_idle(name) != *was_idle);
        if is_stale {
            settings.clear();
        }
        is_stale
    }
}

//! Tidies the inspector: hides settings that do nothing, and shows "auto" as a tick box.
//!
//! A node cannot hide its own, because godot-rust's `on_validate_property` panics on any property whose
//! hint is newer than the API built against, and Camera2D has those.

use super::auto_property::{AUTO_HINT, FollowcamAutoProperty};
use super::idle_settings::is_hidden;
use godot::classes::{EditorInspectorPlugin, EditorPlugin, IEditorInspectorPlugin, IEditorPlugin};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyUsageFlags};

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct FollowcamInspectorPlugin {
    inspector: Option<Gd<FollowcamInspector>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for FollowcamInspectorPlugin {
    fn enter_tree(&mut self) {
        let inspector = self.inspector.insert(FollowcamInspector::new_gd()).clone();
        self.base_mut().add_inspector_plugin(&inspector);
    }

    fn exit_tree(&mut self) {
        if let Some(inspector) = self.inspector.take() {
            self.base_mut().remove_inspector_plugin(&inspector);
        }
    }

    /// Polled, because an undo or a script changes a setting as well as the inspector does.
    fn process(&mut self, _delta: f64) {
        let outdated = self
            .inspector
            .as_mut()
            .and_then(|inspector| inspector.bind_mut().take_outdated());
        outdated
            .into_iter()
            .for_each(|mut node| node.notify_property_list_changed());
    }
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorInspectorPlugin)]
struct FollowcamInspector {
    /// The node that was last laid out, and which of its settings were hidden then.
    node: Option<InstanceId>,
    settings: Vec<(String, bool)>,
    base: Base<EditorInspectorPlugin>,
}

impl FollowcamInspector {
    fn take_outdated(&mut self) -> Option<Gd<Object>> {
        let node = Gd::<Object>::try_from_instance_id(self.node?).ok()?;
        let is_outdated = self
            .settings
            .iter()
            .any(|(name, was_hidden)| is_hidden(&node, name) != *was_hidden);
        self.node.take_if(|_| is_outdated).map(|_| node)
    }
}

#[godot_api]
impl IEditorInspectorPlugin for FollowcamInspector {
    fn can_handle(&self, object: Option<Gd<Object>>) -> bool {
        object.is_some_and(|object| crate::is_public_class(&object.get_class().to_string()))
    }

    fn parse_begin(&mut self, object: Option<Gd<Object>>) {
        self.node = object.map(|object| object.instance_id());
        self.settings.clear();
    }

    fn parse_property(
        &mut self,
        object: Option<Gd<Object>>,
        kind: VariantType,
        name: GString,
        _hint: PropertyHint,
        hint_string: GString,
        _usage: PropertyUsageFlags,
        _wide: bool,
    ) -> bool {
        // The Follow group has shown it already.
        if self
            .settings
            .iter()
            .any(|(shown, _)| name == shown.as_str())
        {
            return true;
        }
        let is_hidden = object.is_some_and(|object| is_hidden(&object, &name.to_string()));
        self.settings.push((name.to_string(), is_hidden));
        let has_auto = !is_hidden && hint_string.contains(AUTO_HINT);
        if has_auto {
            let editor = FollowcamAutoProperty::create(
                kind == VariantType::VECTOR2,
                &hint_string.to_string(),
            );
            self.base_mut().add_property_editor(&name, &editor);
        }
        is_hidden || has_auto
    }
}

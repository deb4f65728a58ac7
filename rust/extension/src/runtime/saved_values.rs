//! Keeps a camera's working values out of save games and copies.
//!
//! `PackedScene.pack()` and `duplicate()` read every stored property, and borrowed ones hold working
//! values. So a camera in a running game has one more, with the game's own values, that puts them right.
//! It poses as metadata, because only that is set after the engine's own properties.

use godot::prelude::*;

/// Part of the format of saved scenes. The underscore hides it from the inspector.
const KEY: &str = "_followcam_own_values";

pub struct SavedValues {
    property: StringName,
    /// A property that every camera saves, in the tree or out of it, and that games seldom read.
    sign_of_saving: StringName,
}

impl Default for SavedValues {
    fn default() -> Self {
        Self {
            property: StringName::from(&format!("metadata/{KEY}")),
            sign_of_saving: "ignore_time_scale".into(),
        }
    }
}

impl SavedValues {
    /// Has the engine list the property. The camera's `on_get` supplies its value.
    pub fn list(camera: &mut Node) {
        camera.set_meta(KEY, &VarDictionary::new().to_variant());
    }

    pub fn unlist(camera: &mut Node) {
        camera.remove_meta(KEY);
    }

    /// Every access to any of the camera's properties asks this, so it makes no engine call.
    pub fn is(&self, property: &StringName) -> bool {
        property.transient_ord() == self.property.transient_ord()
    }

    pub fn is_sign_of_saving(&self, property: &StringName) -> bool {
        property.transient_ord() == self.sign_of_saving.transient_ord()
    }

    /// For `on_set`.
    pub fn restore(camera: &mut Node, values: &Variant) {
        for (property, value) in values
            .try_to::<VarDictionary>()
            .unwrap_or_default()
            .iter_shared()
        {
            camera.set(&StringName::from(&property.stringify()), &value);
        }
    }
}

/// Keeps a node's hidden helpers out of a scene that is being packed, whatever owner the game has
/// given them. Call it when one of the node's properties is read, which comes before its children.
pub fn disown_helpers(node: &Node) {
    let own = node.get_children();
    for mut child in node
        .get_children_ex()
        .include_internal(true)
        .done()
        .iter_shared()
    {
        if child.get_owner().is_some()
            && !own.contains(&child)
            && (child.get_class().begins_with("Followcam") || child.is_class("SubViewport"))
        {
            child.set_owner(Gd::null_arg());
        }
    }
}

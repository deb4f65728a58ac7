//! Loads the Followcam panel and the presets, which are written in GDScript.
//!
//! Their folder has a `.gdignore`, which keeps them out of the FileSystem dock and out of exported games.

use godot::classes::{EditorPlugin, FileAccess, GDExtensionManager, GDScript, IEditorPlugin};
use godot::prelude::*;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct FollowcamPanelPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for FollowcamPanelPlugin {
    fn ready(&mut self) {
        let loaded = GDExtensionManager::singleton().get_loaded_extensions();
        let manifest = loaded
            .as_slice()
            .iter()
            .find(|it| it.ends_with("/followcam.gdextension"));
        // A game that has linked this crate may have no addon.
        let path = manifest
            .map(|it| it.get_base_dir().path_join("editor/plugin.gd"))
            .filter(|it| FileAccess::file_exists(it));
        let script = path.and_then(|it| try_load::<GDScript>(&it).ok());
        if let Some(plugin) =
            script.and_then(|mut it| it.instantiate(&[]).try_to::<Gd<Node>>().ok())
        {
            self.base_mut().add_child(&plugin);
        }
    }
}

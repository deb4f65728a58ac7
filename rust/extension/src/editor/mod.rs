//! What runs only in the editor: previews, handles and configuration warnings.

pub mod areas;
pub mod camera_2d;
pub mod camera_3d;
pub mod lean_placement;
pub mod readers;
pub mod viewfinder;

// A class registers itself, so the linker would keep these even though nothing calls them.
#[cfg(not(without_editor))]
mod area_handles;
#[cfg(not(without_editor))]
mod area_handles_3d;
#[cfg(not(without_editor))]
mod auto_property;
#[cfg(not(without_editor))]
mod idle_settings;
#[cfg(not(without_editor))]
mod inspector;

/// Whether to draw previews and check for mistakes, as the editor does.
///
/// For the web and phones it is a constant, so the compiler drops all that it guards. Godot's editor
/// exists there too: to hold back what only a game should do, ask `is_editor_hint`.
#[inline(always)]
pub fn shows_previews() -> bool {
    cfg!(not(without_editor)) && godot::init::is_editor_hint()
}

#[cfg(not(without_editor))]
mod panel;

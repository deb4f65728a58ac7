//! Keeps a Control that marks the level's bounds from taking the game's clicks.

use godot::classes::Control;
use godot::classes::control::MouseFilter;
use godot::prelude::*;

/// A new Control stops the mouse, and this one covers the whole level. One that is drawn, or that the
/// game listens to, still gets each event before it passes it on.
pub fn let_clicks_through(control: &mut Gd<Control>) {
    if godot::init::is_editor_hint() || control.get_mouse_filter() != MouseFilter::STOP {
        return;
    }
    let is_heard = ["gui_input", "mouse_entered", "mouse_exited"]
        .into_iter()
        .any(|signal| !control.get_signal_connection_list(signal).is_empty());
    let is_marker = ["ReferenceRect", "Control"].contains(&&*control.get_class().to_string());
    let filter = match is_marker && !is_heard && !control.has_method("_gui_input") {
        true => MouseFilter::IGNORE,
        false => MouseFilter::PASS,
    };
    control.set_mouse_filter(filter);
}

//! Hands work to the end of the engine's queue, where no camera is at work.

use super::event::NOTIFICATION_UPDATE;
use super::event::{Event, Update};
use super::globals::globals;
use crate::tape;
use godot::prelude::*;

/// Deferred, because a handler that frees the level during a direct emit would abort the process:
/// <https://github.com/godot-rust/gdext/pull/454>.
pub fn emit_later(node: &mut Node, signal: &str, arguments: impl IntoIterator<Item = Variant>) {
    globals().main_loop.needs_look.set(true);
    // What the handlers did is in the recording.
    if !tape::is_replaying() {
        let name = StringName::from(signal).to_variant();
        node.call_deferred(
            "emit_signal",
            &Vec::from_iter([name].into_iter().chain(arguments)),
        );
    }
}

/// For work that runs the game's code, which may free any node.
pub fn run_later(work: impl FnOnce() + 'static) {
    globals().main_loop.needs_look.set(true);
    tape::defer(work);
}

/// Updates a camera once the running script has returned, which is always before drawing.
pub fn update_later(camera: &mut Node) {
    if !tape::is_on() {
        camera.call_deferred("notification", &[NOTIFICATION_UPDATE.to_variant()]);
        return;
    }
    if let Ok(id) = camera.call("get_instance_id", &[]).try_to() {
        tape::defer(move || _ = globals().tell(id, Event::Update(Update::Deferred)));
    }
}

//! Hands work to the end of the engine's queue, where no camera is at work.

use super::event::NOTIFICATION_UPDATE;
use super::globals::globals;
use godot::prelude::*;

/// Deferred, because a handler that frees the level during a direct emit would abort the process:
/// <https://github.com/godot-rust/gdext/pull/454>.
pub fn emit_later(node: &mut Node, signal: &str, argument: Option<Variant>) {
    globals().main_loop.needs_look.set(true);
    let name = StringName::from(signal).to_variant();
    match argument {
        Some(argument) => node.call_deferred("emit_signal", &[name, argument]),
        None => node.call_deferred("emit_signal", &[name]),
    };
}

/// For work that runs the game's code, which may free any node.
pub fn run_later(work: impl FnOnce() + 'static) {
    globals().main_loop.needs_look.set(true);
    let mut work = Some(work);
    let once = move |_: &[&Variant]| work.take().into_iter().for_each(|work| work());
    Callable::from_fn("followcam", once).call_deferred(&[]);
}

/// Updates a camera once the running script has returned, which is always before drawing.
pub fn update_later(camera: &mut Node) {
    camera.call_deferred("notification", &[NOTIFICATION_UPDATE.to_variant()]);
}

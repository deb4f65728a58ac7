//! What the 2D and 3D cameras share.

pub mod convert;
pub mod freeze;
pub mod inbox;
pub mod last_look;
pub mod main_loop;
pub mod motion_scale;
pub mod node_ref;
pub mod pacer;
pub mod sketch;
pub mod target;
pub mod warnings;

use godot::prelude::*;

/// Deferred, because a handler that frees the level during a direct emit would abort the process.
pub fn emit_later(node: &mut Node, signal: &str, argument: Option<Variant>) {
    last_look::request();
    let name = StringName::from(signal).to_variant();
    match argument {
        Some(argument) => node.call_deferred("emit_signal", &[name, argument]),
        None => node.call_deferred("emit_signal", &[name]),
    };
}

/// Keeps `copy` equal to `name`, with `None` for an empty one. Unchanged, it costs no engine call.
pub fn copy_name(name: &StringName, copy: &mut Option<StringName>) {
    match copy {
        Some(copy) if copy.transient_ord() == name.transient_ord() => {}
        _ => *copy = (!name.is_empty()).then(|| name.clone()),
    }
}

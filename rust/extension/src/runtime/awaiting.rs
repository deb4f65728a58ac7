//! Ends the `await`s on a blend that will never finish.
//!
//! `blend_finished` means that the camera has arrived, so handlers do not hear of an interrupted blend.
//! A coroutine that was left waiting would hang the game's cutscene, so those are resumed by hand.

use super::signals::run_later;
use godot::prelude::*;

pub const BLEND_FINISHED: &str = "blend_finished";

/// What `activate` and `deactivate` return. It is a Variant, because `activate` was released as
/// returning nothing, and GDScript takes either in the same places.
pub fn awaitable(camera: &Gd<impl Inherits<Node>>) -> Variant {
    Signal::from_object_signal(&camera.clone().upcast::<Node>(), BLEND_FINISHED).to_variant()
}

/// They resume later in the frame, also if the camera is gone by then.
pub fn release(camera: &mut Node) {
    if !camera.has_signal(BLEND_FINISHED) {
        return;
    }
    let connections = camera.get_signal_connection_list(BLEND_FINISHED);
    let callables = connections
        .iter_shared()
        .filter_map(|it| it.get("callable")?.try_to::<Callable>().ok());
    for callable in callables {
        if let Some(mut coroutine) = callable
            .object()
            .filter(|it| it.is_class("GDScriptFunctionState"))
        {
            camera.disconnect(BLEND_FINISHED, &callable);
            run_later(move || {
                // Its own object may have gone with the camera.
                if coroutine
                    .call("is_valid", &[true.to_variant()])
                    .booleanize()
                {
                    callable.call(&[]);
                }
            });
        }
    }
}

//! Tells the game that a blend is over, and ends the `await`s on one that will never finish.
//!
//! `blend_finished` means that the camera has arrived, so handlers do not hear of an interrupted blend.
//! A coroutine that was left waiting would hang the game's cutscene, so those are resumed by hand.

use crate::runtime::signals::{emit_later, run_later};
use godot::prelude::*;

const BLEND_FINISHED: &str = "blend_finished";

/// The cameras that emit `blend_finished` when the running blend is over.
#[derive(Default)]
pub struct Callers(Vec<InstanceId>);

impl Callers {
    pub fn add(&mut self, camera: InstanceId, is_blending: bool) {
        match is_blending {
            true => self.0.push(camera),
            false => announce_arrival(camera),
        }
    }

    pub fn contains(&self, camera: InstanceId) -> bool {
        self.0.contains(&camera)
    }

    pub fn arrive(&mut self) {
        self.0.drain(..).for_each(announce_arrival);
    }

    pub fn take(&mut self) -> Vec<InstanceId> {
        std::mem::take(&mut self.0)
    }
}

/// A plain camera has no such signal.
pub fn announce_arrival(camera: InstanceId) {
    let camera = Gd::<Node>::try_from_instance_id(camera).ok();
    if let Some(mut camera) = camera.filter(|camera| camera.has_signal(BLEND_FINISHED)) {
        emit_later(&mut camera, BLEND_FINISHED, None);
    }
}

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

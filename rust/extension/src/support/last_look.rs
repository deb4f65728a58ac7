//! Has the cameras look at the scene again if the game's code ran after them at the end of a frame.
//!
//! A signal's handler or a script lean may resize a viewport or move bounds just before drawing.

use super::inbox::Event;
use super::main_loop;
use godot::prelude::*;
use std::cell::{Cell, OnceCell};
use std::mem::ManuallyDrop;

/// Handlers can cause signals without end.
const MOST_LOOKS: u8 = 8;

thread_local! {
    static IS_NEEDED: Cell<bool> = const { Cell::new(false) };
    static LOOKS: Cell<u8> = const { Cell::new(0) };
    /// Never dropped: thread locals outlive the engine.
    static LOOK: OnceCell<ManuallyDrop<Callable>> = const { OnceCell::new() };
}

/// Call on running the game's code, or on deferring a signal.
pub fn request() {
    IS_NEEDED.set(true);
}

/// Runs the cameras' turn at the end of a frame.
pub fn after(end_of_frame: impl FnOnce()) {
    IS_NEEDED.set(false);
    LOOKS.set(0);
    end_of_frame();
    look_later();
}

/// Deferred, so it comes after the signals that are waiting.
fn look_later() {
    if IS_NEEDED.take() && LOOKS.replace(LOOKS.get() + 1) < MOST_LOOKS {
        let create = || ManuallyDrop::new(Callable::from_fn("followcam", |_| look()));
        LOOK.with(|look| look.get_or_init(create).call_deferred(&[]));
    }
}

fn look() {
    main_loop::tell_cameras(Event::LastLook);
    look_later();
}

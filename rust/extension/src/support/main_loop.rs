//! Calls cameras at the end of a frame or tick.
//!
//! Tweens run after every node's process callback, so a tweened target or zoom would be drawn a step
//! ahead of the camera. Godot has no callback after them, but a deferred call from a zero-length
//! timer lands there, also when paused, at time scale 0 and headless. One timer serves all cameras.

use super::inbox::Event;
use super::last_look;
use followcam_core::clock::Phase;
use godot::classes::object::ConnectFlags;
use godot::classes::{Engine, SceneTree, SceneTreeTimer};
use godot::prelude::*;
use std::cell::{Cell, OnceCell, RefCell};
use std::mem::ManuallyDrop;
use std::rc::Rc;

type Listener = Rc<dyn Fn(Event)>;

#[derive(Default)]
struct Hook {
    is_armed: Cell<bool>,
    /// Never dropped: thread locals outlive the engine.
    timeout: OnceCell<ManuallyDrop<(StringName, Callable)>>,
}

thread_local! {
    static CAMERAS: RefCell<Vec<(InstanceId, Listener)>> = RefCell::default();
    static TICK_END: Hook = Hook::default();
    static FRAME_END: Hook = Hook::default();
    static FRAMES: Cell<u64> = const { Cell::new(0) };
}

/// The listener is called at the end of every frame.
pub fn subscribe(camera: InstanceId, listener: Listener) {
    CAMERAS.with_borrow_mut(|cameras| cameras.push((camera, listener)));
    arm(Phase::FrameEnd);
}

pub fn unsubscribe(camera: InstanceId) {
    CAMERAS.with_borrow_mut(|cameras| cameras.retain(|(id, _)| *id != camera));
}

/// Listeners are also called at the end of this tick.
pub fn request_tick_end() {
    arm(Phase::TickEnd);
}

/// Changes with every frame, without a call into the engine.
pub fn frame_stamp() -> u64 {
    FRAMES.get()
}

fn with_hook<R>(phase: Phase, action: impl FnOnce(&Hook) -> R) -> R {
    if phase.is_physics() {
        TICK_END.with(action)
    } else {
        FRAME_END.with(action)
    }
}

fn arm(phase: Phase) {
    with_hook(phase, |hook| {
        if hook.is_armed.get() {
            return;
        }
        let main_loop = Engine::singleton().get_main_loop();
        let Some(Ok(mut tree)) = main_loop.map(Gd::try_cast::<SceneTree>) else {
            return;
        };
        let (signal, callback) = &**hook.timeout.get_or_init(|| {
            let callback = Callable::from_fn("followcam", move |_| fire(phase));
            ManuallyDrop::new(("timeout".into(), callback))
        });
        let timer = tree.create_timer_ex(0.0);
        #[allow(
            clippy::useless_conversion,
            reason = "a Rust game may use a newer API, which has no Option here"
        )]
        let timer: Option<Gd<SceneTreeTimer>> =
            timer.process_in_physics(phase.is_physics()).done().into();
        let Some(mut timer) = timer else {
            return;
        };
        timer.connect_flags(signal, callback, ConnectFlags::DEFERRED);
        hook.is_armed.set(true);
    });
}

pub fn tell_cameras(event: Event) {
    // By index, because a camera's turn may add or remove cameras.
    let camera_at = |index: usize| CAMERAS.with_borrow(|cameras| cameras.get(index).cloned());
    for (_, listener) in (0..).map_while(camera_at) {
        listener(event);
    }
}

fn fire(phase: Phase) {
    with_hook(phase, |hook| hook.is_armed.set(false));
    let call_listeners = || tell_cameras(Event::Phase(phase));
    if phase.is_physics() {
        return call_listeners();
    }
    if !CAMERAS.with_borrow(Vec::is_empty) {
        arm(phase);
    }
    last_look::after(call_listeners);
    FRAMES.set(FRAMES.get() + 1);
}

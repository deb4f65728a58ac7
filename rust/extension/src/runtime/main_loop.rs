//! Updates cameras and views at the end of a frame or tick.
//!
//! Tweens run after every node's process callback, so a tweened target or zoom would be drawn a step
//! ahead of the camera. Godot has no callback after them, but a deferred call from a zero-length
//! timer lands there, also when paused, at time scale 0 and headless. One timer serves all cameras.
//! <https://github.com/godotengine/godot-proposals/issues/11837>

use super::director::awaiting;
use super::event::moment_of;
use super::event::{Event, Update};
use super::globals::{Compositor, Hook, Listener, each, globals};
use crate::tape::clock;
use crate::tape::{self, Scope};
use followcam_core::timing::clock::Phase;
use godot::classes::object::ConnectFlags;
use godot::classes::{Engine, SceneTreeTimer};
use godot::prelude::*;
use std::rc::Rc;

/// Handlers can cause signals without end.
const MOST_LOOKS: u8 = 8;

/// The listener is called at the end of every frame.
pub fn subscribe(camera: InstanceId, listener: Listener) {
    globals().cameras.borrow_mut().push((camera, listener));
    arm(Phase::FrameEnd);
}

/// It is called once a frame, after the cameras and before `view_updated`.
pub fn add_compositor(node: InstanceId, compositor: Compositor) {
    globals().compositors.borrow_mut().push((node, compositor));
    arm(Phase::FrameEnd);
}

pub fn request_frame_end() {
    arm(Phase::FrameEnd);
}

pub fn put_to_sleep(camera: InstanceId) {
    globals().sleepers.borrow_mut().insert(camera, None);
    globals().has_new_sleepers.set(true);
}

pub fn wake(camera: InstanceId) {
    let listener = globals().sleepers.borrow_mut().remove(&camera).flatten();
    listener
        .into_iter()
        .for_each(|listener| subscribe(camera, listener));
}

pub fn unsubscribe(camera: InstanceId) {
    if globals()
        .sleepers
        .borrow_mut()
        .remove(&camera)
        .flatten()
        .is_some()
    {
        return;
    }

    globals()
        .compositors
        .borrow_mut()
        .retain(|(id, _)| *id != camera);
    globals()
        .cameras
        .borrow_mut()
        .retain(|(id, _)| *id != camera);
}

/// Listeners are also called at the end of this tick.
pub fn request_tick_end() {
    arm(Phase::TickEnd);
}

/// Whether physics interpolation is on. Without it, no node has to be asked for its own mode.
pub fn tree_interpolates(node: &Node) -> bool {
    let known = &globals().main_loop.interpolates;
    let ask = || (node.get_tree_or_null()).is_some_and(|it| it.is_physics_interpolation_enabled());
    let interpolates = known.get().unwrap_or_else(ask);
    known.set(Some(interpolates));
    interpolates
}

/// The length of a tick in game time, which Godot fixes before the first tick of a frame.
pub fn tick_seconds(node: &Node) -> f64 {
    let known = &globals().main_loop.tick_seconds;
    let seconds = known.get().unwrap_or_else(|| clock::tick_seconds(node));
    known.set(Some(seconds));
    seconds
}

/// Whether the cameras have had their last look at this frame, which has yet to be drawn.
pub fn is_frame_over() -> bool {
    globals().main_loop.finished.get() == Some(clock::frames())
}

/// The length of a tick, whatever the time scale.
pub fn real_tick_seconds() -> f64 {
    1.0 / clock::ticks_per_second()
}

/// The length of this frame, whatever the time scale.
pub fn real_frame_seconds() -> f64 {
    let last = globals().main_loop.last_frame_at.get();
    last.map_or(0.0, |last| {
        (ticks_so_far() - last).max(0.0) * real_tick_seconds()
    })
}

/// Real time for something that may be asked more than once in a tick or a frame.
#[derive(Default)]
pub struct RealTime {
    read_in: Option<(bool, u64)>,
}

impl RealTime {
    /// The length of this tick or frame the first time, and then 0.
    pub fn since_last_read(&mut self) -> f64 {
        let is_tick = clock::is_in_tick();
        let now = (
            is_tick,
            if is_tick {
                clock::ticks()
            } else {
                globals().frame()
            },
        );
        match self.read_in.replace(now) {
            Some(last) if last == now => 0.0,
            _ if is_tick => real_tick_seconds(),
            _ => real_frame_seconds(),
        }
    }
}

fn ticks_so_far() -> f64 {
    clock::ticks() as f64 + clock::fraction()
}

fn hook(phase: Phase) -> &'static Hook {
    let main_loop = &globals().main_loop;
    if phase.is_physics() {
        &main_loop.tick_end
    } else {
        &main_loop.frame_end
    }
}

fn arm(phase: Phase) {
    let hook = hook(phase);
    if hook.is_armed.get() {
        return;
    }
    if tape::is_replaying() {
        return hook.is_armed.set(true);
    }
    let mut known = globals().main_loop.tree.borrow_mut();
    if !known.as_ref().is_some_and(Gd::is_instance_valid) {
        let main_loop = Engine::singleton().get_main_loop();
        *known = main_loop.and_then(|it| it.try_cast().ok());
    }
    let Some(tree) = known.as_mut() else {
        return;
    };
    let (signal, callback) = hook.timeout.get_or_init(|| {
        (
            "timeout".into(),
            Callable::from_fn("followcam", move |_| fire(phase)),
        )
    });
    let timer = tree.create_timer_ex(0.0);
    #[allow(
        clippy::useless_conversion,
        reason = "a Rust game may use a newer API, which has no Option here"
    )]
    let timer: Option<Gd<SceneTreeTimer>> =
        timer.process_in_physics(phase.is_physics()).done().into();
    if let Some(mut timer) = timer {
        timer.connect_flags(signal, callback, ConnectFlags::DEFERRED);
        hook.is_armed.set(true);
    }
}

/// A replay calls this in place of the timer.
pub fn fire(phase: Phase) {
    if !hook(phase).is_armed.replace(false) {
        return;
    }
    let _scope = Scope::open(Some(moment_of(phase)));
    let all = globals();
    if phase.is_physics() {
        return all.tell_all(Event::Update(Update::Phase(phase)));
    }
    all.main_loop.forget_answers();
    all.main_loop.needs_look.set(false);
    if all.has_new_sleepers.take() {
        let sleepers = &mut *all.sleepers.borrow_mut();
        all.cameras.borrow_mut().retain(|(id, listener)| {
            sleepers
                .get_mut(id)
                .map(|it| *it = Some(listener.clone()))
                .is_none()
        });
    }
    let has_tremors = !all.tremors.borrow().is_empty();
    all.directors
        .borrow_mut()
        .retain(|it| Rc::strong_count(it) > 1 || it.is_busy() || has_tremors);
    if !awaiting::end_frame()
        && !tape::is_on()
        && all.cameras.borrow().is_empty()
        && all.directors.borrow().is_empty()
        && all.compositors.borrow().is_empty()
    {
        return all.main_loop.last_frame_at.set(None);
    }
    arm(phase);
    all.main_loop.looks.set(0);
    look(Event::FRAME_END);
}

/// A signal's handler or a script lean may resize a viewport or move bounds just before drawing, so
/// the cameras look again after any that are waiting.
fn look(event: Event) {
    let (all, state) = (globals(), &globals().main_loop);
    all.tell_all(event);
    each(&all.directors, |director| director.end_frame());
    all.tremors.borrow_mut().clear();
    if state.needs_look.take() && state.looks.replace(state.looks.get() + 1) < MOST_LOOKS {
        let again = || Callable::from_fn("followcam", |_| look(Event::Update(Update::Redraw)));
        match tape::is_on() {
            true => tape::defer(|| look(Event::Update(Update::Redraw))),
            false => state.look.get_or_init(again).call_deferred(&[]),
        }
    } else {
        each(&all.directors, |director| director.record_frame());
        each(&all.compositors, |(_, compose)| compose());
        state.forget_answers();
        state.frame.set(state.frame.get() + 1);
        state.last_frame_at.set(Some(ticks_so_far()));
        state.finished.set(Some(clock::frames()));
        tape::outside(|| all.tell_all(Event::ViewUpdated));
    }
}

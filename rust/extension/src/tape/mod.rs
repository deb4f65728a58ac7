//! All that cameras learn from outside the scene tree passes through here: the time, input and calls.
//!
//! Usually it passes unchanged. While recording it is also written down, and in a replay it comes from the
//! recording. So there is one way through a camera, whichever of the three is going on.

pub mod clock;
mod inputs;
pub mod marks;
mod moments;

pub use inputs::{Inputs, Numbers, impulse, input, input_of};
pub use moments::{Deferred, Scope, defer, outside};

use followcam_core::recording::{Moment, Role};
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// What hardly ever changes, and gives no sign of it, is looked at once in so many frames.
pub const SELDOM: u64 = 16;
/// The same for the settings that a camera is not using. Only a review with other settings needs them.
pub const UNUSED_SETTINGS: u64 = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Off,
    Recording,
    Replaying,
}

/// What writes a recording down.
pub trait Recorder {
    /// The cameras are about to work, at that moment of the main loop or else because the game has acted.
    fn begin(&mut self, moment: Option<Moment>);
    /// They have finished.
    fn end(&mut self);
    /// Looks for what the game has changed on a camera, which must not be bound.
    fn poll(&mut self, camera: InstanceId, depth: Depth);
    /// Takes what the camera holds now as its own doing. For news of its settings, it must not be bound.
    fn accept(&mut self, camera: InstanceId, news: News);
    /// With no `node`, it is about the whole game.
    fn put(&mut self, node: Option<InstanceId>, role: Role, name: &str, numbers: &[f64]);
    fn put_value(&mut self, node: Option<InstanceId>, role: Role, name: &str, value: &Variant);
    fn notice(&mut self, node: InstanceId, notice: Notice);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    All,
    /// Without Camera2D's own settings. The camera is about to read those, and will say if they are new.
    Quick,
    /// Also without the camera's own fields, which are known to be as they were.
    Quickest,
}

/// What may have changed on the engine's camera in an update.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum News {
    Place,
    /// Also the other properties that a camera borrows.
    Loans,
    /// Also the game's settings that a quick poll leaves out.
    Settings,
}

/// Why a node of the level must be looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// Its place matters.
    Place,
    /// A camera has met it as a wall.
    Wall,
    /// A setting may have changed. The node may be bound, so it is looked at later.
    Changed,
    /// A camera is reading its settings, and it is not bound.
    Read,
}

#[derive(Default)]
pub struct Deck {
    pub mode: Cell<Mode>,
    pub recorder: RefCell<Option<Box<dyn Recorder>>>,
    /// How many [`Scope`]s are open.
    pub depth: Cell<u32>,
    /// Followcam may have made another camera current, since the recorder last looked.
    pub has_switched: Cell<bool>,
    /// Kept only for its memory.
    numbers: Cell<Vec<f64>>,
    pub now: Cell<Option<clock::Now>>,
    /// The rest is for a replay.
    pub inputs: RefCell<Inputs>,
    pub deferred: RefCell<VecDeque<Deferred>>,
}

pub fn deck() -> &'static Deck {
    thread_local! {
        // Never dropped: thread locals outlive the engine.
        static DECK: &'static Deck = Box::leak(Box::default());
    }
    DECK.with(|deck| *deck)
}

pub fn is_on() -> bool {
    deck().mode.get() != Mode::Off
}

pub fn is_recording() -> bool {
    deck().mode.get() == Mode::Recording
}

pub fn is_replaying() -> bool {
    deck().mode.get() == Mode::Replaying
}

/// Does nothing unless a recording is being made.
pub fn record(write: impl FnOnce(&mut dyn Recorder)) {
    if is_recording()
        && let Ok(mut recorder) = deck().recorder.try_borrow_mut()
    {
        if let Some(recorder) = recorder.as_deref_mut() {
            write(recorder);
        }
        // It may have stopped itself.
        recorder.take_if(|_| !is_recording());
    }
}

/// The game has called a method of `node`, or the player has turned it.
pub fn call(node: InstanceId, method: &str, arguments: &[f64]) {
    record(|it| {
        it.begin(None);
        it.put(Some(node), Role::Call, method, arguments);
    });
}

/// The game has written a setting that the camera changes too, so that comparing would not tell.
pub fn wrote(node: InstanceId, setting: &str, value: impl ToGodot) {
    record(|it| {
        it.begin(None);
        it.put_value(Some(node), Role::Setting, setting, &value.to_variant());
    });
}

/// Call on changing which camera is current, or a recording would take that for the game's doing.
pub fn note_switch() {
    deck().has_switched.set(true);
}

pub fn notice(node: &Gd<impl GodotClass>, notice: Notice) {
    record(|it| it.notice(node.instance_id_unchecked(), notice));
}

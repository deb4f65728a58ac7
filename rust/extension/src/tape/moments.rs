//! Tells the cameras' own work from the game's, and keeps deferred work in its place between the two.

use super::{deck, is_replaying, record};
use followcam_core::recording::Moment;
use godot::prelude::*;

/// While one is open, whatever changes is the cameras' doing.
pub struct Scope(());

impl Scope {
    /// With no `moment`, the game has made the cameras work.
    pub fn open(moment: Option<Moment>) -> Self {
        if deck().depth.get() == 0 {
            record(|it| it.begin(moment));
        }
        deck().depth.update(|it| it + 1);
        Self(())
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        deck().depth.update(|it| it.saturating_sub(1));
        if deck().depth.get() == 0 {
            record(|it| it.end());
        }
    }
}

/// Runs the game's code from within the cameras' work, once a frame's picture is final.
pub fn outside(game: impl FnOnce()) {
    let depth = deck().depth.replace(0);
    record(|it| {
        it.end();
        it.begin(Some(Moment::Drawn));
    });
    if !is_replaying() {
        game();
    }
    deck().depth.set(depth);
}

pub struct Deferred {
    pub work: Box<dyn FnOnce()>,
    /// A phase of the main loop asked for it, so it is done before the next.
    pub is_from_phase: bool,
}

/// Does `work` at the end of the engine's queue. A replay runs within one frame, so it has a queue of its own.
pub fn defer(work: impl FnOnce() + 'static) {
    if is_replaying() {
        let work = Box::new(work);
        return deck().deferred.borrow_mut().push_back(Deferred {
            work,
            is_from_phase: false,
        });
    }
    let mut work = Some(work);
    let once = move |_: &[&Variant]| {
        let _scope = Scope::open(Some(Moment::Deferred));
        work.take().into_iter().for_each(|work| work());
    };
    Callable::from_fn("followcam", once).call_deferred(&[]);
}

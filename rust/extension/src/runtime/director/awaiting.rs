//! Emits `blend_finished` forevery `activate` and `deactivate`, so that no `await` hangs.
//!
//! A camera emits it at most once in a frame. Else two loops that await the same cameras would end each
//! other's waits forever, without a frame being drawn.

use crate::runtime::globals::globals;
use crate::runtime::main_loop;
use crate::runtime::signals::{emit_later, run_later};
use crate::tape::clock;
use godot::prelude::*;

const BLEND_FINISHED: &str = "blend_finished";

#[derive(Default)]
pub struct Awaits {
    owed: Vec<(InstanceId, Due)>,
    /// The cameras that have emitted it lately, and in which frame.
    emitted: Vec<(InstanceId, u64)>,
    /// Each stands in for a camera that was freed in that frame.
    heirs: Vec<(Gd<RefCounted>, u64)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Due {
    /// When the blend of that director is over.
    OnArrival(u64),
    AfterFrame(u64),
}

/// What `activate` and `deactivate` return.
pub fn awaitable(camera: &Gd<impl Inherits<Node>>) -> Signal {
    Signal::from_object_signal(&camera.clone().upcast::<Node>(), BLEND_FINISHED)
}

pub fn begin(camera: InstanceId, director: u64) {
    let owed = &mut globals().awaits.borrow_mut().owed;
    owed.retain(|(other, _)| *other != camera);
    owed.push((camera, Due::OnArrival(director)));
}

pub fn arrive(director: u64) {
    globals()
        .awaits
        .borrow_mut()
        .pay(|due| due == Due::OnArrival(director));
}

pub fn interrupt(director: u64) {
    for (_, due) in &mut globals().awaits.borrow_mut().owed {
        if *due == Due::OnArrival(director) {
            *due = Due::AfterFrame(frame());
        }
    }
}

pub fn end_next_frame(camera: InstanceId) {
    let owed = &mut globals().awaits.borrow_mut().owed;
    if owed.iter().all(|(other, _)| *other != camera) {
        owed.push((camera, Due::AfterFrame(frame())));
        main_loop::request_frame_end();
    }
}

/// A camera that is in a blend emits it at the end of that.
pub fn end_unless_blending(camera: InstanceId) {
    let awaits = &mut *globals().awaits.borrow_mut();
    if awaits.owed.iter().all(|(other, _)| *other != camera) {
        awaits.emit(camera);
    }
}

/// Call at the end of each frame. Returns whether any signal is still owed.
pub fn end_frame() -> bool {
    let awaits = &mut *globals().awaits.borrow_mut();
    if awaits.owed.is_empty() && awaits.emitted.is_empty() && awaits.heirs.is_empty() {
        return false;
    }
    let now = frame();
    awaits.emitted.retain(|(_, frame)| *frame == now);
    awaits.pay(|due| matches!(due, Due::AfterFrame(frame) if frame < now));
    for (mut stand_in, _) in awaits.heirs.extract_if(.., |(_, frame)| *frame < now) {
        run_later(move || _ = stand_in.emit_signal(BLEND_FINISHED, &[]));
    }
    true
}

/// For a camera that is being freed. Its listeners are handed to an object of their own, so that the
/// engine still disconnects those that are freed along with it.
pub fn hand_over_listeners(camera: &Gd<Node>) {
    let (awaits, id) = (&mut *globals().awaits.borrow_mut(), camera.instance_id());
    if awaits
        .owed
        .extract_if(.., |(other, _)| *other == id)
        .count()
        == 0
    {
        return;
    }
    let mut stand_in = RefCounted::new_gd();
    stand_in.add_user_signal(BLEND_FINISHED);
    for connection in camera
        .get_signal_connection_list(BLEND_FINISHED)
        .iter_shared()
    {
        let callable = connection
            .get("callable")
            .and_then(|it| it.try_to::<Callable>().ok());
        callable.inspect(|callable| _ = stand_in.connect(BLEND_FINISHED, callable));
    }
    awaits.heirs.push((stand_in, frame()));
    main_loop::request_frame_end();
}

impl Awaits {
    fn pay(&mut self, is_due: impl Fn(Due) -> bool) {
        let due = Vec::from_iter(self.owed.extract_if(.., |(_, due)| is_due(*due)));
        due.into_iter().for_each(|(camera, _)| self.emit(camera));
    }

    fn emit(&mut self, camera: InstanceId) {
        let now = frame();
        if self.emitted.contains(&(camera, now)) {
            self.owed.push((camera, Due::AfterFrame(now)));
        } else if let Ok(mut node) = Gd::<Node>::try_from_instance_id(camera) {
            self.emitted.push((camera, now));
            emit_later(&mut node, BLEND_FINISHED, None);
        }
        main_loop::request_frame_end();
    }
}

fn frame() -> u64 {
    clock::frames()
}

//! Lets a camera call into the engine and into scripts, which may call back into the camera.
//!
//! Whatever arrives while a node's rig is at work waits in the inbox.

use super::main_loop;
use followcam_core::clock::Phase;
use godot::obj::{Bounds, WithBaseField};
use godot::prelude::*;
use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

/// A notification of our own, clear of the engine's numbers.
const NOTIFICATION_SETTLE: i32 = 0x0F0C_A000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Phase(Phase),
    EnteredTree,
    LeftTree,
    /// Whatever asked for a cut has finished moving things.
    Settle,
    /// The game's code has run after the end of the frame.
    LastLook,
    Paused,
    Unpaused,
    Enabled,
    ChildrenChanged,
    InterpolationReset,
    /// The engine's own camera update ran.
    EngineUpdated,
    Snap,
    Shake(f64),
    Activate(f64),
}

impl Event {
    /// Cameras run on notifications, because a user's script with `_ready` or `_physics_process`
    /// silently replaces a Rust virtual of that name.
    fn from_notification(notification: i32) -> Option<Self> {
        use godot::classes::notify::NodeNotification as N;
        Some(match N::from(notification) {
            N::PHYSICS_PROCESS => Self::Phase(Phase::Tick),
            N::PROCESS => Self::Phase(Phase::Frame),
            N::ENTER_TREE => Self::EnteredTree,
            N::EXIT_TREE => Self::LeftTree,
            N::PAUSED => Self::Paused,
            N::UNPAUSED => Self::Unpaused,
            N::ENABLED => Self::Enabled,
            N::CHILD_ORDER_CHANGED => Self::ChildrenChanged,
            N::RESET_PHYSICS_INTERPOLATION => Self::InterpolationReset,
            N::INTERNAL_PROCESS | N::INTERNAL_PHYSICS_PROCESS => Self::EngineUpdated,
            _ if notification == NOTIFICATION_SETTLE => Self::Settle,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub struct Inbox<R> {
    rig: Rc<RefCell<R>>,
    waiting: VecDeque<Event>,
}

impl<R> Inbox<R> {
    /// `None` while the rig is at work.
    pub fn rig(&self) -> Option<Ref<'_, R>> {
        self.rig.try_borrow().ok()
    }
}

/// A camera node.
pub trait Rigged:
    WithBaseField<Base: Inherits<Node>> + Bounds<Declarer = godot::obj::bounds::DeclUser>
{
    type Rig: 'static;

    fn inbox(&mut self) -> &mut Inbox<Self::Rig>;

    /// Copies the node's settings into the rig.
    fn configure(&self, rig: &mut Self::Rig);

    /// Deals with the end of a frame if there is nothing to write, and returns whether so. That is
    /// the usual case, and binding the node would cost as much as the camera's whole step.
    fn end_frame_quietly(_rig: &mut Self::Rig, _node: &Gd<Self::Base>) -> bool {
        false
    }

    fn handle(rig: &mut Self::Rig, node: &mut Gd<Self::Base>, event: Event);

    fn notified(&mut self, notification: i32) {
        let Some(event) = Event::from_notification(notification) else {
            return;
        };
        match event {
            Event::EnteredTree => self.start(),
            Event::LeftTree => main_loop::unsubscribe(self.base().instance_id()),
            _ => {}
        }
        self.post(event);
    }

    fn post(&mut self, event: Event) {
        let waiting = &mut self.inbox().waiting;
        if matches!(event, Event::Shake(_)) || !waiting.contains(&event) {
            waiting.push_back(event);
        }
        let rig = self.inbox().rig.clone();
        let Ok(mut rig) = rig.try_borrow_mut() else {
            return;
        };
        // Only those waiting now: a script lean that calls `snap()` would never let the queue empty.
        for _ in 0..self.inbox().waiting.len() {
            if let Some(event) = self.inbox().waiting.pop_front() {
                self.configure(&mut rig);
                Self::handle(&mut rig, &mut self.base_mut(), event);
            }
        }
    }

    fn start(&mut self) {
        let (camera, rig) = (self.to_gd(), self.inbox().rig.clone());
        let mut base = self.base_mut();
        if godot::init::is_editor_hint() {
            return base.upcast_mut::<Node>().set_process(true);
        }
        base.upcast_mut::<Node>().set_physics_process(true);
        let (id, node) = (camera.instance_id(), base.clone());
        let listener = move |event| {
            let is_quiet = event == Event::Phase(Phase::FrameEnd)
                && rig
                    .try_borrow_mut()
                    .is_ok_and(|mut rig| Self::end_frame_quietly(&mut rig, &node));
            if !is_quiet {
                camera.clone().bind_mut().post(event);
            }
        };
        main_loop::subscribe(id, Rc::new(listener));
    }
}

/// Sends [`Event::Settle`] once the running script has returned, which is always before drawing.
pub fn settle_later(node: &mut Node) {
    node.call_deferred("notification", &[NOTIFICATION_SETTLE.to_variant()]);
}

/// Has a camera make any cut that it has pending. Other nodes take no notice.
pub fn settle_now(node: &mut Node) {
    node.notify(NOTIFICATION_SETTLE.into());
}

/// After the target, wherever that is in the tree.
pub fn run_late(node: &mut Node) {
    const PRIORITY: i32 = 100;
    node.set_process_priority(PRIORITY);
    node.set_physics_process_priority(PRIORITY);
}

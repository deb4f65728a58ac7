//! Lets a camera call into the engine and into scripts, which may call back into the camera.
//!
//! A node lends out its rig while that works. Whatever arrives meanwhile waits in the inbox.

use super::main_loop;
use followcam_core::clock::Phase;
use godot::obj::{Bounds, WithBaseField};
use godot::prelude::*;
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

pub struct Inbox<R> {
    rig: Option<Box<R>>,
    waiting: VecDeque<Event>,
}

impl<R: Default> Default for Inbox<R> {
    fn default() -> Self {
        Self {
            rig: Some(Box::default()),
            waiting: VecDeque::new(),
        }
    }
}

impl<R> Inbox<R> {
    pub fn rig(&self) -> Option<&R> {
        self.rig.as_deref()
    }
}

/// A camera node.
pub trait Rigged:
    WithBaseField<Base: Inherits<Node>> + Bounds<Declarer = godot::obj::bounds::DeclUser>
{
    type Rig;

    fn inbox(&mut self) -> &mut Inbox<Self::Rig>;

    /// Copies the node's settings into the rig.
    fn configure(&self, rig: &mut Self::Rig);

    /// Deals with a phase in which there is nothing to write, and returns whether this is one. Most
    /// are, and lending the rig out costs more than the camera's whole step.
    fn pass_quietly(_rig: &mut Self::Rig, _node: &Gd<Self::Base>, _phase: Phase) -> bool {
        false
    }

    fn handle(rig: &mut Self::Rig, node: &mut Gd<Self::Base>, event: Event);

    fn notified(&mut self, notification: i32) {
        let Some(event) = Event::from_notification(notification) else {
            return;
        };
        match event {
            Event::EnteredTree => start(self.to_gd(), self.base_mut().upcast_mut()),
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
        let Some(mut rig) = self.inbox().rig.take() else {
            return;
        };
        // Only those waiting now: a script lean that calls `snap()` would never let the queue empty.
        for _ in 0..self.inbox().waiting.len() {
            if let Some(event) = self.inbox().waiting.pop_front() {
                self.configure(&mut rig);
                if !matches!(event, Event::Phase(phase) if Self::pass_quietly(&mut rig, &self.base(), phase))
                {
                    Self::handle(&mut rig, &mut self.base_mut(), event);
                }
            }
        }
        self.inbox().rig = Some(rig);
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

fn start<C: Rigged>(camera: Gd<C>, node: &mut Node) {
    node.set_process(true);
    if !godot::init::is_editor_hint() {
        node.set_physics_process(true);
        let id = camera.instance_id();
        let listener = move |phase| camera.clone().bind_mut().post(Event::Phase(phase));
        main_loop::subscribe(id, Rc::new(listener));
    }
}

//! Lets a camera call into the engine and into scripts, which may call back into the camera.
//!
//! Whatever arrives while a node's rig is at work waits in the inbox.

use super::director::awaiting;
use super::event::{Call, Event, Notice};
use super::main_loop;
use super::own_values::OwnValues;
use super::signals::settle_later;
use godot::classes::notify::NodeNotification;
use godot::obj::{Bounds, WithBaseField};
use godot::prelude::*;
use std::cell::{Ref, RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Default)]
pub struct Inbox<R> {
    rig: Rc<RefCell<R>>,
    waiting: VecDeque<Event>,
}

impl<R> Inbox<R> {
    pub fn of(rig: R) -> Self {
        Self {
            rig: Rc::new(RefCell::new(rig)),
            waiting: VecDeque::new(),
        }
    }

    /// `None` while the rig is at work.
    pub fn rig_mut(&self) -> Option<RefMut<'_, R>> {
        self.rig.try_borrow_mut().ok()
    }

    pub fn rig(&self) -> Option<Ref<'_, R>> {
        self.rig.try_borrow().ok()
    }
}

/// A camera node. Its *rig* is all that it keeps beside its properties.
pub trait CameraNode:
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
        if notification == i32::from(NodeNotification::PREDELETE) {
            return awaiting::release(self.base_mut().upcast_mut::<Node>());
        }
        let Some(event) = Event::from_notification(notification) else {
            return;
        };
        match event {
            Event::Notice(Notice::EnteredTree) => self.start(),
            Event::Notice(Notice::LeftTree) => {
                main_loop::unsubscribe(self.base().instance_id());
                OwnValues::unlist(self.base_mut().upcast_mut::<Node>());
            }
            _ => {}
        }
        self.post(event);
    }

    /// For a setter, which cannot wait. It does nothing while the rig is at work.
    fn with_rig(&mut self, action: impl FnOnce(&mut Self::Rig, &mut Gd<Self::Base>)) {
        let rig = self.inbox().rig.clone();
        if let Ok(mut rig) = rig.try_borrow_mut() {
            action(&mut rig, &mut self.base_mut());
        }
    }

    fn called(&mut self, call: Call) {
        self.post(Event::Call(call));
    }

    fn post(&mut self, event: Event) {
        let waiting = &mut self.inbox().waiting;
        if matches!(event, Event::Call(_)) || !waiting.contains(&event) {
            waiting.push_back(event);
        }
        // A sub-thread process group or a loading thread. Cameras work on the main thread alone.
        if !godot::init::is_main_thread() {
            let mut node = self.base_mut();
            if node.upcast_ref::<Node>().is_inside_tree() {
                settle_later(node.upcast_mut::<Node>());
            }
            return;
        }
        let rig = self.inbox().rig.clone();
        let Ok(mut rig) = rig.try_borrow_mut() else {
            return;
        };
        // Only those waiting now: a script that answers each with a call would never let the queue empty.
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
        OwnValues::list(base.upcast_mut::<Node>());
        let (id, node) = (camera.instance_id(), base.clone());
        // `emit_signal` would allocate on every frame.
        let view_updated = Signal::from_object_signal(&node, "view_updated");
        let emit = Callable::from_variant_method(&view_updated.to_variant(), "emit");
        let listener = move |event| {
            // With the node unbound, so that a handler can do anything to it.
            if event == Event::ViewUpdated {
                emit.call(&[]);
                return;
            }
            let is_quiet = event == Event::FRAME_END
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

/// After the target, wherever that is in the tree.
pub fn run_late(node: &mut Node) {
    const PRIORITY: i32 = 100;
    node.set_process_priority(PRIORITY);
    node.set_physics_process_priority(PRIORITY);
}

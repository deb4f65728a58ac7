//! Lets the cameras of a level that has very many rest, until they are needed.

use super::Rig;
use super::dimension::Dimension;
use crate::runtime::event::{Event, Notification, Update};
use crate::runtime::main_loop;
use godot::prelude::*;

/// A level's first camera is chosen within so many frames.
const IDLE_FRAMES: u8 = 3;

#[derive(Default)]
pub struct Sleep {
    idle_frames: u8,
    /// While it sleeps: whether it has turned `_physics_process` and `_process` off.
    turned_off: Option<[bool; 2]>,
}

impl<D: Dimension> Rig<D> {
    /// Call at the end of a frame.
    pub(super) fn sleep_if_idle(&mut self, node: &mut D::Node) {
        let is_idle = self.common().link.is_in_a_crowd() && self.sleep.turned_off.is_none();
        self.sleep.idle_frames = if is_idle {
            self.sleep.idle_frames + 1
        } else {
            0
        };
        if self.sleep.idle_frames < IDLE_FRAMES {
            return;
        }
        self.stop_following(node);
        self.common().rail.is_progress_set = true;
        D::set_asleep(node, true);
        let node = D::as_node(node);
        let turns_off = [
            node.is_physics_processing() && !node.has_method("_physics_process"),
            node.is_processing() && !node.has_method("_process"),
        ];
        switch(node, turns_off, false);
        self.sleep = Sleep {
            idle_frames: 0,
            turned_off: Some(turns_off),
        };
        main_loop::put_to_sleep(self.common().link.id());
    }

    pub(super) fn wake_for(&mut self, node: &mut D::Node, event: Event) {
        let is_needed = matches!(
            event,
            Event::Call(_)
                | Event::Update(Update::Deferred | Update::Redraw)
                | Event::Notification(Notification::LeftTree)
        );
        if let Some(turned_off) = self.sleep.turned_off.take_if(|_| is_needed) {
            switch(D::as_node(node), turned_off, true);
            D::set_asleep(node, false);
            main_loop::wake(self.common().link.id());
        }
    }

    pub(super) fn is_asleep(&self) -> bool {
        self.sleep.turned_off.is_some()
    }
}

fn switch(node: &mut Node, [physics, frames]: [bool; 2], is_on: bool) {
    if physics {
        node.set_physics_process(is_on);
    }
    if frames {
        node.set_process(is_on);
    }
}

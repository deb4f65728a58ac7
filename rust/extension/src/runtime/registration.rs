//! Keeps a node of the level listed in its directory.

use crate::read::level::{Directory, Placeable};
use followcam_core::geometry::catalog::Slot;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::init::is_main_thread;
use godot::prelude::*;

/// A change made on another thread, handed to the main one.
const NOTIFICATION_REGISTER: i32 = 0x0F0C_A001;

#[derive(Default)]
pub struct Registration {
    is_on_canvas: bool,
    slot: Option<Slot>,
}

impl Registration {
    pub fn is_on_canvas(&self) -> bool {
        self.is_on_canvas
    }

    /// Returns whether the node must register afresh.
    pub fn notified<T: Placeable>(
        &mut self,
        directory: fn() -> &'static Directory<T>,
        node: &mut Gd<Node2D>,
        what: Notification,
    ) -> bool {
        match what {
            Notification::ENTER_CANVAS => {
                self.is_on_canvas = true;
                node.set_notify_transform(true);
            }
            Notification::EXIT_CANVAS => self.is_on_canvas = false,
            // The editor has warnings and a gizmo to bring up to date as well.
            Notification::TRANSFORM_CHANGED
                if godot::init::is_editor_hint() || !is_main_thread() => {}
            Notification::TRANSFORM_CHANGED => {
                self.slot
                    .as_ref()
                    .inspect(|slot| directory().note_move(slot));
                return false;
            }
            Notification::Unknown(NOTIFICATION_REGISTER) => {}
            _ => return false,
        }
        true
    }

    /// Whether the node can register now. Off the canvas this may be a loading thread, and on it a
    /// sub-thread process group, and neither has the directories.
    pub fn is_due(&self, node: &mut Gd<Node2D>) -> bool {
        let is_due = self.is_on_canvas || self.slot.is_some();
        if is_due && !is_main_thread() {
            node.call_deferred("notification", vslice![NOTIFICATION_REGISTER]);
            return false;
        }
        is_due
    }

    /// Returns whether the item has an area.
    pub fn put<T: Placeable>(
        &mut self,
        directory: &Directory<T>,
        node: &Gd<Node2D>,
        item: Option<T>,
    ) -> bool {
        directory.put(&mut self.slot, node, item.filter(|_| self.is_on_canvas))
    }
}

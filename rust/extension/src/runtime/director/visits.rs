//! Tells zones and regions that a target has come or gone, and cameras that they have the view.

use super::ViewportDirector;
use super::awaiting;
use super::plain_cameras::PlainCameras;
use crate::convert::node_numbered;
use crate::read::target::stays_in_game;
use crate::runtime::globals::globals;
use crate::runtime::signals::emit_later;
use followcam_core::camera_2d::room_tracker::RoomId;
use followcam_core::director::claims::{Claims, PlaceId};
use followcam_core::director::visits::Crossing;
use godot::prelude::*;

/// Marks the regions that share a `room_id`. No node has this bit in its ID.
const SHARED: PlaceId = 1 << 63;

pub fn place_of(room: RoomId) -> Option<PlaceId> {
    match room {
        RoomId::Cell(_) => None,
        RoomId::Region(node) => Some(node),
        RoomId::Shared(name) => Some(name | SHARED),
    }
}

impl<S: PlainCameras> ViewportDirector<S> {
    /// The claims must be up to date.
    pub(super) fn announce_visits(&self, claims: &Claims) {
        let is_gone = |target| !node_numbered(target).is_some_and(stays_in_game);
        (globals().visits.borrow_mut()).update(self.number(), claims, is_gone, tell);
    }

    /// Only for a camera that is drawn, and not for one that had the view within a frame.
    pub(super) fn announce_view(&self) {
        let state = &mut *self.state();
        let active = state.core.active();
        let last = std::mem::replace(&mut state.announced, active);
        for (camera, signal) in [(last, "view_left"), (active, "view_taken")] {
            let node = camera
                .filter(|_| last != active)
                .and_then(node_numbered::<Node>);
            if let Some(mut node) = node.filter(|node| node.has_signal(signal)) {
                emit_later(&mut node, signal, None);
            }
        }
    }
}

impl<S: PlainCameras> Drop for ViewportDirector<S> {
    fn drop(&mut self) {
        self.announce_visits(&Claims::default());
        awaiting::interrupt(self.number());
        self.state().engine.stop();
    }
}

fn tell(place: PlaceId, crossing: Crossing) {
    let signal = match crossing {
        Crossing::Entered => "entered",
        Crossing::Exited => "exited",
    };
    if place & SHARED == 0 {
        return (node_numbered::<Node>(place).iter_mut())
            .for_each(|it| emit_later(it, signal, None));
    }
    let regions = globals().level.regions.catalog();
    for registered in (regions.items()).filter(|it| place_of(it.item.room.id) == Some(place)) {
        emit_later(&mut registered.node.clone(), signal, None);
    }
}

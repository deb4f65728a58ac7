//! Tells the game which room its camera is in, and pauses it during a slide.

use super::picture::Dimension2D;
use crate::convert::narrow_rect;
use crate::runtime::game_hold::GameHold;
use crate::runtime::signals::{emit_later, update_later};
use followcam_core::camera_2d::room_tracker::RoomId;
use godot::classes::Camera2D;
use godot::prelude::*;
use std::rc::Rc;

#[derive(Default)]
pub struct RoomSignals {
    /// The room that the game last heard of, once it has heard of any.
    announced: Option<Option<RoomId>>,
    owes_slide_finished: bool,
    /// The hold starts after the signals' handlers, which may save the game.
    owes_hold: bool,
    hold: Option<Rc<GameHold>>,
}

impl Dimension2D {
    /// `goes_on` is false for a camera that stops following, which ends its slide.
    pub(super) fn emit_room_signals(&mut self, camera: &mut Camera2D, goes_on: bool) {
        let Some(pipeline) = self.camera.as_ref().map(|camera| camera.pipeline()) else {
            return;
        };
        let (area, is_sliding) = (pipeline.area(), goes_on && pipeline.is_sliding());
        let rooms = &mut self.rooms;
        let tell = |signal, argument| {
            let keeper = self.techniques.room_keeper(self.link.camera.clone());
            keeper
                .into_iter()
                .for_each(|mut node| emit_later(&mut node, signal, Clone::clone(&argument)));
        };
        let id = area.room.as_ref().map(|room| room.id);
        let last = rooms.announced.replace(id);
        if last != Some(id) {
            if let Some(room) = area.room.as_ref().filter(|_| last.is_some()) {
                tell(
                    "room_changed",
                    Some(narrow_rect(room.patch.rect).to_variant()),
                );
                rooms.owes_slide_finished = true;
                if is_sliding && area.pauses_game {
                    rooms.owes_hold = true;
                    update_later(camera);
                }
            }
        } else if std::mem::take(&mut rooms.owes_hold)
            && is_sliding
            && rooms.hold.is_none()
            && camera.is_current()
        {
            rooms.hold = camera.get_tree_or_null().and_then(GameHold::start);
        }
        if !is_sliding && std::mem::take(&mut rooms.owes_slide_finished) {
            rooms.release_game();
            tell("slide_finished", None);
        }
    }
}

impl RoomSignals {
    pub fn holds_game(&self) -> bool {
        self.hold.is_some()
    }

    pub fn release_game(&mut self) {
        self.hold = None;
    }
}

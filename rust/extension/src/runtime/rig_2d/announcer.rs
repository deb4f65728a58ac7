//! Tells the game what a 2D camera's last step did.

use super::flow::Flow;
use super::room_signals::RoomSignals;
use crate::convert::number_of;
use crate::runtime::director::first_view::FirstView;
use crate::runtime::director::zone_visits::ZoneVisits;
use crate::runtime::globals::globals;
use crate::runtime::signals::emit_later;
use followcam_core::camera_2d::stages::zones::winner;
use godot::classes::Camera2D;
use godot::prelude::*;

#[derive(Default)]
pub struct Announcer {
    pub rooms: RoomSignals,
    zones: ZoneVisits,
    first_view: FirstView,
    is_at_rails_end: bool,
}

impl Announcer {
    pub fn announce(&mut self, flow: &Flow, node: &mut Camera2D, is_cut: bool) {
        let Some(pipeline) = flow.camera.as_ref().map(|camera| camera.pipeline()) else {
            return;
        };
        self.rooms
            .announce(node, flow, pipeline.area(), pipeline.is_sliding());
        let is_at_end = pipeline.ride().is_at_end();
        if !std::mem::replace(&mut self.is_at_rails_end, is_at_end) && is_at_end {
            emit_later(node, "rail_finished", None);
        }

        let zones = &flow.reader.zones;
        let zones = if !zones.is_empty() && !node.is_enabled() {
            &[]
        } else {
            &zones[..]
        };
        self.zones.announce(
            zones.iter().map(|zone| zone.id),
            flow.reader.target.target.wanted,
        );
        let target = flow.reader.target.target.wanted;
        self.first_view.claim(&flow.seat, target, is_a_zones);
        let handover = winner(zones).and_then(|zone| Some((zone.camera?, zone.blend_time)));
        self.zones.hand_over(&flow.seat, handover, is_cut);
    }

    /// Call before the camera stops following.
    pub fn sign_off(&mut self, flow: &Flow, node: &mut Camera2D) {
        if let Some(camera) = &flow.camera {
            self.rooms
                .announce(node, flow, camera.pipeline().area(), false);
        }
        self.rooms.release_game();
        self.zones.leave(&flow.seat);
    }
}

pub fn is_a_zones(camera: InstanceId) -> bool {
    globals()
        .level
        .zones
        .catalog()
        .items()
        .any(|filed| filed.item.zone.camera == Some(number_of(camera)))
}

//! Tells the game what a 3D camera's last step did.

use super::flow::Flow;
use crate::runtime::director::first_view::FirstView;
use crate::runtime::director::zone_visits::ZoneVisits;
use crate::runtime::globals::globals;
use crate::runtime::signals::emit_later;
use followcam_core::camera_3d::zones::winner;
use godot::classes::Camera3D;
use godot::prelude::*;

#[derive(Default)]
pub struct Announcer {
    zones: ZoneVisits,
    first_view: FirstView,
    is_at_rails_end: bool,
}

impl Announcer {
    pub fn announce(&mut self, flow: &Flow, node: &mut Camera3D, is_cut: bool) {
        let is_at_end = flow
            .camera
            .as_ref()
            .is_some_and(|camera| camera.pipeline().ride().is_at_end());
        if !std::mem::replace(&mut self.is_at_rails_end, is_at_end) && is_at_end {
            emit_later(node, "rail_finished", None);
        }

        let zones = &flow.reader.scene.zones;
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
    pub fn sign_off(&mut self, flow: &Flow) {
        self.zones.leave(&flow.seat);
    }
}

pub fn is_a_zones(camera: InstanceId) -> bool {
    let zones = globals().level.zones_3d.borrow();
    zones.items().any(|zone| zone.camera() == Some(camera))
}

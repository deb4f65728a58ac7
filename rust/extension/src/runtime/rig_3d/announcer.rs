//! Tells the game what a 3D camera's last step did.

use super::flow::Flow;
use crate::runtime::globals::globals;
use crate::runtime::signals::emit_later;
use crate::runtime::zone_visits::ZoneVisits;
use followcam_core::camera_3d::zones::winner;
use godot::classes::Camera3D;
use godot::prelude::*;

#[derive(Default)]
pub struct Announcer {
    zones: ZoneVisits,
    has_announced: bool,
    is_at_rails_end: bool,
}

impl Announcer {
    pub fn announce(&mut self, flow: &Flow, node: &mut Gd<Camera3D>, is_cut: bool) {
        let is_at_end = flow
            .camera
            .as_ref()
            .is_some_and(|camera| camera.pipeline().ride().is_at_end());
        if !std::mem::replace(&mut self.is_at_rails_end, is_at_end) && is_at_end {
            emit_later(node, "rail_finished", None);
        }

        let (id, zones) = (node.instance_id_unchecked(), &flow.reader.techniques.zones);
        self.zones.announce(
            zones.iter().map(|zone| zone.id),
            flow.reader.target.target.wanted,
        );
        // Godot starts a level with the first camera in the tree, which may be a zone's.
        let is_first = !std::mem::replace(&mut self.has_announced, true);
        if is_first && !is_a_zones(id) && flow.seat.current().is_some_and(is_a_zones) {
            flow.seat.claim(node.clone().upcast());
        }
        let handover = winner(zones).and_then(|zone| {
            Some((
                InstanceId::try_from_i64(zone.camera?.cast_signed())?,
                zone.blend_time,
            ))
        });
        self.zones.hand_over(&flow.seat, id, handover, is_cut);
    }

    /// Call before the camera stops following.
    pub fn sign_off(&mut self, flow: &Flow, camera: InstanceId) {
        self.zones.announce(std::iter::empty(), None);
        self.zones.hand_over(&flow.seat, camera, None, false);
    }
}

pub fn is_a_zones(camera: InstanceId) -> bool {
    let zones = globals().level.zones_3d.borrow();
    zones.items().any(|zone| zone.camera() == Some(camera))
}

//! Tells zones that a target has come or gone, and hands the view to their cameras, in 2D and 3D.

use super::globals::globals;
use super::seat::Seat;
use super::signals::emit_later;
use super::space::Space;
use crate::convert::node_numbered;
use godot::prelude::*;

/// A zone's camera, and the seconds that the blend to it and back takes.
pub type Handover = (InstanceId, f64);

#[derive(Default)]
pub struct ZoneVisits {
    /// Each zone that the camera has counted itself into, and the target that it did so for.
    inside: Vec<(u64, Option<InstanceId>)>,
    handed_to: Option<Handover>,
}

impl ZoneVisits {
    /// Several cameras may follow one target. A zone hears of it from the first to come and the last to go.
    pub fn announce(
        &mut self,
        zones: impl Iterator<Item = u64> + Clone,
        target: Option<InstanceId>,
    ) {
        let mut all = globals().zone_visits.borrow_mut();
        let tell = |zone, signal| {
            node_numbered::<Node>(zone)
                .into_iter()
                .for_each(|mut zone| emit_later(&mut zone, signal, None))
        };
        self.inside.retain(|visit| {
            let stays = zones.clone().any(|zone| zone == visit.0);
            if !stays && let Some(index) = all.iter().position(|other| other == visit) {
                all.swap_remove(index);
                if !all.contains(visit) {
                    tell(visit.0, "exited");
                }
            }
            stays
        });
        for zone in zones {
            if self.inside.iter().all(|(known, _)| *known != zone) {
                if !all.contains(&(zone, target)) {
                    tell(zone, "entered");
                }
                all.push((zone, target));
                self.inside.push((zone, target));
            }
        }
    }

    /// `wanted` is that of the zone that has won. Only the camera that has the view can give it away.
    pub fn hand_over<S: Space>(
        &mut self,
        seat: &Seat<S>,
        camera: InstanceId,
        wanted: Option<Handover>,
        is_cut: bool,
    ) {
        let wanted = wanted.filter(|(other, _)| *other != camera);
        let id = |handover: Option<Handover>| handover.map(|(camera, _)| camera);
        if id(wanted) != id(self.handed_to) && seat.may_hand_over(camera) {
            let last = std::mem::replace(&mut self.handed_to, wanted);
            let seconds = wanted
                .or(last)
                .filter(|_| !is_cut)
                .map_or(0.0, |(_, seconds)| seconds);
            seat.hand_over(camera, id(last), id(wanted), seconds);
        }
    }
}

//! Tells zones that a target has come or gone, and hands the view to their cameras, in 2D and 3D.

use super::link::DirectorLink;
use super::plain_cameras::PlainCameras;
use crate::convert::{id_numbered, node_numbered};
use crate::runtime::globals::globals;
use crate::runtime::signals::{emit_later, run_later};
use godot::prelude::*;

/// A zone's camera, and the seconds that the blend to it and back takes.
pub type Handover = (u64, f64);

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

    /// `wanted` is that of the zone that has won. Only the camera that has the view can give it away,
    /// and that waits until no camera is at work.
    pub fn hand_over<S: PlainCameras>(
        &mut self,
        link: &DirectorLink<S>,
        wanted: Option<Handover>,
        is_cut: bool,
    ) {
        let id = |handover: Option<Handover>| handover.and_then(|(camera, _)| id_numbered(camera));
        let wanted = wanted.filter(|_| id(wanted) != Some(link.id()));
        let (from, to) = (id(self.handed_to), id(wanted));
        let Some(director) = link.director.as_ref().filter(|_| from != to).cloned() else {
            return;
        };
        // A zone's own camera, which may follow the same target, leaves the zones to the one that it
        // took over from.
        let lender = director.state().lender;
        let lender = lender
            .or(director.state().claimant)
            .filter(|id| id.lookup_validity());
        if lender.or_else(|| director.current()) != Some(link.id()) {
            return;
        }
        let last = std::mem::replace(&mut self.handed_to, wanted);
        let blend = wanted.or(last).filter(|_| !is_cut);
        let seconds = blend.map_or(0.0, |(_, seconds)| seconds);
        director.state().lender = to.and(Some(link.id()));
        run_later(move || {
            let to = to.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
            to.inspect(|to| director.switch_to(to, seconds));
            from.inspect(|from| _ = director.deactivate(*from, seconds));
        });
    }

    /// Call before the camera stops following.
    pub fn leave<S: PlainCameras>(&mut self, link: &DirectorLink<S>) {
        self.announce(std::iter::empty(), None);
        self.hand_over(link, None, false);
    }
}

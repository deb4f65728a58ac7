//! Keeps a zone's camera while the target is only just outside the zone. Without that, a target that
//! sways on an edge cuts back and forth, and a crack between two zones flashes a third camera.

use super::claims::{Handover, PlaceId};
use glam::DVec3;

#[derive(Clone, Copy, Debug, Default)]
pub struct ZoneEdges {
    /// The zone that has the say, and where the target last was when it won.
    held: Option<(PlaceId, DVec3)>,
    /// The zone that had the say before it. Any other takes over at once.
    before: Option<PlaceId>,
}

impl ZoneEdges {
    /// `winner` is the zone that the target is in now. `zone_at` gives a zone's handover if the zone
    /// holds a point, since the zone may have been moved, changed or freed.
    pub fn step(
        &mut self,
        winner: Option<Handover>,
        (target, margin): (DVec3, f64),
        zone_at: impl FnOnce(PlaceId, DVec3) -> Option<Handover>,
    ) -> Option<Handover> {
        let winning = winner.map(|it| it.zone);
        if let Some((zone, left_at)) = self.held.filter(|(zone, _)| Some(*zone) != winning) {
            let may_wait = winning.is_none() || winning == self.before;
            // A target that has not moved has not swayed: the zones have changed.
            let is_near = target != left_at && target.distance(left_at) < margin;
            if let Some(kept) = (may_wait && is_near)
                .then(|| zone_at(zone, left_at))
                .flatten()
            {
                return Some(kept);
            }
            self.before = Some(zone);
        }
        self.held = winning.map(|zone| (zone, target));
        winner
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn shift(&mut self, by: DVec3) {
        self.held.iter_mut().for_each(|(_, point)| *point += by);
    }
}

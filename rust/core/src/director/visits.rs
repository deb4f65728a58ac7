//! When zones and regions hear that a target has entered or left.
//!
//! They hear of the targets of all claims, once for each target. A change of camera alone is no news,
//! or a cutscene that starts from `entered` would start for ever.

use super::claims::{Claims, PlaceId};
use super::shot::CameraId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crossing {
    Entered,
    Exited,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    view: u64,
    camera: CameraId,
    place: PlaceId,
    target: Option<u64>,
}

/// For all views together, since a minimap follows the same target as the main view.
#[derive(Clone, Debug, Default)]
pub struct Visits(Vec<Visit>);

impl Visits {
    /// Brings one view's visits up to date. `is_gone` says whether a target has left the game.
    pub fn update(
        &mut self,
        view: u64,
        claims: &Claims,
        is_gone: impl Fn(u64) -> bool,
        mut tell: impl FnMut(PlaceId, Crossing),
    ) {
        let claim_of = |visit: &Visit| claims.with_a_say().find(|it| it.camera == visit.camera);
        let has_left = |visit: &Visit| {
            claim_of(visit).is_some_and(|claim| !claim.standing.places.contains(&visit.place))
        };
        while let Some(visit) = self.take(view, has_left) {
            if !self.is_known(&visit) {
                tell(visit.place, Crossing::Exited);
            }
        }
        for claim in claims.with_a_say() {
            let (camera, target) = (claim.camera, claim.standing.target);
            let mut earlier = claims.with_a_say().take_while(|it| it.camera != camera);
            let takes_over = earlier.any(|it| it.standing.target.is_some());
            for &place in &claim.standing.places {
                let visit = Visit {
                    view,
                    camera,
                    place,
                    target,
                };
                let is_same = |it: &&mut Visit| (it.camera, it.place) == (camera, place);
                if let Some(known) = self.0.iter_mut().find(is_same) {
                    *known = visit;
                    continue;
                }
                if !(self.is_known(&visit) || takes_over && claim.has_stood_in(place)) {
                    tell(place, Crossing::Entered);
                }
                self.0.push(visit);
            }
        }
        while let Some(visit) = self.take(view, |visit| claim_of(visit).is_none()) {
            if !self.is_known(&visit) && visit.target.is_some_and(&is_gone) {
                tell(visit.place, Crossing::Exited);
            }
        }
    }

    fn take(&mut self, view: u64, is_over: impl Fn(&Visit) -> bool) -> Option<Visit> {
        let index = (self.0.iter()).position(|visit| visit.view == view && is_over(visit))?;
        Some(self.0.remove(index))
    }

    fn is_known(&self, visit: &Visit) -> bool {
        (self.0.iter()).any(|it| (it.place, it.target) == (visit.place, visit.target))
    }
}

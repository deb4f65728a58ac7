//! Centres the view on a group, and backs off until all of it fits.

use super::pose::View;
use crate::timing::tick::Tick;
use glam::{DQuat, DVec2, DVec3};

/// A dropped member must come back to this share of the drop distance.
const TAKE_BACK: f64 = 0.85;
/// For the way back once no group is left.
const USUAL_RATE: f64 = 3.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The room to leave round each member.
    pub padding: f64,
    pub drop_distance: Option<f64>,
    pub zoom_rate: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: u64,
    pub position: DVec3,
    /// Those of the node that lists it.
    pub settings: Settings,
}

/// The members of all of a camera's groups, pooled.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub members: Vec<Member>,
    dropped: Vec<u64>,
    dropped_before: Vec<u64>,
    rate: Option<f64>,
    shift: DVec3,
    back_off: f64,
    widening: f64,
}

impl Group {
    /// From the target to the middle of the box round everyone, as a camera so turned sees it.
    pub fn centre(&mut self, target: DVec3, orientation: DQuat, tick: Tick) -> DVec3 {
        self.drop_strays(target, tick);
        let rates = self.members.iter().map(|member| member.settings.zoom_rate);
        self.rate = rates.reduce(f64::min).or(self.rate);
        let (mut least, mut most) = (DVec3::ZERO, DVec3::ZERO);
        for member in &self.members {
            let apart = orientation.inverse() * (member.position - target);
            (least, most) = (least.min(apart), most.max(apart));
        }
        let goal = orientation * least.midpoint(most);
        self.shift = self.shift.lerp(goal, tick.share(self.rate()));
        self.shift
    }

    /// How far to back off from `view`, and how much to add to its size if it is orthogonal.
    pub fn fit(&mut self, target: DVec3, view: impl FnOnce() -> View, tick: Tick) -> (f64, f64) {
        let paddings = self.members.iter().map(|member| member.settings.padding);
        let (mut back_off, mut growth) = (0.0_f64, 0.0_f64);
        if let Some(widest) = paddings.reduce(f64::max) {
            let view = view();
            let (lens, members) = (view.lens, self.members.iter());
            let members = members.map(|member| (member.position, member.settings.padding));
            for (position, padding) in members.chain([(target, widest)]) {
                let seen = view.orientation.inverse() * (position - view.position);
                let needed = (seen.truncate() - lens.offset).abs() + DVec2::splat(padding);
                back_off = back_off.max(seen.z + padding + lens.near);
                if lens.is_orthogonal() {
                    let share = (needed / lens.reach(0.0)).max_element();
                    growth = growth.max(lens.size * (share - 1.0));
                } else {
                    back_off = back_off.max(seen.z + (needed / lens.spread()).max_element());
                }
            }
        }
        self.back_off = tick.ease(self.back_off, back_off, self.rate());
        self.widening = tick.ease(self.widening, growth, self.rate());
        (self.back_off, self.widening)
    }

    fn rate(&self) -> f64 {
        self.rate.unwrap_or(USUAL_RATE)
    }

    fn drop_strays(&mut self, target: DVec3, tick: Tick) {
        std::mem::swap(&mut self.dropped, &mut self.dropped_before);
        self.dropped.clear();
        self.members.retain(|member| {
            let was_dropped = self.dropped_before.binary_search(&member.id).is_ok();
            let allowed = if was_dropped && !tick.is_cut {
                TAKE_BACK
            } else {
                1.0
            };
            let apart = member.position.distance(target);
            let limit = member.settings.drop_distance;
            let is_close = limit.is_none_or(|limit| apart <= limit * allowed);
            self.dropped.extend((!is_close).then_some(member.id));
            is_close
        });
        self.dropped.sort_unstable();
    }
}

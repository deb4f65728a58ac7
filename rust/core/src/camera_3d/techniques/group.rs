//! Centres the view on a group, and backs off until all of it fits.

use crate::camera_3d::parts::Technique;
use crate::camera_3d::pose::Framing;
use crate::camera_3d::snapshot::Context;
use crate::camera_3d::view::View;
use crate::timing::tick::Tick;
use glam::{DVec2, DVec3};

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
    centring: f64,
}

impl Technique for Group {
    fn release(&mut self) {
        self.members.clear();
    }

    /// From the target to the middle of the box round everyone, as the camera sees it.
    fn frame(&mut self, context: &Context) -> DVec3 {
        let (target, tick) = (context.scene.target.position, context.tick);
        let orientation = context.view.orientation;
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

    fn fit(&mut self, context: &Context, view: &View, framing: &mut Framing) {
        let (target, tick) = (context.scene.target.position, context.tick);
        let paddings = self.members.iter().map(|member| member.settings.padding);
        let (mut back_off, mut growth) = (0.0_f64, 0.0_f64);
        if let Some(widest) = paddings.reduce(f64::max) {
            let (lens, members) = (view.lens, self.members.iter());
            let members = members.map(|member| (member.position, member.settings.padding));
            for (position, padding) in members.chain([(target, widest)]) {
                let seen = view.orientation.inverse() * (position - view.position);
                let shift =
                    lens.shift + lens.window.centre() * DVec2::new(2.0, -2.0) * lens.spread();
                let aside = seen.truncate() + shift * (view.depth() + seen.z);
                let needed =
                    ((aside - lens.offset).abs() + DVec2::splat(padding)) / lens.window.size();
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
        self.centring = tick.ease(
            self.centring,
            f64::from(!self.members.is_empty()),
            self.rate(),
        );
        framing.centring = self.centring;
        framing.back_off += self.back_off;
        framing.widening += self.widening;
    }

    fn rings(&self, _target: DVec3) -> Vec<(DVec3, f64)> {
        let ring = |member: &Member| (member.position, member.settings.padding);
        self.members.iter().map(ring).collect()
    }
}

impl Group {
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

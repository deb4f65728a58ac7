//! The lean stage: adds up what the techniques ask for, and eases what nothing else does.

use super::anchor::Anchor;
use super::given::Given;
use crate::account::{Account, Effect};
use crate::camera_2d::motion::Stride;
use crate::camera_2d::technique::{Context, Haste, Techniques};
use crate::timing::tick::{Tick, close_gap};
use glam::DVec2;

/// How quickly a lean eases itself on a camera that does not. It is an AimCamera2D's own rate.
const AUTO_RATE: f64 = 8.0;

/// What the leans come to in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leaning {
    pub offset: DVec2,
    pub haste: Haste,
    /// The sum of the peeks, and the rate to ease it at.
    pub peek: (DVec2, Option<f64>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Leans {
    /// The children's leans that ease themselves, and so are taken as they come.
    direct: DVec2,
    /// The others, and what is left of any that has been taken away.
    eased: DVec2,
    /// On auto they are eased twice over, so that they start gently.
    halfway: DVec2,
    haste: Haste,
    /// No time has passed since a cut, so the view has yet to fall behind a target in mid-run.
    is_fresh: bool,
    version: usize,
}

impl Leans {
    pub fn step(
        &mut self,
        given: &Given,
        anchor: &Anchor,
        techniques: &mut impl Techniques,
        account: &mut Account,
    ) -> Leaning {
        let context = Context {
            position: anchor.position,
            travel: given.motion.travel,
            flight: given.motion.flight,
            descent: given.motion.descent.filter(|descent| descent.is_flight),
            is_new_target: given.motion.handover.is_some(),
            lens: given.lens,
            angle: given.angle,
            frame_angle: given.frame_angle(),
            scale: given.last.scale,
            tick: given.tick,
        };
        let lean_rate = given.scene.settings.lean_rate;
        let (mut direct, mut to_ease, mut haste) = (
            DVec2::ZERO,
            DVec2::ZERO,
            anchor.ground_lock.and_then(|lock| lock.haste()),
        );
        let (mut peeks, mut peek_rate, mut is_first) = (DVec2::ZERO, None, true);
        let mut own = DVec2::ZERO;
        techniques.each(|technique| {
            let (lean, needs) = (technique.lean(&context), technique.haste());
            account.note(technique.cause(), Effect::Pixels(lean));
            match (lean_rate, std::mem::take(&mut is_first), needs) {
                (None, true, _) => own = lean,
                (None, false, Some(_)) => direct += lean,
                _ => to_ease += lean,
            }
            haste = most_of(haste, needs);
            if let Some(peek) = technique.peek(&context) {
                peeks += peek.offset;
                peek_rate = Some(peek.rate.max(peek_rate.unwrap_or(0.0)));
            }
        });
        let version = techniques.version();
        if std::mem::replace(&mut self.version, version) != version {
            self.eased += self.direct - direct;
            self.halfway += self.direct - direct;
        }
        self.direct = direct;
        self.ease_haste(haste, given);
        if [self.eased, self.halfway] != [to_ease; 2] {
            let rates = match lean_rate {
                Some(rate) => [DVec2::ZERO, DVec2::splat(rate)],
                None => [2.0 * self.auto_rates(given); 2],
            };
            let ease = |from: DVec2, to: DVec2, rates: DVec2| {
                let along = |axis: usize| given.tick.ease(from[axis], to[axis], rates[axis]);
                DVec2::new(along(0), along(1))
            };
            self.halfway = ease(self.halfway, to_ease, rates[0]);
            self.eased = ease(self.eased, self.halfway, rates[1]);
        }
        Leaning {
            offset: own + self.direct + self.eased,
            haste: self.haste,
            peek: (peeks, peek_rate),
        }
    }

    fn ease_haste(
        &mut self,
        wanted: Option<Haste>,
        &Given {
            scene,
            tick,
            motion,
            ..
        }: &Given,
    ) {
        // A gap that is not lag is closed at the camera's own pace.
        if motion.handover.is_some() || matches!(motion.stride, Stride::Lone(_)) {
            self.haste.least_rate = DVec2::ZERO;
        }
        let is_fresh = self.is_fresh;
        self.is_fresh = tick.is_cut || is_fresh && tick.seconds == 0.0;
        let tick = if is_fresh { Tick::CUT } else { tick };
        let wanted = wanted.unwrap_or(Haste {
            rate: self.haste.rate,
            ..Haste::default()
        });
        if wanted == self.haste && scene.motion_scale == 1.0 {
            return;
        }
        let share = tick.share(wanted.rate);
        let ease = |from: DVec2, to: DVec2| {
            let along = |i: usize| close_gap(from[i], to[i] * scene.motion_scale, share);
            DVec2::new(along(0), along(1))
        };
        self.haste = Haste {
            least_rate: ease(self.haste.least_rate, wanted.least_rate),
            grip: ease(self.haste.grip, wanted.grip),
            ..wanted
        };
    }

    /// Makes up for the easing that the camera lacks, or has given up in haste.
    fn auto_rates(&self, given: &Given) -> DVec2 {
        let (own, least) = (given.ease_rates(), self.haste.least_rate);
        let along = |axis: usize| {
            let (wanted, actual) = (own[axis].min(AUTO_RATE), own[axis].max(least[axis]));
            match own[axis] {
                0.0 => AUTO_RATE,
                _ if actual > wanted => wanted * actual / (actual - wanted),
                _ => 0.0,
            }
        };
        DVec2::new(along(0), along(1))
    }
}

fn most_of(a: Option<Haste>, b: Option<Haste>) -> Option<Haste> {
    let both = a.zip(b).map(|(a, b)| Haste {
        least_rate: a.least_rate.max(b.least_rate),
        grip: a.grip.max(b.grip),
        rate: a.rate.max(b.rate),
    });
    both.or(a).or(b)
}

//! Leads the target in its direction of travel.

use crate::account::Cause;
use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Haste, Technique, Travel};
use crate::geometry::angle::rotated;
use crate::geometry::lead::{self, Lead};
use glam::{DVec2, DVec3};

/// The share of the lead that the camera's lag may take.
const MOST_LAG: f64 = 1.0 / 6.0;
/// A lead with this share of its length along an axis takes up all of a dead zone there.
const FULL_GRIP: f64 = 1.0 / 3.0;
/// The most seconds that a view waits for a target that has slowed down along an axis, in place of going back.
const LONGEST_WAIT: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub distance: Distance,
    pub rate: f64,
    pub min_speed: Distance,
    pub axes: DVec2,
    pub turn_distance: f64,
    pub hold: bool,
    pub time: f64,
}

impl Settings {
    pub fn distance(&self, lens: &Lens) -> f64 {
        lens.resolve(self.distance, 32.0)
    }

    fn in_pixels(&self, lens: &Lens) -> lead::Settings {
        lead::Settings {
            distance: self.distance(lens),
            rate: self.rate,
            min_speed: lens.resolve(self.min_speed, 4.0),
            axes: self.axes.extend(0.0),
            turn_distance: self.turn_distance,
            hold: self.hold,
            time: self.time,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    pub settings: Settings,
    lead: Lead,
    offset: DVec2,
    velocity: DVec2,
    haste: Haste,
    leads_fall: bool,
}

impl Technique for LookAhead {
    fn cause(&self) -> Cause {
        Cause::new("Look-ahead", "lead_distance")
    }

    fn lean(&mut self, context: &Context) -> DVec2 {
        let (settings, tick) = (self.settings.in_pixels(context.lens), context.tick);
        let in_frame = |vector| rotated(vector, -context.frame_angle);
        let last_velocity = rotated(self.velocity, context.frame_angle);
        if tick.is_cut && context.travel.is_none() || context.is_new_target {
            (self.lead, self.haste) = Default::default();
        } else if let Some(travel) = context.travel {
            // A jump may only show after its first steps, whose lead must not be held.
            if let Some(jump) = context.flight.filter(|flight| flight.jumps > 0) {
                self.lead.give_up(-in_frame(jump.down).extend(0.0));
            }
            self.lead.steer(
                &settings,
                in_frame(travel.velocity).extend(0.0),
                travel.seconds,
            );
            self.haste = self.haste_at(in_frame(travel.velocity));
            if context.frame_angle != 0.0 {
                // The camera eases along the world's axes.
                self.haste.least_rate = DVec2::splat(self.haste.least_rate.max_element());
                self.haste.grip = DVec2::splat(self.haste.grip.max_element());
            }
        }
        let goal = rotated(
            self.lead.goal(settings.axes).truncate(),
            context.frame_angle,
        );
        let before = rotated(self.offset, context.frame_angle);
        self.offset = tick.ease_point(before, goal, settings.rate);
        if let Some(travel) = context
            .travel
            .filter(|_| !tick.is_cut && settings.rate > 0.0)
        {
            self.offset = without_turning_back([before, self.offset, goal], travel, last_velocity);
        }
        self.leads_fall = false;
        if let Some(descent) = context.descent.filter(|it| goal.dot(it.down) > 0.0) {
            let below = self.offset.dot(descent.down);
            self.offset += descent.down * (descent.limit(before.dot(descent.down), below) - below);
            self.leads_fall = true;
            if descent.has_landed {
                self.lead = Lead::default();
            }
        }
        let offset = self.offset;
        self.offset = in_frame(offset);
        offset
    }

    fn haste(&self) -> Option<Haste> {
        Some(Haste {
            rate: self.settings.rate,
            ..self.haste
        })
    }
}

/// A lead that shrinks faster than its target advances would swing the view back each time that the target veers.
fn without_turning_back(
    [before, eased, goal]: [DVec2; 3],
    travel: Travel,
    last_velocity: DVec2,
) -> DVec2 {
    let (way, speed) = (travel.velocity.signum(), travel.velocity.abs());
    // One short step, as from a server's correction, does not end the wait.
    let furthest = goal * way + speed.max(last_velocity * way) * LONGEST_WAIT;
    let least = (before * way - speed * travel.seconds).min(furthest);
    let held = (eased * way).max(least) * way;
    DVec2::select((goal * way).cmpgt(DVec2::ZERO), held, eased)
}

impl LookAhead {
    /// Whether it needs to know how far the target will fall.
    pub fn leads_fall(&self) -> bool {
        self.leads_fall
    }

    /// A camera lags by the target's speed over its rate.
    fn haste_at(&mut self, velocity: DVec2) -> Haste {
        // Only speed that has lasted two steps counts, so a single step hurries nothing.
        let before = std::mem::replace(&mut self.velocity, velocity);
        let speed = velocity.abs().min(before.abs());
        let (way, length) = self.lead.goal(DVec3::ONE).truncate().normalize_and_length();
        let lead = self.settings.axes * length;
        let has_lead = lead.cmpgt(DVec2::splat(1e-6));
        let is_led = has_lead & (way * velocity).cmpgt(DVec2::ZERO);
        let grip = (way.abs() / FULL_GRIP).min(DVec2::ONE);
        Haste {
            least_rate: DVec2::select(is_led, speed / (MOST_LAG * lead), DVec2::ZERO),
            grip: DVec2::select(has_lead, grip, DVec2::ZERO),
            ..self.haste
        }
    }
}

//! Follows the ground that a platformer's hero stands on, instead of each jump.

use crate::camera_2d::flight::{Flight, Footing};
use crate::camera_2d::motion::Motion;
use crate::camera_2d::safe_zone::SafeZone;
use crate::camera_2d::technique::Haste;
use crate::timing::spring::Spring;
use crate::timing::tick::{Tick, smoothstep};
use glam::DVec2;

/// A body comes to rest on the same floor a little higher or lower each time.
const SAME_FLOOR: f64 = 0.25;
/// The stiffness of the spring that takes the view to a new level, and its strongest pull, in ways to
/// the screen margin per second squared.
const SETTLE_RATE: f64 = 10.0;
const STRONGEST_PULL: f64 = 60.0;
/// A jump from mid-air is followed if it will end this share of the way to the screen margin, or higher.
const HIGH_JUMP: f64 = 0.4;
/// The view heads this share of that way above such a jump, since the next one may come early.
const LOOK_ABOVE: f64 = 0.25;
/// How quickly the camera's own easing and dead zone give way to such jumps, and take over again.
const HANDOVER_RATE: f64 = 8.0;
/// In a long fall, the centre leads the target by this share of the way to the screen margin.
const LOOK_BELOW: f64 = 0.4;

/// Longer than an air dash.
const HANG_TIME: f64 = 0.6;
/// An even descent is a climb up to this many times the way to the screen margin a second. Above it,
/// it is a fall at its top speed.
const FASTEST_CLIMB: f64 = 2.2;
/// A fall speeds up within this many seconds.
const FALL_SHOWS: f64 = 0.1;
/// The cosine of the largest turn of `down` in one step that is not a change of gravity.
const GRADUAL_TURN: f64 = 0.9;

/// Heights are measured downward.
#[derive(Clone, Copy, Debug, Default)]
pub struct GroundLock {
    down: DVec2,
    target: DVec2,
    /// The floor last stood on, or the highest level that a jump has pushed the view to.
    ground: f64,
    /// From the ground to the level in view, while that eases.
    unsettled: Spring,
    /// During a climb by wall jumps: where the last one began, and the highest point so far.
    wall_jumps: Option<(f64, f64)>,
    /// The share of the level's move that skips the camera's easing, and that part of the last one.
    directness: f64,
    carried: f64,
    /// On a slope or a lift, where even small changes are real.
    is_climbing: bool,
    was_on_floor: bool,
    fallen: f64,
    /// How far the game's offsets put the view below the target.
    ahead: f64,
    hang: Hang,
}

/// Tells a ladder, a rope or a swim from a jump, in which the speed keeps changing.
#[derive(Clone, Copy, Debug, Default)]
struct Hang {
    speed: f64,
    seconds: f64,
}

impl Hang {
    fn is_held(&mut self, speed: f64, fastest: f64, is_on_floor: bool, seconds: f64) -> bool {
        if seconds > 0.0 {
            let is_even = (speed - self.speed).abs() < 5.0 + self.speed.abs() / 20.0;
            // Once held, it may start and stop as it likes, until it falls.
            let goes_on = is_even || self.seconds > HANG_TIME;
            if goes_on && !is_on_floor && speed < fastest {
                self.seconds += seconds;
            } else {
                (self.speed, self.seconds) = (speed, 0.0);
            }
        }
        self.seconds > HANG_TIME
    }
}

impl GroundLock {
    /// The point to follow. `shift` is what the camera will add to it.
    pub fn anchor(
        &mut self,
        (target, motion): (DVec2, &Motion),
        footing: Footing,
        shift: DVec2,
        zone: &SafeZone,
        tick: Tick,
    ) -> DVec2 {
        let Footing { down, is_on_floor } = footing;
        let height = target.dot(down);
        if tick.is_cut || down.dot(self.down) < GRADUAL_TURN {
            *self = Self {
                ground: height,
                ..Self::default()
            };
        } else if down != self.down {
            // The ground stays as far from the target as it was, and curves like a slope.
            self.ground += self.target.dot(down - self.down);
            self.is_climbing = true;
        }
        (self.down, self.target) = (down, target);
        let (reach, level_before) = (zone.reach_along(down), self.level());
        let (speed, fastest) = (motion.velocity.dot(down), reach * FASTEST_CLIMB);
        let is_on_floor =
            self.hang.is_held(speed, fastest, is_on_floor, tick.seconds) || is_on_floor;
        let from_middle = |top: f64| self.ground + zone.ahead(target + shift, down) - top;
        let high_jump = motion.flight.filter(|flight| {
            let is_from_air = flight.jumps > 0 && flight.from < self.ground - 1.0;
            self.wall_jumps.is_some() || is_from_air && from_middle(flight.top) > reach * HIGH_JUMP
        });
        self.scale_wall(high_jump, (height, speed), is_on_floor, reach, tick);
        if is_on_floor {
            self.stand(height);
        } else if self.wall_jumps.is_none() {
            let headroom = (reach - zone.ahead(target + shift, down)).max(0.0);
            self.ground = self.ground.min(height + headroom);
        }
        self.was_on_floor = is_on_floor;
        let descent_ends = is_on_floor && self.fallen > 0.0;

        let depth = height - self.ground;
        let is_falling = !is_on_floor && depth > SAME_FLOOR && self.wall_jumps.is_none();
        if is_falling {
            self.fallen += depth;
            self.ground = height;
        } else if is_on_floor || depth < 0.0 {
            self.fallen = 0.0;
        }
        if speed > 1.0 && self.hang.seconds > FALL_SHOWS {
            self.fallen = 0.0;
        }
        let look_below = (self.fallen / 2.0).min(reach * LOOK_BELOW);
        let had = self.unsettled.value;
        self.unsettled.step(
            look_below,
            SETTLE_RATE,
            reach.max(1.0) * STRONGEST_PULL,
            tick,
        );
        if let Some(descent) = motion.descent.filter(|_| self.fallen > 0.0 || descent_ends) {
            self.unsettled
                .stop_at(descent.limit(had, self.unsettled.value));
        }
        self.ahead = zone.ahead(target + shift, down);
        self.directness = match self.wall_jumps {
            Some(_) => 1.0,
            None => tick.ease(self.directness, 0.0, HANDOVER_RATE),
        };
        self.carried = (self.level() - level_before) * self.directness;
        target + down * (self.level() - height)
    }

    fn level(&self) -> f64 {
        self.ground + self.unsettled.value
    }

    /// A move that is eased already. Easing it again would leave the view behind a climb by wall jumps.
    pub fn carried(&self) -> DVec2 {
        self.down * self.carried
    }

    /// Takes up a dead zone's slack during such a climb.
    pub fn haste(&self) -> Option<Haste> {
        self.wall_jumps.map(|_| Haste {
            least_rate: DVec2::ZERO,
            grip: self.down.abs(),
            rate: HANDOVER_RATE,
        })
    }

    /// Takes up as much of the easing's lag as keeps the target on screen, and ever more of it as a
    /// fall goes on.
    pub fn keep_up(&self, centre: DVec2, zone: &SafeZone) -> DVec2 {
        let reach = zone.reach_along(self.down);
        let revealed = smoothstep(self.fallen / (3.0 * reach).max(1.0));
        let lead = (self.ahead + self.unsettled.value.max(0.0)).clamp(-reach, reach);
        let least = -reach + (reach + lead) * revealed;
        let ahead = zone.ahead(centre, self.down);
        centre + self.down * (ahead.max(least).min(reach) - ahead)
    }

    pub fn shift(&mut self, by: DVec2) {
        self.target += by;
        let by = by.dot(self.down);
        self.ground += by;
        self.wall_jumps = self.wall_jumps.map(|(from, peak)| (from + by, peak + by));
    }

    /// Heads for the top of each wall jump, until the target lands or falls back past the last one.
    fn scale_wall(
        &mut self,
        jump: Option<Flight>,
        (height, speed): (f64, f64),
        is_on_floor: bool,
        reach: f64,
        tick: Tick,
    ) {
        let known = self.wall_jumps.take();
        let Some(from) = jump.map(|jump| jump.from).or(known.map(|(from, _)| from)) else {
            return;
        };
        let level = if is_on_floor || height > from {
            // The ground goes along with a fall, and the view takes a moment to get to that speed.
            let speed = if is_on_floor { 0.0 } else { speed };
            self.unsettled.speed -= speed;
            self.unsettled.value += speed * tick.seconds;
            height
        } else {
            if known.is_none() && self.fallen > 0.0 {
                // That fall is over, so there is no more of it to make up for.
                self.unsettled.speed = self.unsettled.speed.max(0.0);
            }
            self.fallen = tick.ease(self.fallen, 0.0, HANDOVER_RATE);
            let peak = known.map_or(height, |(_, peak)| peak.min(height));
            self.wall_jumps = Some((from, peak));
            peak.min(jump.map_or(height, |jump| jump.top.max(height - reach))) - reach * LOOK_ABOVE
        };
        self.unsettled.value += std::mem::replace(&mut self.ground, level) - level;
    }

    fn stand(&mut self, height: f64) {
        let change = height - self.ground;
        let noise = if self.is_climbing && self.was_on_floor {
            1e-3
        } else {
            SAME_FLOOR
        };
        self.is_climbing = change.abs() > noise;
        if self.is_climbing {
            self.ground = height;
            let landed_higher = !self.was_on_floor && change < 0.0;
            if landed_higher {
                self.unsettled.value -= change;
            }
        }
    }
}

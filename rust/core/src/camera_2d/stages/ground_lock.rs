//! Follows the ground that a platformer's hero stands on, instead of each jump.

use crate::camera_2d::flight::Footing;
use crate::camera_2d::safe_zone::SafeZone;
use crate::timing::tick::{Tick, smoothstep};
use glam::DVec2;

/// A body comes to rest on the same floor a little higher or lower each time.
const SAME_FLOOR: f64 = 0.25;
const SETTLE_RATE: f64 = 5.0;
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
    unsettled: f64,
    /// On a slope or a lift, where even small changes are real.
    is_climbing: bool,
    was_on_floor: bool,
    fallen: f64,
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
        (target, velocity): (DVec2, DVec2),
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
        let reach = zone.reach_along(down);
        let (speed, fastest) = (velocity.dot(down), reach * FASTEST_CLIMB);
        let is_on_floor =
            self.hang.is_held(speed, fastest, is_on_floor, tick.seconds) || is_on_floor;
        if is_on_floor {
            self.stand(height);
        } else {
            let headroom = (reach - zone.ahead(target + shift, down)).max(0.0);
            self.ground = self.ground.min(height + headroom);
        }
        self.was_on_floor = is_on_floor;

        let depth = height - self.ground;
        let is_falling = !is_on_floor && depth > SAME_FLOOR;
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
        self.unsettled = tick.ease(self.unsettled, look_below, SETTLE_RATE);
        target + down * (self.ground + self.unsettled - height)
    }

    /// Takes up as much of the easing's lag as keeps the target on screen, and ever more of it as a
    /// fall goes on.
    pub fn keep_up(&self, centre: DVec2, zone: &SafeZone) -> DVec2 {
        let reach = zone.reach_along(self.down);
        let revealed = smoothstep(self.fallen / (3.0 * reach).max(1.0));
        let least = -reach + (reach + self.unsettled.clamp(0.0, reach)) * revealed;
        let ahead = zone.ahead(centre, self.down);
        centre + self.down * (ahead.max(least).min(reach) - ahead)
    }

    pub fn shift(&mut self, by: DVec2) {
        self.target += by;
        self.ground += by.dot(self.down);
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
                self.unsettled -= change;
            }
        }
    }
}

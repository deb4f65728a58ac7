//! Tells a jump or a fall from a walk up the screen, a ladder or a swim.
//!
//! Being off the floor is not enough: a top-down CharacterBody2D takes the wall below it for a floor.
//! What marks a flight is that gravity keeps changing the speed.

use glam::DVec2;

/// The weakest pull that counts as gravity, in view heights per second squared.
const WEAKEST_PULL: f64 = 0.05;
/// A gain of this many view heights a second in one step is a wall jump, a double jump or a spring.
const KICK: f64 = 0.5;
/// Gravity shows at least this often, in seconds, also to a camera that steps between physics ticks.
const PULL_INTERVAL: f64 = 0.02;
/// Some games hold a jump's speed for up to this many seconds while the button is down.
const HELD_JUMP: f64 = 0.3;
/// After this many seconds of gravity, an even descent is a fall at its top speed.
const REAL_FALL: f64 = 0.1;
/// A target that floats for this many seconds may not be under gravity after all.
const WEIGHTLESS: f64 = 1.0;
/// A target with no floor to tell of stands on one while it rises or sinks by less than this many view
/// heights a second.
const LEVEL: f64 = 0.01;
/// With no way to find the floor, the view looks only this share of its height below a fall.
const BLIND_LOOK: f64 = 0.055;

#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub down: DVec2,
    pub is_on_floor: bool,
}

/// A jump or a fall. Heights are measured along `down`.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub down: DVec2,
    /// Where it left the floor, or last pushed off in the air.
    pub from: f64,
    /// Where gravity will end its rise. On the way down, that is where it is.
    pub top: f64,
    /// How often it has pushed off: 0 in a fall, 1 in a plain jump, and more with wall jumps.
    pub jumps: u32,
}

/// A step in the air or onto a floor, and how far it lets the view look below.
#[derive(Clone, Copy, Debug)]
pub struct Descent {
    pub down: DVec2,
    pub has_landed: bool,
    pub is_flight: bool,
    fallen: f64,
    room_below: f64,
}

impl Descent {
    /// `drop` is the way to the floor, and `view` is the view's height.
    pub fn new(
        footing: Footing,
        moved: DVec2,
        drop: Option<f64>,
        view: f64,
        is_flight: bool,
    ) -> Self {
        let drop = if footing.is_on_floor { Some(0.0) } else { drop };
        Self {
            down: footing.down,
            has_landed: footing.is_on_floor,
            is_flight,
            fallen: moved.dot(footing.down).max(0.0),
            // So the view comes in at half the target's speed, and stops with it.
            room_below: drop.map_or(view * BLIND_LOOK, |drop| drop / 2.0),
        }
    }

    /// As much of a `wanted` lead downward as does not take the view past the landing. It gives up the
    /// lead that it `had` no faster than the target falls, so the view never turns back.
    pub fn limit(&self, had: f64, wanted: f64) -> f64 {
        wanted.min(self.room_below.max(had - self.fallen))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FlightTracker {
    flight: Option<Flight>,
    /// Downward.
    speed: f64,
    gravity: f64,
    is_pulled: bool,
    /// The seconds since gravity last showed, and those in which it has during this flight.
    unpulled: f64,
    pulled: f64,
    /// Of this descent.
    top_speed: f64,
    /// The last floor's height and the seconds since, for as long as leaving it could be a jump.
    take_off: Option<(f64, f64)>,
    /// It has been seen to jump and come down, so a doubtful move is taken for a jump too.
    is_jumper: bool,
}

impl FlightTracker {
    pub fn flight(&self) -> Option<Flight> {
        self.flight
    }

    /// Also true while gravity seems to pull a target that was not seen to leave a floor.
    pub fn is_airborne(&self) -> bool {
        self.flight.is_some() || self.is_pulled
    }

    pub fn is_between_jumps(&self) -> bool {
        self.is_jumper && self.take_off.is_some_and(|(_, since)| since == 0.0)
    }

    /// `view` is the view's height, and `seconds` is above 0.
    pub fn step(
        &mut self,
        (position, velocity): (DVec2, DVec2),
        footing: Option<Footing>,
        view: f64,
        seconds: f64,
    ) {
        let down = footing.map_or(DVec2::Y, |footing| footing.down);
        let (height, speed) = (position.dot(down), velocity.dot(down));
        let gain = speed - std::mem::replace(&mut self.speed, speed);
        let least_gain = WEAKEST_PULL * view * seconds;
        self.feel_gravity(gain > least_gain, gain, seconds);
        // At the top of a jump it is level too, but gravity is pulling it.
        let seems_to_stand = speed.abs() < LEVEL * view && gain <= least_gain;
        if footing.map_or(seems_to_stand, |footing| footing.is_on_floor) {
            (self.flight, self.is_pulled) = (None, false);
            self.take_off = Some((height, 0.0));
            return;
        }
        let is_kicked = speed < 0.0 && gain < -KICK * view;
        self.begin(down, height, is_kicked, footing.is_some());
        self.take_off = self
            .take_off
            .filter(|&(_, since)| since == 0.0 || since < HELD_JUMP && gain > -least_gain)
            .map(|(floor, since)| (floor, since + seconds));
        self.fly(down, height, speed - gain);
    }

    pub fn expect_jumps(&mut self) {
        self.is_jumper = true;
    }

    /// For a cut: it is elsewhere, but it is the same kind of target.
    pub fn restarted(&self) -> Self {
        Self {
            is_jumper: self.is_jumper,
            gravity: self.gravity,
            speed: self.speed,
            ..Self::default()
        }
    }

    pub fn shift(&mut self, by: DVec2, down: DVec2) {
        let by = by.dot(down);
        self.take_off.iter_mut().for_each(|(floor, _)| *floor += by);
        if let Some(flight) = &mut self.flight {
            (flight.from, flight.top) = (flight.from + by, flight.top + by);
        }
    }

    /// One gain of speed is a player who starts or stops. Only the second in a row is gravity.
    fn feel_gravity(&mut self, gains: bool, gain: f64, seconds: f64) {
        self.is_pulled = false;
        if gains {
            let since = std::mem::take(&mut self.unpulled);
            self.is_pulled = since < PULL_INTERVAL;
            if self.is_pulled {
                self.gravity = gain / (since + seconds);
                self.pulled += since + seconds;
            }
        } else {
            self.unpulled += seconds;
        }
    }

    fn begin(&mut self, down: DVec2, height: f64, is_kicked: bool, has_footing: bool) {
        let is_rising = self.speed < 0.0;
        let (from, jumps) = match (self.take_off, self.flight) {
            (Some((floor, 0.0)), _) if has_footing || self.is_jumper => {
                (floor, u32::from(is_rising))
            }
            (_, Some(flight)) if is_kicked => (height, flight.jumps + 1),
            (Some((floor, _)), None) if self.is_pulled && is_rising => (floor, 1),
            (_, None) if self.is_jumper && (is_kicked || self.is_pulled) => {
                (height, u32::from(is_rising))
            }
            _ => return,
        };
        (self.unpulled, self.pulled, self.top_speed) = (0.0, 0.0, 0.0);
        self.flight = Some(Flight {
            down,
            from,
            top: height,
            jumps,
        });
    }

    fn fly(&mut self, down: DVec2, height: f64, speed_before: f64) {
        let Some(flight) = &mut self.flight else {
            self.is_jumper &= self.unpulled < WEIGHTLESS;
            return;
        };
        let rise = self.speed.min(0.0).powi(2) / (2.0 * self.gravity);
        (flight.down, flight.top) = (down, height - if rise.is_finite() { rise } else { 0.0 });
        self.is_jumper |=
            self.is_pulled && speed_before <= 0.0 && self.speed > 0.0 && flight.jumps > 0;
        self.top_speed = self.top_speed.max(self.speed);
        let plummets = self.speed > 0.0 && self.speed >= self.top_speed && self.pulled >= REAL_FALL;
        let patience = if self.is_jumper {
            HELD_JUMP
        } else {
            PULL_INTERVAL
        };
        if self.unpulled > patience && !plummets {
            self.flight = None;
        }
    }
}

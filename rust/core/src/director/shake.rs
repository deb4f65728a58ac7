//! Trauma that decays and the smooth noise that it drives, and kicks.

use crate::timing::tick::smoothstep;
use glam::{DVec2, DVec3};

/// The noise repeats after this many swings, so the phase can start over without a jump.
const PERIOD: u64 = 65_536;
/// The seconds that a kick takes to go out, and to come back.
const KICK_OUT: f64 = 0.05;
const KICK_BACK: f64 = 0.35;
/// Kicks pile up while time stands still.
const MOST_KICKS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How far full trauma throws the view, or `None` for a distance that suits the view.
    pub distance: Option<f64>,
    /// How far it turns the view, in radians.
    pub roll: f64,
    pub frequency: f64,
    /// Seconds from full trauma to none.
    pub time: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            distance: None,
            roll: 0.0,
            frequency: 22.0,
            time: 0.8,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shake {
    trauma: f64,
    phase: f64,
    /// Each push and turn, and its age.
    kicks: Vec<(DVec3, DVec2, f64)>,
}

/// What a shake does to one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Jolt {
    pub sway: DVec2,
    pub roll: f64,
    /// From kicks.
    pub push: DVec3,
    /// In 3D, how far the view turns to the right and up, in radians.
    pub turn: DVec2,
}

impl Shake {
    pub fn add(&mut self, amount: f64) {
        self.trauma = (self.trauma + amount).clamp(0.0, 1.0);
    }

    /// Raises the trauma to at least `amount`.
    pub fn sustain(&mut self, amount: f64) {
        self.add((amount - self.trauma).max(0.0));
    }

    pub fn kick(&mut self, push: DVec3) {
        self.kick_and_turn(push, DVec2::ZERO);
    }

    /// `turn` is to the right and up, in radians.
    pub fn kick_and_turn(&mut self, push: DVec3, turn: DVec2) {
        if self.kicks.len() < MOST_KICKS {
            self.kicks.push((push, turn, 0.0));
        }
    }

    pub fn is_active(&self) -> bool {
        self.trauma > 0.0 || !self.kicks.is_empty()
    }

    pub fn advance(&mut self, settings: &Settings, seconds: f64) {
        self.phase = (self.phase + settings.frequency * seconds) % PERIOD as f64;
        self.add(-seconds / settings.time.max(f64::MIN_POSITIVE));
        self.kicks.retain_mut(|(_, _, age)| {
            *age += seconds;
            *age < KICK_OUT + KICK_BACK
        });
    }

    /// `auto_distance` stands in where the settings have none, and `scale` calms all of it.
    pub fn jolt(&self, settings: &Settings, auto_distance: f64, scale: f64) -> Jolt {
        if !self.is_active() {
            return Jolt::default();
        }
        // Squared, so that a shake fades out instead of stopping.
        let strength = self.trauma.powi(2) * scale;
        // The axes are half a swing apart, or both would come to rest at the same moments.
        let sway = DVec2::new(noise(self.phase, 1), noise(self.phase + 0.5, 2));
        let kicks = self
            .kicks
            .iter()
            .map(|(push, _, age)| push * kick_share(*age));
        let turns = self
            .kicks
            .iter()
            .map(|(_, turn, age)| turn * kick_share(*age));
        Jolt {
            sway: sway * strength * settings.distance.unwrap_or(auto_distance),
            roll: noise(self.phase + 0.25, 3) * strength * settings.roll,
            push: kicks.sum::<DVec3>() * scale,
            turn: turns.sum::<DVec2>() * scale,
        }
    }
}

/// Out at full speed, and level at the peak, so that some frame shows nearly all of it.
fn kick_share(age: f64) -> f64 {
    if age < KICK_OUT {
        1.0 - (1.0 - age / KICK_OUT).powi(2)
    } else {
        1.0 - smoothstep((age - KICK_OUT) / KICK_BACK)
    }
}

/// Swings from side to side by random amounts of at least 0.3, so that a short shake is always seen.
fn noise(phase: f64, axis: u64) -> f64 {
    let peak = |index: u64| {
        let mixed = (index % PERIOD + (axis << 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let random = ((mixed ^ (mixed >> 29)).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 48) as f64;
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        side * (0.3 + 0.7 * random / 65_535.0)
    };
    let (from, to) = (peak(phase as u64), peak(phase as u64 + 1));
    from + (to - from) * smoothstep(phase.fract())
}

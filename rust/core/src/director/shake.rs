//! Trauma that decays, and the smooth noise that it drives.

use crate::timing::tick::smoothstep;
use glam::DVec2;

/// The noise repeats after this many swings, so the phase can start over without a jump.
const PERIOD: u64 = 65_536;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub frequency: f64,
    /// Seconds from full trauma to none.
    pub time: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    trauma: f64,
    phase: f64,
}

impl Shake {
    pub fn add(&mut self, amount: f64) {
        self.trauma = (self.trauma + amount).clamp(0.0, 1.0);
    }

    pub fn trauma(&self) -> f64 {
        self.trauma
    }

    pub fn is_active(&self) -> bool {
        self.trauma > 0.0
    }

    pub fn advance(&mut self, settings: &Settings, seconds: f64) {
        self.phase = (self.phase + settings.frequency * seconds) % PERIOD as f64;
        self.add(-seconds / settings.time.max(f64::MIN_POSITIVE));
    }

    /// Up to 1 on each axis. Trauma is squared, so that a shake fades out instead of stopping.
    pub fn sway(&self) -> DVec2 {
        if !self.is_active() {
            return DVec2::ZERO;
        }
        // The axes are half a swing apart, or both would come to rest at the same moments.
        let noise = DVec2::new(noise(self.phase, 1), noise(self.phase + 0.5, 2));
        noise * self.trauma.powi(2)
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

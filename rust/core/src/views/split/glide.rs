//! Takes seats smoothly to a new seating.

use crate::timing::tick::smoothstep;
use glam::DVec2;

const SECONDS: f64 = 0.6;
/// How far a seat may curve aside, as a share of its way.
const SWERVE: f64 = 0.4;

/// What is left of a change. Seats follow their goals at once, and only the gap is eased, so
/// nothing lags however fast the players are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    /// From 1 down to 0.
    time_left: f64,
    swerve: f64,
    mean_gap: DVec2,
}

impl Glide {
    /// Each way is a goal, and the gap from it to the seat. Two seats that met would swap their
    /// panes in one frame, so those go round each other.
    pub fn start(ways: &[(DVec2, DVec2)]) -> Self {
        let gaps = ways.iter().map(|(_, gap)| gap);
        let mean_gap = gaps.sum::<DVec2>() / ways.len().max(1) as f64;
        let [straight, left, right] = [0.0, SWERVE, -SWERVE].map(|swerve| {
            let glide = Self {
                time_left: 1.0,
                swerve,
                mean_gap,
            };
            (glide.clearance(ways), glide)
        });
        let curved = if left.0 >= right.0 { left } else { right };
        let is_worth_it = curved.0 > 2.0 * straight.0;
        if is_worth_it { curved.1 } else { straight.1 }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.time_left = (self.time_left - seconds / SECONDS).max(0.0);
    }

    pub fn is_over(&self) -> bool {
        self.time_left == 0.0
    }

    pub fn share_left(&self) -> f64 {
        smoothstep(self.time_left)
    }

    /// 0 at both ends, and 1 half-way.
    pub fn bulge(&self) -> f64 {
        4.0 * self.share_left() * (1.0 - self.share_left())
    }

    /// What is left of a gap.
    pub fn gap(&self, at_start: DVec2) -> DVec2 {
        let aside = (at_start - self.mean_gap).perp() * self.swerve;
        at_start * self.share_left() + aside * self.bulge()
    }

    /// The least distance between two seats, as a share of what they have at the nearer end.
    fn clearance(mut self, ways: &[(DVec2, DVec2)]) -> f64 {
        const SAMPLES: u8 = 32;
        let mut least = 1.0_f64;
        for _ in 1..SAMPLES {
            self.advance(SECONDS / f64::from(SAMPLES));
            for (i, (goal, gap)) in ways.iter().enumerate() {
                for (other_goal, other_gap) in &ways[..i] {
                    let at_end = goal - other_goal;
                    let at_start = at_end + gap - other_gap;
                    let now = at_end + self.gap(*gap) - self.gap(*other_gap);
                    least = least.min(now.length() / at_start.length().min(at_end.length()));
                }
            }
        }
        least
    }
}

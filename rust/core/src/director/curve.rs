//! The shape of a blend.

use crate::timing::tick::smoothstep;

/// An overshoot beyond this would turn the view inside out.
const RANGE: (f64, f64) = (-1.0, 2.0);

/// Smoothstep by default.
#[derive(Clone, Debug, Default)]
pub struct Curve {
    samples: Vec<f64>,
}

impl Curve {
    /// From evenly spaced samples, tilted so that it runs from 0 to 1 and neither end pops. `None`
    /// unless there are two or more, and all are numbers.
    pub fn through(samples: &[f64]) -> Option<Self> {
        let [first, .., last] = *samples else {
            return None;
        };
        let spans = (samples.len() - 1) as f64;
        let tilted = samples.iter().zip(0..).map(|(sample, index)| {
            let time = f64::from(index) / spans;
            let share = sample - first * (1.0 - time) - last * time + time;
            share.is_finite().then(|| share.clamp(RANGE.0, RANGE.1))
        });
        Some(Self {
            samples: tilted.collect::<Option<_>>()?,
        })
    }

    /// The share of the way that is done after the share `progress` of the time.
    pub fn at(&self, progress: f64) -> f64 {
        if self.samples.is_empty() {
            return smoothstep(progress);
        }
        let place = progress * (self.samples.len() - 1) as f64;
        let [from, to] = [place.floor(), place.ceil()].map(|index| self.samples[index as usize]);
        from + (to - from) * place.fract()
    }
}

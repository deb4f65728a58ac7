//! Cross-fades between things of which one at a time has the say, such as zones.

use super::tick::{Tick, smoothstep};

/// The share of its blend time that a fade takes to turn back, or it would jerk the view.
const TURNS_BACK_IN: f64 = 0.25;

pub trait Fading: Copy {
    fn id(&self) -> u64;

    fn blend_time(&self) -> f64;
}

/// Each thing that has any say, and how far it has blended in. One that is gone fades out as it was.
#[derive(Clone, Debug)]
pub struct Fades<T>(Vec<(T, Fade)>);

#[derive(Clone, Copy, Debug, Default)]
struct Fade {
    progress: f64,
    /// From -1 on its way out to 1 on its way in.
    pace: f64,
}

impl<T> Default for Fades<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Fading> Fades<T> {
    pub fn step(&mut self, winner: Option<&T>, tick: Tick) {
        if let Some(&winner) = winner {
            match self
                .0
                .iter_mut()
                .find(|(known, _)| known.id() == winner.id())
            {
                Some((known, _)) => *known = winner,
                None => self.0.push((winner, Fade::default())),
            }
        }
        self.0.retain_mut(|(item, fade)| {
            // One gives way to the next at that one's pace, so the shot never sags between them.
            let time = winner.unwrap_or(item).blend_time();
            let stride = if tick.is_cut || time == 0.0 {
                1.0
            } else {
                tick.seconds / time * (1.0 + 1e-9)
            };
            let wins = winner.is_some_and(|winner| winner.id() == item.id());
            fade.step(if wins { 1.0 } else { -1.0 }, stride);
            wins || fade.progress > 0.0
        });
    }

    /// They add up to at most 1.
    pub fn shares(&self) -> impl Iterator<Item = (&T, f64)> {
        let shares = self
            .0
            .iter()
            .map(|(item, fade)| (item, smoothstep(fade.progress)));
        let total: f64 = shares.clone().map(|(_, share)| share).sum();
        shares.map(move |(item, share)| (item, share / total.max(1.0)))
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(item, _)| item)
    }
}

impl Fade {
    /// `stride` is the step's share of the blend time.
    fn step(&mut self, pace: f64, stride: f64) {
        let is_under_way = self.progress > 0.0 && self.progress < 1.0;
        self.pace = match is_under_way && stride < TURNS_BACK_IN {
            true => {
                let most = 2.0 * stride / TURNS_BACK_IN;
                pace.clamp(self.pace - most, self.pace + most)
            }
            false => pace,
        };
        self.progress = (self.progress + self.pace * stride).clamp(0.0, 1.0);
    }
}

//! How far the view may zoom out in an outline, whose narrow parts come and go as the target moves.

use crate::timing::tick::Tick;

/// The most that the limit changes in a second, as a logarithm. Closing in cannot wait.
const CLOSING: f64 = 2.0;
const OPENING: f64 = 1.2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Headroom {
    most: Option<f64>,
    /// The next step need not be gradual.
    pub may_jump: bool,
}

impl Headroom {
    /// The largest scale for a view that has the scale `now`. `fitting` gives as much of a scale as
    /// there is room for.
    pub fn step(&mut self, now: f64, wanted: f64, fitting: impl Fn(f64) -> f64, tick: Tick) -> f64 {
        let wanted = wanted.max(now);
        let fits = if wanted > 1.0 {
            fitting(wanted)
        } else {
            wanted
        };
        let last = self.most.or((fits < wanted).then(|| now.max(fits)));
        let may_jump = std::mem::take(&mut self.may_jump) || tick.is_cut;
        let most = match last.filter(|_| !may_jump) {
            Some(last) => {
                let [least, most] = [-CLOSING, OPENING].map(|it| (it * tick.seconds).exp());
                fits.clamp(last.min(now.max(fits)) * least, last * most)
            }
            None => fits,
        };
        self.most = (most < wanted || fits < wanted).then_some(most);
        most
    }
}

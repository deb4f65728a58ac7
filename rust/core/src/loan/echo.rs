//! Finds out whether a run of writes is worked out from the value on screen.
//!
//! Nearness alone misses `x = lerp(x, goal, weight)` with a far goal or a heavy weight, and mistakes a
//! script that only passes by the value on screen. So the camera moves that value up and down by a
//! mark that is too small to see, and looks for the same zigzag in the writes.

/// As a share of the value: a hundredth of a pixel at the edge of a wide screen.
pub const MARK: f64 = 1e-5;
/// So many writes in a row must agree, which the noise of uneven frames does not do.
const SURE: u8 = 6;
/// The fourth difference leaves next to nothing of a smooth curve, and multiplies a zigzag by 16.
const ORDER: usize = 4;
/// What that leaves of the mark, in marks, from a weight of 0.95 to a script that runs away.
const HEARD: std::ops::Range<f64> = 0.5..20.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Echo {
    /// Whether the writes read the value on screen, once that is known.
    pub reads: Option<bool>,
    /// The same value has been written twice in a row.
    pub has_rested: bool,
    writes: u32,
    is_resting: bool,
    /// The side that the value on screen is marked to, or 0.
    mark: f64,
    differences: [f64; ORDER],
    strength: f64,
    echoes: u8,
    silences: u8,
}

impl Echo {
    /// The side to mark the value to. A lone write and a constant one get no mark, so they stay exact.
    pub fn mark(&mut self) -> f64 {
        let is_wanted = !self.is_resting || self.writes == 2 || self.reads == Some(true);
        self.mark = match self.writes % 2 {
            _ if self.writes < 2 || !is_wanted => 0.0,
            0 => 1.0,
            _ => -1.0,
        };
        self.mark
    }

    pub fn hear(&mut self, level: f64, is_repeat: bool) {
        self.writes = self.writes.wrapping_add(1);
        self.is_resting = is_repeat;
        self.has_rested |= is_repeat;
        let differ = |new: f64, last: &mut f64| new - std::mem::replace(last, new);
        let zigzag = self.differences.iter_mut().fold(level, differ) / MARK;
        let mark = std::mem::take(&mut self.mark);
        let last = std::mem::replace(&mut self.strength, zigzag * mark);
        let is_echo = HEARD.contains(&self.strength) && (self.strength / last - 1.0).abs() < 0.25;
        let is_silent = mark != 0.0 && !is_repeat && zigzag.abs() < HEARD.start;
        let count = |count: u8, goes_on| if goes_on { count.saturating_add(1) } else { 0 };
        self.echoes = count(self.echoes, is_echo);
        self.silences = count(self.silences, is_silent);
        if self.echoes.max(self.silences) >= SURE {
            self.reads = Some(is_echo);
        }
    }
}

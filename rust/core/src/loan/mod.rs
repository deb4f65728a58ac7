//! Properties that belong to the game, and that the camera changes for a while.
//!
//! A write always becomes the base. If it is nearer to the value on screen than to the old base, it is
//! also shown as written, and the camera's change fades back in once the writes stop.
//!
//! Writes are found by comparing, since a script on the camera itself goes straight to ClassDB. Giving
//! the changed value to the renderer alone would put clicks in the wrong place.
//! <https://github.com/godotengine/godot/issues/48843>

mod echo;

use self::echo::{Echo, MARK};
use crate::timing::tick::smoothstep;

/// Writes have stopped after so many real seconds, which is more than a tick at 10 a second.
const GAP: f64 = 0.15;
const FADE_TIME: f64 = 0.4;
/// Writes that start from the screen and then go their own way are shown as written for so long.
const LONGEST_TWEEN: f64 = 3.0;
/// A change is hidden for good after so long: by writes that are known to read it, and by any.
const HIDDEN_FOR_GOOD: (f64, f64) = (1.5, 10.0);
/// So much of a hidden change stays, unseen, to tell that there is one.
const TRACE: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub struct Loan<T> {
    /// The game's value and the one in the property, once that has been read.
    values: Option<(T, T)>,
}

impl<T> Default for Loan<T> {
    fn default() -> Self {
        Self { values: None }
    }
}

impl<T: Copy + PartialEq> Loan<T> {
    /// The game's value, given what the property holds now.
    pub fn base(&mut self, held: T) -> T {
        self.values.take_if(|(_, shown)| *shown != held);
        self.values.get_or_insert((held, held)).0
    }

    /// Call after `base`. Returns the value if it needs writing. `None` gives the base back.
    pub fn lend(&mut self, value: Option<T>) -> Option<T> {
        let (base, shown) = self.values.as_mut()?;
        let value = value.unwrap_or(*base);
        (std::mem::replace(shown, value) != value).then_some(value)
    }

    pub fn is_out(&self) -> bool {
        self.values.is_some_and(|(base, shown)| base != shown)
    }
}

/// The loan of a number, which a game may tween or ease from what it reads.
#[derive(Clone, Copy, Debug)]
pub struct NumberLoan {
    loan: Loan<f32>,
    /// Values well above this are compared by ratio, and those below it by difference.
    unit: f64,
    /// The least and the most that the property accepts.
    range: (f64, f64),
    run: Option<Run>,
    /// The seconds for which the base is still shown as written, and how far the fade after that is.
    hold: f64,
    faded: f64,
    /// For how long a change has been hidden, while one is.
    hidden: Option<f64>,
}

/// Writes that follow each other closely.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    age: f64,
    since_write: f64,
    starts_from_screen: bool,
    echo: Echo,
}

impl Run {
    /// A mark that lands on a script's goal gets no write, so a wider one asks again.
    fn mark(&mut self) -> f64 {
        let width = if self.since_write > GAP / 2.0 {
            4.0
        } else {
            1.0
        };
        self.echo.mark() * width
    }
}

impl NumberLoan {
    /// For a zoom, an angle of view or a size.
    pub const RATIO: Self = Self::new(1e-6);

    pub const fn new(unit: f64) -> Self {
        Self {
            loan: Loan { values: None },
            unit,
            range: (f64::NEG_INFINITY, f64::INFINITY),
            run: None,
            hold: 0.0,
            faded: 1.0,
            hidden: None,
        }
    }

    /// For a property that refuses other values, even those that are off by a mark.
    pub const fn within(self, least: f64, most: f64) -> Self {
        Self {
            range: (least, most),
            ..self
        }
    }

    /// The game's value, given what the property holds now. A write that is no number is undone.
    pub fn base(&mut self, held: f32) -> f32 {
        match &mut self.loan.values {
            Some((_, shown)) if !held.is_finite() => *shown = f32::MAX,
            &mut Some((base, shown)) if shown != held => {
                self.note_write([held, base, shown].map(|value| self.level(value.into())));
                self.loan.values = Some((held, held));
            }
            _ => return self.loan.base(held),
        }
        self.loan.values.map_or(held, |(base, _)| base)
    }

    /// Call after `base`. Returns what to write, which keeps the camera's change in proportion.
    pub fn set_base(&mut self, base: f32) -> f32 {
        let factor = self.loan.values.map(|(base, shown)| (shown / base).abs());
        let shown = base * factor.filter(|factor| factor.is_normal()).unwrap_or(1.0);
        self.loan.values = Some((base, shown));
        shown
    }

    /// How much of its change the camera should make.
    pub fn share(&self) -> f64 {
        smoothstep(self.faded).max(TRACE)
    }

    /// Fades in a change that did not go by `share`.
    pub fn faded_in(&self, value: f64) -> f64 {
        match self
            .loan
            .values
            .filter(|_| self.hold <= 0.0 && self.faded < 1.0)
        {
            Some((base, _)) => f64::from(base) + (value - f64::from(base)) * self.share(),
            None => value,
        }
    }

    /// Call after `base`. Returns what to write, if anything. `None` gives the base back.
    pub fn lend(&mut self, value: Option<f64>) -> Option<f32> {
        let base = f64::from(self.loan.values?.0);
        let change = value.filter(|value| *value != base);
        let is_held = self.hold > 0.0;
        self.hidden = change
            .filter(|_| is_held)
            .map(|_| self.hidden.unwrap_or(0.0));
        let shown = change.map(|value| {
            let mark = self.run.as_mut().map_or(0.0, Run::mark);
            let value = if is_held { base } else { value };
            let marked = value + mark * MARK * value.hypot(self.unit);
            marked.clamp(self.range.0, self.range.1) as f32
        });
        self.loan.lend(shown)
    }

    /// Call once a frame, in real time, unless the camera is paused.
    pub fn advance(&mut self, seconds: f64) {
        // A hitch is no pause in the writes.
        let seconds = seconds.min(GAP / 3.0);
        if let Some(run) = &mut self.run {
            (run.age, run.since_write) = (run.age + seconds, run.since_write + seconds);
        }
        self.run.take_if(|run| run.since_write > GAP);
        self.hidden = self.hidden.map(|hidden| hidden + seconds);
        self.hold = (self.hold - seconds).max(0.0);
        if self.hold == 0.0 {
            self.faded = (self.faded + seconds / FADE_TIME).min(1.0);
        }
    }

    /// What the property should hold.
    pub fn shown(&self) -> f32 {
        self.loan.values.map_or(0.0, |(_, shown)| shown)
    }

    pub fn is_out(&self) -> bool {
        self.loan.is_out()
    }

    /// Whether it needs `advance`, and lending again on each frame.
    pub fn is_changing(&self) -> bool {
        self.run.is_some() || self.faded < 1.0
    }

    pub fn hides_change_for_good(&self) -> bool {
        let reads = self.run.is_some_and(|run| run.echo.reads == Some(true));
        let (if_read, if_unsure) = HIDDEN_FOR_GOOD;
        self.hidden > Some(if reads { if_read } else { if_unsure })
    }

    fn note_write(&mut self, [written, base, shown]: [f64; 3]) {
        let is_held = self.hold > 0.0;
        let is_nearer = shown != base && (written - shown).abs() <= (written - base).abs();
        let run = self.run.get_or_insert(Run {
            starts_from_screen: is_nearer,
            ..Run::default()
        });
        run.since_write = 0.0;
        run.echo.hear(written, written == base);
        // `move_toward` writes its goal over and over, until the fade takes the value out of its reach.
        if is_nearer && !is_held && self.faded < 1.0 && run.age > GAP && run.echo.has_rested {
            run.echo.reads.get_or_insert(true);
        }
        let holds = match run.echo.reads {
            Some(true) => true,
            Some(false) => is_held && run.starts_from_screen && run.age < LONGEST_TWEEN,
            None => written != base && (is_nearer || is_held),
        };
        if holds {
            (self.hold, self.faded) = (GAP, 0.0);
        }
    }

    fn level(&self, value: f64) -> f64 {
        (value / self.unit).asinh()
    }
}

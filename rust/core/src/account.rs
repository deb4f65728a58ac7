//! What each stage of a step did to the view, for the panel's "Why" and for `debug_draw`.

use glam::{DVec2, DVec3};

/// A stage or a technique, as users know it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cause {
    pub name: &'static str,
    /// The setting that governs it.
    pub setting: &'static str,
    /// The player or a script asked for the move, so the judge does not blame the camera for it.
    pub is_asked: bool,
}

impl Cause {
    pub const fn new(name: &'static str, setting: &'static str) -> Self {
        Self {
            name,
            setting,
            is_asked: false,
        }
    }

    pub const fn asked(name: &'static str, setting: &'static str) -> Self {
        Self {
            name,
            setting,
            is_asked: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Pixels(DVec2),
    Metres(DVec3),
    /// What the picture is magnified by.
    Zoom(f64),
    Degrees(f64),
}

#[derive(Clone, Debug, Default)]
pub struct Account(Vec<(Cause, Effect)>);

impl Account {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn note(&mut self, cause: Cause, effect: Effect) {
        self.0.push((cause, effect));
    }

    /// The sum of the moves that were asked for.
    pub fn asked(&self) -> DVec3 {
        let shift = |(_, effect): &(Cause, Effect)| match *effect {
            Effect::Pixels(by) => by.extend(0.0),
            Effect::Metres(by) => by,
            _ => DVec3::ZERO,
        };
        self.0.iter().filter(|it| it.0.is_asked).map(shift).sum()
    }

    /// A sentence for each effect that is large enough to see, one to a line.
    pub fn text(&self) -> String {
        let line = |(cause, effect): &(Cause, Effect)| {
            Some(format!(
                "{} {} (`{}`).",
                cause.name,
                effect.figure()?,
                cause.setting
            ))
        };
        let lines = Vec::from_iter(self.0.iter().filter_map(line));
        match lines.is_empty() {
            true => "The view is on its target.".into(),
            false => lines.join("\n"),
        }
    }
}

impl Effect {
    fn figure(self) -> Option<String> {
        let figure = match self {
            Self::Pixels(by) => match (by.x.round() as i64, by.y.round() as i64) {
                (0, 0) => None,
                (x, 0) => Some(format!("{x:+} px")),
                (x, y) => Some(format!("({x:+}, {y:+}) px").replace("(+0,", "(0,")),
            },
            Self::Metres(by) => (by.length() >= 0.005).then(|| format!("{:.2} m", by.length())),
            Self::Zoom(by) => ((by - 1.0).abs() >= 0.005).then(|| format!("×{by:.2}")),
            Self::Degrees(by) => (by.abs() >= 0.5).then(|| format!("{by:.0}°")),
        };
        figure.map(|it| it.replace('-', "−"))
    }
}

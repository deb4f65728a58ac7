//! Checks settings, carries on with the nearest sensible value, and says so once.

use crate::convert::{HUGE, usable, usable_3d};
use followcam_core::camera_2d::lens::Distance;
use glam::{DVec2, DVec3};
use godot::prelude::*;

/// What is wrong with a setting, and the fix.
#[derive(Clone, Copy, PartialEq)]
struct Problem {
    setting: &'static str,
    /// The node that the setting holds, if the fault is in that.
    culprit: Option<InstanceId>,
    advice: &'static str,
}

/// One node's problems. In the editor they are its configuration warnings, and clear when fixed. In a
/// game each is logged the first time that it is found.
#[derive(Default)]
pub struct Warnings {
    found: Vec<Problem>,
    shown: Vec<Problem>,
}

impl Warnings {
    /// `advice` continues a sentence that starts with the setting's name.
    #[cold]
    pub fn report(&mut self, setting: &'static str, advice: &'static str) {
        self.add(Problem {
            setting,
            culprit: None,
            advice,
        });
    }

    /// The same for a fault in the node that the setting holds, which is named too.
    #[cold]
    pub fn report_of(
        &mut self,
        setting: &'static str,
        node: &Gd<impl GodotClass>,
        advice: &'static str,
    ) {
        self.add(Problem {
            setting,
            culprit: Some(node.instance_id()),
            advice,
        });
    }

    fn add(&mut self, problem: Problem) {
        if !self.found.contains(&problem) {
            self.found.push(problem);
        }
    }

    pub fn publish(&mut self, node: &mut Node) {
        if godot::init::is_editor_hint() {
            if self.found != self.shown {
                self.shown.clone_from(&self.found);
                // Deferred, because the editor asks this node for the list at once.
                node.call_deferred("update_configuration_warnings", &[]);
            }
            self.found.clear();
        } else if !self.found.is_empty() {
            for problem in self.found.drain(..) {
                if !self.shown.contains(&problem) {
                    self.shown.push(problem);
                    log(node, &problem.to_string());
                }
            }
        }
    }

    pub fn shows(&self, advice: &str) -> bool {
        self.shown.iter().any(|it| it.advice == advice)
    }

    pub fn listed(&self) -> PackedStringArray {
        let lines = self.shown.iter();
        lines.map(|line| GString::from(&line.to_string())).collect()
    }

    /// A rate, time or length: 0 or more.
    pub fn amount(&mut self, setting: &'static str, value: f64) -> f64 {
        if value >= 0.0 {
            return value.min(HUGE);
        }
        self.report(
            setting,
            "is negative or NaN, so it counts as 0. Set it to 0 or more.",
        );
        0.0
    }

    /// A length, or -1 for one that scales with the view.
    pub fn distance(&mut self, setting: &'static str, value: f64) -> Distance {
        if value >= 0.0 {
            return Some(value.min(HUGE));
        }
        if value != -1.0 {
            let advice =
                "is negative or NaN, so it counts as auto. Set it to -1 (auto), 0 or more.";
            self.report(setting, advice);
        }
        None
    }

    /// A number of either sign.
    pub fn number(&mut self, setting: &'static str, value: f64) -> f64 {
        if value.abs() < HUGE {
            return value;
        }
        self.report_unusable(setting)
    }

    pub fn within(&mut self, setting: &'static str, value: f64, least: f64, most: f64) -> f64 {
        if !(least..=most).contains(&value) {
            let advice = "is out of range or NaN, so the nearest allowed value is used. \
                Set it within the range that the Inspector shows.";
            self.report(setting, advice);
        }
        value.max(least).min(most)
    }

    pub fn vector(&mut self, setting: &'static str, value: Vector2) -> DVec2 {
        usable(value).unwrap_or_else(|| self.report_unusable(setting))
    }

    /// A factor for each axis: 0 or more.
    pub fn factors(&mut self, setting: &'static str, value: Vector2) -> DVec2 {
        DVec2::new(
            self.amount(setting, value.x.into()),
            self.amount(setting, value.y.into()),
        )
    }

    /// From 0.05 to 20. Anything that is not above 0 counts as 1.
    pub fn zoom(&mut self, setting: &'static str, value: f64) -> f64 {
        if value > 0.0 {
            return self.within(setting, value, 0.05, 20.0);
        }
        self.report(
            setting,
            "is not above 0, so it counts as 1. Set it above 0.",
        );
        1.0
    }

    pub fn vector_3d(&mut self, setting: &'static str, value: Vector3) -> DVec3 {
        usable_3d(value).unwrap_or_else(|| self.report_unusable(setting))
    }

    /// One of `count` numbered choices. Any other number counts as the first.
    pub fn choice(&mut self, setting: &'static str, value: i64, count: i64) -> i64 {
        if (0..count).contains(&value) {
            return value;
        }
        self.report(
            setting,
            "is not one of its choices, so the first choice is used. Pick one in the Inspector.",
        );
        0
    }

    /// What the choice means, given the meanings in the order of their numbers.
    pub fn one_of<T: Copy, const N: usize>(
        &mut self,
        setting: &'static str,
        value: i64,
        meanings: [T; N],
    ) -> T {
        meanings[self.choice(setting, value, N as i64) as usize]
    }

    fn report_unusable<T: Default>(&mut self, setting: &'static str) -> T {
        let advice = "is NaN, infinite or huge, so it counts as 0. Set it to an ordinary value.";
        self.report(setting, advice);
        T::default()
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let culprit = self
            .culprit
            .and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        let name = culprit
            .map(|node| format!(" \"{}\"", node.get_name()))
            .unwrap_or_default();
        write!(formatter, "`{}`{name} {}", self.setting, self.advice)
    }
}

pub fn log(node: &Node, message: &str) {
    let name = if node.is_inside_tree() {
        node.get_path().to_string()
    } else {
        node.get_name().to_string()
    };
    godot_warn!("{} \"{name}\": {message}", node.get_class());
}

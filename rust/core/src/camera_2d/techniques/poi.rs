//! Leans toward points of interest.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Technique};
use crate::timing::tick::smoothstep;
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub pull: f64,
    pub near: Distance,
    pub far: Distance,
}

impl Settings {
    pub fn resolve(&self, lens: &Lens) -> Field {
        Field {
            pull: self.pull,
            near: lens.resolve(self.near, 24.0),
            far: Self::resolve_far(self.far, lens),
        }
    }

    pub fn resolve_far(far: Distance, lens: &Lens) -> f64 {
        lens.resolve(far, 60.0)
    }
}

/// The pull round one point.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub pull: f64,
    pub near: f64,
    pub far: f64,
}

impl Field {
    pub fn reaches(&self, to_point: DVec2) -> bool {
        to_point.length_squared() < self.far * self.far
    }

    /// With `near` at or past `far`, the pull is whole everywhere inside `far`.
    pub fn lean(&self, to_point: DVec2) -> DVec2 {
        if !self.reaches(to_point) {
            return DVec2::ZERO;
        }
        let ramp = (self.far - self.near).max(f64::MIN_POSITIVE);
        to_point * self.pull * smoothstep((self.far - to_point.length()) / ramp)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Poi {
    /// At least the points that reach the target.
    pub points: Vec<(DVec2, Field)>,
}

impl Technique for Poi {
    fn lean(&mut self, context: &Context) -> DVec2 {
        let pulls = self.points.iter();
        pulls
            .map(|(point, field)| field.lean(point - context.position))
            .sum()
    }
}

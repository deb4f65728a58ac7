//! Leans toward points of interest.

use crate::account::Cause;
use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Technique};
use crate::geometry::rect::Rect;
use crate::timing::tick::smoothstep;
use glam::DVec2;

/// A point limits the sum at its own place once it pulls by this share of the way. Before that it
/// counts as nearer, so that the limit does not jump when a far point starts to pull.
const FULL_SAY: f64 = 0.125;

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

    pub fn lean(&self, to_point: DVec2) -> DVec2 {
        to_point * self.share(to_point)
    }

    /// With `near` at or past `far`, the pull is whole everywhere inside `far`.
    fn share(&self, to_point: DVec2) -> f64 {
        if !self.reaches(to_point) {
            return 0.0;
        }
        let ramp = (self.far - self.near).max(f64::MIN_POSITIVE);
        self.pull * smoothstep((self.far - to_point.length()) / ramp)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Poi {
    /// At least the points that reach the target.
    pub points: Vec<(DVec2, Field)>,
}

impl Technique for Poi {
    fn cause(&self) -> Cause {
        Cause::new("Points of interest", "pull")
    }

    /// The sum of the pulls, as far as the box round the target and the points.
    fn lean(&mut self, context: &Context) -> DVec2 {
        let (mut sum, mut span) = (DVec2::ZERO, Rect::at(DVec2::ZERO));
        for (point, field) in &self.points {
            let to_point = point - context.position;
            let (share, most) = (field.share(to_point), field.pull.abs().max(1.0));
            sum += to_point * share;
            span = span.including(to_point * (share / FULL_SAY).clamp(-most, most));
        }
        span.nearest(sum)
    }
}

//! How much of the world a 3D view takes in.

use crate::geometry::rect::Rect;
use crate::geometry::window;

use glam::{DVec2, dvec2};
use std::ops::RangeInclusive;

/// The fields of view that Godot accepts.
pub const FOVS: RangeInclusive<f64> = 1.0..=179.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// 0 is perspective and 1 is orthogonal. Only a blend is in between.
    pub flatness: f64,
    /// In degrees.
    pub fov: f64,
    /// The view's extent in metres, unless it is perspective.
    pub size: f64,
    pub near: f64,
    pub far: f64,
    /// Moves the view right and up.
    pub offset: DVec2,
    /// How far the middle of the view goes right and up with each metre of depth: `frustum_offset`.
    pub shift: DVec2,
    /// The game sets it by `size` at the near plane, and not by `fov`.
    pub is_frustum: bool,
    /// Width over height.
    pub aspect: f64,
    /// `fov` and `size` are of the width instead of the height.
    pub keeps_width: bool,
    /// How much of a change to `size` to make. The game's own writes can hide it.
    pub size_share: f64,
    /// The part of the screen that the subject belongs in.
    pub window: Rect,
}

impl Default for Lens {
    /// A new Camera3D on a 16:9 screen.
    fn default() -> Self {
        Self {
            flatness: 0.0,
            fov: 75.0,
            size: 1.0,
            near: 0.05,
            far: 4000.0,
            offset: DVec2::ZERO,
            shift: DVec2::ZERO,
            is_frustum: false,
            aspect: 16.0 / 9.0,
            keeps_width: false,
            size_share: 1.0,
            window: window::WHOLE,
        }
    }
}

impl Lens {
    pub fn is_orthogonal(&self) -> bool {
        self.flatness >= 1.0
    }

    /// How far the view reaches to the right and up, `depth` ahead of the camera.
    pub fn reach(&self, depth: f64) -> DVec2 {
        self.both_ways(self.extent(depth) / 2.0)
    }

    /// How much that grows with each metre of depth.
    pub fn spread(&self) -> DVec2 {
        match self.is_orthogonal() {
            true => DVec2::ZERO,
            false => self.both_ways(slope(self.fov)),
        }
    }

    /// What `size` would have to be to show as much at `depth`.
    pub fn extent(&self, depth: f64) -> f64 {
        match self.flatness > 0.0 {
            true => self.size,
            false => 2.0 * slope(self.fov) * depth,
        }
    }

    /// The same view, measured along the other side if need be.
    pub fn keeping_width(self, keeps_width: bool) -> Self {
        let scale = match (self.keeps_width, keeps_width) {
            (false, true) => self.aspect,
            (true, false) => self.aspect.recip(),
            _ => return self,
        };
        Self {
            fov: fov_of(slope(self.fov) * scale),
            size: self.size * scale,
            keeps_width,
            ..self
        }
    }

    fn both_ways(&self, kept: f64) -> DVec2 {
        match self.keeps_width {
            true => dvec2(kept, kept / self.aspect),
            false => dvec2(kept * self.aspect, kept),
        }
    }
}

/// How far the edge of a view moves out with each metre of depth.
pub fn slope(fov: f64) -> f64 {
    (fov.to_radians() / 2.0).tan()
}

pub fn fov_of(slope: f64) -> f64 {
    allowed_fov(2.0 * slope.atan().to_degrees())
}

pub fn allowed_fov(fov: f64) -> f64 {
    fov.clamp(*FOVS.start(), *FOVS.end())
}

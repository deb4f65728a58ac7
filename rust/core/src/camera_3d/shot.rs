//! Where a 3D camera wants the view.

use super::lens::{FOVS, Lens, fov_of, slope};
use crate::director::shake::Jolt;
use glam::{DQuat, DVec2, DVec3, EulerRot, FloatExt};

/// Stands in for the depth of a plain camera's subject.
pub const USUAL_DEPTH: f64 = 5.0;
/// Nearer to its subject than this many metres, a shake turns the view more than it moves it.
pub(super) const CLOSE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot3D {
    pub position: DVec3,
    pub orientation: DQuat,
    pub lens: Lens,
    /// How far ahead its subject is. A plain camera has none.
    pub depth: Option<f64>,
    pub subject: Option<Subject>,
}

/// What a following camera shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Subject {
    pub id: u64,
    /// The point of it that must be seen.
    pub point: DVec3,
    /// The frame whose Y is up.
    pub upright: DQuat,
    /// Against the camera's heading, before walls have swung it.
    pub level_back: DVec3,
    /// The sum of the yaw and the pitch that the player has turned the camera by, in radians.
    pub players_turn: DVec2,
}

impl Shot3D {
    /// Where the middle of the picture is seen from, with `h_offset` and `v_offset`.
    pub fn eye(&self) -> DVec3 {
        self.position + self.orientation * self.lens.offset.extend(0.0)
    }

    /// How far full trauma throws the view, on auto. In perspective that is less than a camera
    /// usually keeps from a wall, unless it is far from its subject.
    pub fn shake_distance(&self) -> f64 {
        let view = self
            .lens
            .reach(self.depth.unwrap_or(USUAL_DEPTH).max(CLOSE))
            * 2.0;
        view.min_element() / 48.0.lerp(16.0, self.lens.flatness)
    }

    pub fn jolted(self, jolt: Jolt) -> Self {
        if jolt == Jolt::default() {
            return self;
        }
        Self {
            position: self.position + self.orientation * jolt.sway.extend(0.0) + jolt.push,
            orientation: self.orientation
                * DQuat::from_euler(EulerRot::YXZ, -jolt.turn.x, jolt.turn.y, jolt.roll),
            ..self
        }
    }

    /// The same picture from a real lens. One that is partly flat becomes a long lens from far
    /// away, so that a blend between perspective and orthogonal does not pop.
    pub fn with_real_lens(self) -> Self {
        let lens = self.lens;
        if lens.flatness <= 0.0 || lens.is_orthogonal() {
            return self;
        }
        let slope = (slope(lens.fov) * (1.0 - lens.flatness)).max(slope(*FOVS.start()));
        let depth = lens.size / 2.0 / slope;
        let retreat = depth - self.depth.unwrap_or(USUAL_DEPTH);
        Self {
            position: self.position + self.back() * retreat,
            lens: Lens {
                flatness: 0.0,
                fov: fov_of(slope),
                shift: lens.shift * (depth - retreat) / depth,
                near: lens.near + retreat.max(0.0),
                far: lens.far + retreat.max(0.0),
                ..lens
            },
            depth: Some(depth),
            ..self
        }
    }

    pub(super) fn back(&self) -> DVec3 {
        self.orientation * DVec3::Z
    }
}

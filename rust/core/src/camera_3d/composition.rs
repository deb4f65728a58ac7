//! Puts the subject somewhere else than in the middle of the screen.
//!
//! A camera that keeps its heading slides across its view, before it meets walls. Any other turns,
//! afterwards. Both are done for each frame, so the subject is exactly in its place.

use glam::{DQuat, DVec2, DVec3, FloatExt};

use crate::camera_3d::orientation::slerp;
use crate::camera_3d::view::View;
use crate::timing::tick::smoothstep;

/// A view that walls turn by so many radians is not composed. It may be looking straight down, or have
/// its target at the edge already.
const GIVEN_UP_AT: f64 = 0.7;

/// A point of the world, and where it belongs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    pub(super) point: DVec3,
    /// From -1 to 1, to the right and up.
    pub(super) place: DVec2,
    /// How much of the way there the view goes.
    pub(super) share: f64,
    /// The point is a `look_target`, and no part of the camera's own target.
    pub(super) is_apart: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Composition {
    pub slid: Mark,
    pub turned: Mark,
}

impl Mark {
    /// How far the camera moves to the right and up.
    pub fn slide(&self, view: &View) -> DVec2 {
        if self.share == 0.0 {
            return DVec2::ZERO;
        }
        let (seen, lens) = (view.seen(self.point), &view.lens);
        let depth = (-seen.z).max(0.0);
        (seen.truncate() - self.place * lens.reach(depth) - lens.shift * depth) * self.share
    }

    /// For a view that walls have moved, and turned by so many radians. They keep the target in its
    /// place on screen, and aiming at its feet from close by would turn the camera straight down.
    pub fn carried(mut self, from: &View, to: &View, turn: f64) -> Self {
        self.share *= 1.0 - smoothstep(turn / GIVEN_UP_AT);
        let seen = from.orientation.inverse() * (self.point - from.position);
        match self.is_apart {
            true => self,
            false => Self {
                point: to.position + to.orientation * seen,
                ..self
            },
        }
    }

    /// The camera's rotation. It turns about `up` and then pitches, so the horizon stays level.
    pub fn turn(&self, view: &View, up: DVec3) -> DQuat {
        if self.share == 0.0 || view.lens.is_orthogonal() {
            return view.orientation;
        }
        let wanted = (self.place * view.lens.spread() + view.lens.shift)
            .extend(-1.0)
            .normalize();
        let eye = view.position + view.orientation * view.lens.offset.extend(0.0);
        let Some(to_point) = (self.point - eye).try_normalize() else {
            return view.orientation;
        };
        let own_up = view.orientation.inverse() * up;
        // First the pitch that gives that place of the screen the point's height.
        let (cosine, sine) = (
            own_up.y * wanted.y + own_up.z * wanted.z,
            own_up.z * wanted.y - own_up.y * wanted.z,
        );
        let height = (to_point.dot(up) - own_up.x * wanted.x) / cosine.hypot(sine).max(1e-9);
        let pitch = height.clamp(-1.0, 1.0).asin() - cosine.atan2(sine);
        let pitched = view.orientation * DQuat::from_rotation_x(pitch);
        let [from, to] = [pitched * wanted, to_point].map(|it| it.reject_from_normalized(up));
        let turned =
            DQuat::from_axis_angle(up, from.cross(to).dot(up).atan2(from.dot(to))) * pitched;
        slerp(view.orientation, turned.normalize(), self.share)
    }

    fn lerp(self, to: Self, share: f64) -> Self {
        let from = if self.share == 0.0 {
            Self { share: 0.0, ..to }
        } else {
            self
        };
        let to = if to.share == 0.0 {
            Self { share: 0.0, ..from }
        } else {
            to
        };
        Self {
            point: from.point.lerp(to.point, share),
            place: from.place.lerp(to.place, share),
            share: from.share.lerp(to.share, share),
            is_apart: to.is_apart,
        }
    }
}

impl Composition {
    pub fn lerp(self, to: Self, share: f64) -> Self {
        Self {
            slid: self.slid.lerp(to.slid, share),
            turned: self.turned.lerp(to.turned, share),
        }
    }

    pub fn shift(&mut self, by: DVec3) {
        self.slid.point += by;
        self.turned.point += by;
    }
}

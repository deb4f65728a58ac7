//! Where a 3D camera wants the view.

use super::lens::{FOVS, Lens, allowed_fov, fov_of, slope};
use super::orientation::slerp;
use super::transit::Way;
use super::walls::detour::reach;
use super::walls::query::WallQuery;
use crate::director::shake::Jolt;
use crate::director::shot::Shot;
use glam::{DQuat, DVec2, DVec3, EulerRot, FloatExt};

/// Stands in for the depth of a plain camera's subject.
pub const USUAL_DEPTH: f64 = 5.0;
/// Nearer to its subject than this many metres, a shake turns the view more than it moves it.
const CLOSE: f64 = 2.5;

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

    /// The subject moves as far across the screen as it would from further away.
    fn close_up(&self, jolt: Jolt) -> Jolt {
        let far = (self.depth.unwrap_or(USUAL_DEPTH) / CLOSE)
            .max(self.lens.flatness)
            .min(1.0);
        Jolt {
            sway: jolt.sway * far * far,
            turn: jolt.turn + jolt.sway / CLOSE * (1.0 - far),
            ..jolt
        }
    }

    fn back(&self) -> DVec3 {
        self.orientation * DVec3::Z
    }

    fn focus(&self) -> DVec3 {
        self.position - self.back() * self.depth.unwrap_or(0.0)
    }

    /// A plain camera is taken to be looking at the other one's subject.
    fn depth_beside(&self, other: &Self) -> f64 {
        let borrowed = |_| (self.position - other.focus()).dot(self.back()).max(1.0);
        self.depth
            .or(other.depth.map(borrowed))
            .unwrap_or(USUAL_DEPTH)
    }
}

impl Shot for Shot3D {
    type Way = Way;
    type Level<'a> = Option<&'a mut dyn WallQuery>;

    fn travel(self, to: Self, share: f64, way: &mut Way, walls: &mut Self::Level<'_>) -> Self {
        way.travel(self, to, share, walls.as_deref_mut())
    }

    fn advance(way: &mut Way, seconds: f64) {
        way.advance(seconds);
    }

    /// It turns as far as the player has turned `to`.
    fn leaving_for(self, to: Self, way: &mut Way) -> Self {
        way.turned(self, to)
    }

    /// What a wall stops of a move across the view becomes a turn. A move along the view rebounds.
    fn fit_jolt(self, jolt: Jolt, walls: &mut Self::Level<'_>) -> Jolt {
        const MOST_TURN: f64 = 0.2;
        let jolt = self.close_up(jolt);
        let (eye, wanted) = (self.eye(), self.jolted(jolt).position - self.position);
        let Some(walls) = walls.as_deref_mut().filter(|_| wanted != DVec3::ZERO) else {
            return jolt;
        };
        let reached = reach(walls, eye, eye + wanted);
        if reached == eye + wanted {
            return jolt;
        }
        let stopped = self.orientation.inverse() * (eye + wanted - reached);
        let turn = stopped.truncate() / self.depth.unwrap_or(USUAL_DEPTH).max(1.0);
        Jolt {
            sway: DVec2::ZERO,
            push: reach(walls, reached, reached - self.back() * stopped.z) - eye,
            turn: jolt.turn + turn.clamp_length_max(MOST_TURN),
            ..jolt
        }
    }

    fn mix(self, to: Self, share: f64) -> Self {
        let (from, end) = (self.lens.keeping_width(to.lens.keeps_width), to.lens);
        let depths = (self.depth_beside(&to), to.depth_beside(&self));
        // An overshoot must leave these above 0.
        let length = |from: f64, to: f64| from.lerp(to, share).max(from.min(to) / 4.0);
        let within = share.clamp(0.0, 1.0);
        Self {
            position: self.position.lerp(to.position, share),
            orientation: slerp(self.orientation, to.orientation, share),
            lens: Lens {
                flatness: from.flatness.lerp(end.flatness, within),
                fov: allowed_fov(from.fov.lerp(end.fov, share)),
                size: length(from.extent(depths.0), end.extent(depths.1)),
                near: from.near.lerp(end.near, within),
                far: from.far.lerp(end.far, within),
                offset: from.offset.lerp(end.offset, share),
                shift: from.shift.lerp(end.shift, share),
                ..end
            },
            depth: Some(length(depths.0, depths.1)),
            subject: to.subject,
        }
    }

    fn distance(self, to: Self) -> f64 {
        let turn = (self.orientation * DVec3::ONE).distance(to.orientation * DVec3::ONE);
        let zoom = self.lens.extent(USUAL_DEPTH) - to.lens.extent(USUAL_DEPTH);
        self.position.distance(to.position) + turn * USUAL_DEPTH + zoom.abs()
    }

    fn shifted(self, by: DVec3) -> Self {
        Self {
            position: self.position + by,
            subject: self.subject.map(|it| Subject {
                point: it.point + by,
                ..it
            }),
            ..self
        }
    }

    /// From the nearest point between the camera and its subject, which may be far apart.
    fn distance_to(self, point: DVec3) -> f64 {
        let ahead = (self.position - point).dot(self.back());
        point.distance(self.position - self.back() * ahead.clamp(0.0, self.depth.unwrap_or(0.0)))
    }
}

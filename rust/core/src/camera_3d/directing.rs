//! What the director can do with a 3D shot: mix it with another, and fit a shake between the walls.

use super::lens::{Lens, allowed_fov};
use super::orientation::slerp;
use super::shot::{CLOSE, Shot3D, Subject, USUAL_DEPTH};
use super::transit::Way;
use super::walls::detour::reach;
use super::walls::query::WallQuery;
use crate::director::shake::Jolt;
use crate::director::shot::Shot;
use glam::{DVec2, DVec3, FloatExt};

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

impl Shot3D {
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

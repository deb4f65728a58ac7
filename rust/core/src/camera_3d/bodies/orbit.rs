//! A third-person or first-person camera. The player turns its arm, through `steering.rs`.

use glam::DVec3;

use crate::camera_3d::parts::{Body, Eye};
use crate::camera_3d::pose::Eyes;
use crate::camera_3d::snapshot::Context;

/// The shares of a body's height at which its eyes are, and within which the view is on its way to them.
const EYE_HEIGHT: f64 = 0.9;
const NEAR: f64 = 0.4;
/// The share of the view, from its middle, that a lock-on keeps its enemy in.
const LOCK_REACH: f64 = 0.8;
/// A lock-on backs off by at most so many times the target's height, and comes back at this rate.
const MOST_BACK_OFF: f64 = 6.0;
const RETURN_RATE: f64 = 3.0;

#[derive(Default)]
pub struct Orbit {
    pub pivot_offset: DVec3,
    /// The target's shapes put the pivot at its shoulders, if it has any.
    pub auto_pivot: bool,
    back_off: f64,
    /// The enemy, and how much of the backing off that it needs is left to the turn toward it.
    lock: Option<(u64, f64)>,
}

impl Body for Orbit {
    fn anchor(&mut self, context: &Context) -> DVec3 {
        let target = context.scene.target;
        let shoulders = target.figure.shoulders().filter(|_| self.auto_pivot);
        let offset = shoulders.map_or(self.pivot_offset, |height| DVec3::Y * height);
        target.position + context.upright * offset
    }

    fn place(&mut self, context: &Context, eye: &mut Eye) {
        let figure = context.scene.target.figure;
        let heights = figure.heights.filter(|_| self.auto_pivot);
        let offset = heights.map_or(self.pivot_offset, |[feet, head]| {
            DVec3::Y * (feet + (head - feet) * EYE_HEIGHT)
        });
        let eyes = Eyes {
            point: eye.pose.target + context.upright * offset + eye.sway,
            near: NEAR
                * figure
                    .heights
                    .map_or(self.pivot_offset.length().min(figure.height()), |_| {
                        figure.height()
                    })
                    .max(1e-3),
        };
        let is_outside = context
            .scene
            .arm
            .is_some_and(|arm| arm.distance >= eyes.near);
        let needed = self
            .room_for_enemy(context, eye)
            .min(MOST_BACK_OFF * figure.height())
            * f64::from(is_outside);
        self.back_off = context
            .tick
            .ease(self.back_off, needed, RETURN_RATE)
            .max(needed);
        eye.pose.framing.back_off = self.back_off;
        (eye.pose.goes_round, eye.pose.eyes) = (true, Some(eyes));
    }
}

impl Orbit {
    /// How far to back off, so that a dash or a leap does not take the enemy out of view before the camera has turned.
    fn room_for_enemy(&mut self, context: &Context, eye: &Eye) -> f64 {
        let (scene, last) = (context.scene, self.lock.take());
        let both = scene
            .look_target
            .zip(scene.arm)
            .filter(|_| !scene.lens.is_orthogonal() && scene.track.is_none());
        let Some((enemy, arm)) = both else {
            return 0.0;
        };
        let placed = arm.place(eye.pivot, context.upright).1;
        let seen = placed.orientation.inverse() * (enemy.position - placed.position);
        let spread = scene.lens.spread() * scene.lens.window.size() * LOCK_REACH;
        let needed = (seen.z
            + ((seen.truncate().abs() + enemy.radius / 2.0) / spread).max_element())
        .max(0.0);
        let excused = last
            .filter(|(id, _)| *id == enemy.id)
            .map_or(needed, |(_, excused)| excused.min(needed));
        self.lock = Some((enemy.id, excused));
        needed - excused
    }
}

//! Has a camera meet its walls, and decides whether the frames between two steps can still be drawn.

use super::{Camera, FIRST_PERSON, Walls};
use crate::camera_3d::pose::{Arm, Pose};
use crate::camera_3d::snapshot::Snapshot;
use crate::camera_3d::walls::path::{Path, Retraction};
use crate::camera_3d::walls::query::{Ball, WallQuery};
use crate::camera_3d::walls::ways::Outlook;
use crate::timing::tick::Tick;
use glam::DVec3;

/// A turn of more than this many radians since the last step is a flick.
const FLICK: f64 = 0.008;

/// A move of less than this share of the wall radius may be drawn without a check.
const SLACK: f64 = 0.05;
/// A camera that turns by itself may be drawn this share too near a wall. It turns in every frame, and
/// would otherwise skip a step at each wall that it slides along.
const CALM: f64 = 0.25;
impl Camera {
    /// Returns whether they moved the camera so far that the frames on the way would be inside them.
    pub(super) fn avoid_walls(
        &mut self,
        scene: &Snapshot,
        mut walls: Walls,
        fraction: f64,
        tick: Tick,
    ) -> bool {
        let is_free = scene.track.is_none()
            && scene.stand.is_none()
            && self.pipeline.pose().outside(scene.arm) > FIRST_PERSON;
        let radius = scene.settings.wall_radius.filter(|_| is_free);
        if radius.is_none() && self.avoidance.retraction == Retraction::default() {
            return false;
        }
        let pose = self.pose_at(fraction);
        let path = Path::of(&pose, &pose.slid_view(scene.arm, &scene.lens), scene.arm);
        let steers = scene.settings.wall_steering && !scene.lens.is_orthogonal();
        let outlook = steers.then(|| self.outlook(scene, &pose, tick));
        // A turn is shown in full at once, so its walls must be too.
        let slack = SLACK * radius.unwrap_or(0.0);
        let turned = std::mem::replace(&mut self.arm, scene.arm)
            .zip(scene.arm)
            .map_or(0.0, |(before, now)| before.gap_to(&now));
        let jump = (self.avoidance).step(
            (&path, pose.is_turned_over),
            (radius, outlook),
            walls.as_deref_mut().map(|it| it as _),
            tick,
        );
        let is_calm = outlook.is_some()
            && scene.arm.is_some_and(|it| it.turns_itself)
            && turned <= CALM * radius.unwrap_or(0.0);
        let is_gradual = turned <= slack && tick.seconds > 0.0;
        let earliest = if tick.seconds > 0.0 { 0.0 } else { fraction };
        let is_sudden = match walls {
            _ if is_gradual && jump <= radius.unwrap_or(0.0) => false,
            Some(walls) if !tick.is_cut => {
                !self.may_interpolate(scene, walls, [earliest, fraction], (slack, is_calm))
            }
            _ => jump > slack,
        };
        if is_sudden {
            self.before.1 = self.avoidance.retraction;
        }
        is_sudden
    }

    /// Whether the way is free from the eye as it is drawn at one fraction, to the one that was checked at another.
    fn may_interpolate(
        &self,
        scene: &Snapshot,
        walls: &mut dyn WallQuery,
        [drawn, checked]: [f64; 2],
        (slack, is_calm): (f64, bool),
    ) -> bool {
        let (now, eye) = (
            self.avoidance.retraction,
            |fraction, retraction: Retraction| {
                let pose = self.pose_at(fraction);
                Path::of(&pose, &pose.slid_view(scene.arm, &scene.lens), scene.arm).eye(retraction)
                    + retraction.skid
            },
        );
        if self.before.1 == now {
            return true;
        }
        let from = eye(drawn, self.before.1.lerp(now, drawn));
        let to = eye(checked, now);
        from.distance(to) <= slack
            || walls
                .touches(
                    if is_calm {
                        from.move_towards(to, slack * CALM / SLACK)
                    } else {
                        from
                    },
                    Ball::Core,
                )
                .is_none()
                && walls.ray(to, from).is_none()
                && walls.ray(from, to).is_none()
    }

    fn outlook(&mut self, scene: &Snapshot, pose: &Pose, tick: Tick) -> Outlook {
        let back = |arm: Option<Arm>| arm.map_or(DVec3::Z, |arm| arm.rotation * DVec3::Z);
        let (now, pitch) = (back(scene.arm), |back: DVec3| {
            back.y.clamp(-1.0, 1.0).asin()
        });
        let (stepped, turns_itself) = (
            back(self.stepped_arm),
            scene.arm.is_some_and(|it| it.turns_itself),
        );
        if tick.is_cut || tick.seconds > 0.0 {
            self.stepped_arm = scene.arm;
        }
        let is_locked_on = scene.look_target.is_some() && scene.arm.is_some();
        Outlook {
            velocity: self.meter.steady_velocity,
            may_swing: pose.may_swing || is_locked_on,
            is_locked_on,
            swinging: if turns_itself && tick.seconds > 0.0 {
                stepped.cross(now).y / tick.seconds
            } else {
                0.0
            },
            pitched: pitch(now) - pitch(stepped),
            has_shoulder: scene.arm.is_some_and(|it| it.shoulder != 0.0),
            is_flicked: !turns_itself && now.distance(stepped) > FLICK,
        }
    }
}

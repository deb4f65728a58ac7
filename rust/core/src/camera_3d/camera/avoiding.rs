//! Has a camera meet its walls, and decides whether the frames between two steps can still be drawn.

use super::{Camera, FIRST_PERSON, Walls};
use crate::camera_3d::pose::{Arm, Pose};
use crate::camera_3d::snapshot::Snapshot;
use crate::camera_3d::walls::path::{Path, Retraction};
use crate::camera_3d::walls::query::{Ball, WallQuery};
use crate::camera_3d::walls::ways::{Outlook, SWINGS_FOR};
use crate::timing::tick::Tick;
use glam::DVec3;

/// A turn of more than this many radians since the last step is a flick.
const FLICK: f64 = 0.008;

/// A move of less than this share of the wall radius may be drawn without a check.
const SLACK: f64 = 0.05;
/// A camera that turns by itself may be drawn this share too near a wall. It turns in every frame, and
/// would otherwise skip a step at each wall that it slides along.
const CALM: f64 = 0.25;
/// The shares of a step that may be skipped to keep the frames on its way out of walls. More than is
/// needed would show as a jerk, and then a stall.
const SKIPS: [f64; 6] = [0.0, 0.1, 0.25, 0.45, 0.7, 1.0];

impl Camera {
    /// Returns whether they moved the camera so far that the frames on the way would be inside them.
    pub(super) fn avoid_walls(
        &mut self,
        scene: &Snapshot,
        mut walls: Walls,
        fraction: f64,
        tick: Tick,
    ) -> bool {
        let pose = self.pipeline.pose();
        let is_free =
            scene.track.is_none() && !pose.is_fixed && pose.outside(scene.arm) > FIRST_PERSON;
        let radius = scene.settings.wall_radius.filter(|_| is_free);
        if radius.is_none() && self.avoidance.retraction == Retraction::default() {
            self.avoidance.is_moving = false;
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
        let before = self.before.1;
        match walls {
            _ if is_gradual && jump <= radius.unwrap_or(0.0) => {}
            Some(walls) if !tick.is_cut => {
                let leeway = if is_calm { slack * CALM / SLACK } else { 0.0 };
                self.skip_walls(scene, walls, [earliest, fraction], (slack, leeway));
            }
            _ if jump > slack => self.before.1 = self.avoidance.retraction,
            _ => {}
        }
        self.before.1 != before
    }

    /// Skips as much of the step as it takes to free the way from the eye as it is drawn at one fraction,
    /// to the one that was checked at another.
    fn skip_walls(
        &mut self,
        scene: &Snapshot,
        walls: &mut dyn WallQuery,
        [drawn, checked]: [f64; 2],
        (slack, leeway): (f64, f64),
    ) {
        let (before, now) = (self.before.1, self.avoidance.retraction);
        if before == now {
            return;
        }
        let [early, late] = [drawn, checked].map(|fraction| {
            let pose = self.pose_at(fraction);
            Path::of(&pose, &pose.slid_view(scene.arm, &scene.lens), scene.arm)
        });
        let to = late.shown_eye(now);
        let mut is_free = |start: &Retraction| {
            let from = early.shown_eye(start.lerp(now, drawn));
            // On a way that grazes an edge, the leeway may lead toward the wall.
            let mut is_clear =
                |by| (walls.touches(from.move_towards(to, by), Ball::Core)).is_none();
            from.distance(to) <= slack
                || (is_clear(leeway) || leeway > 0.0 && is_clear(0.0))
                    && walls.ray(to, from).is_none()
                    && walls.ray(from, to).is_none()
        };
        let mut starts = SKIPS.into_iter().map(|share| before.lerp(now, share));
        // The target's own move in the step may be enough to carry the eye into a wall.
        self.before.1 = starts.find(&mut is_free).unwrap_or(Retraction {
            skid: to - early.eye(now),
            ..now
        });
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
        // It would else steer for a wall that it stops short of.
        let turn_left = scene.arm.and_then(|it| it.turn_left);
        let fastest = turn_left.map_or(f64::INFINITY, |it| it / SWINGS_FOR);
        Outlook {
            velocity: self.meter.steady_velocity,
            may_swing: pose.may_swing || is_locked_on,
            is_locked_on,
            swinging: if turns_itself && tick.seconds > 0.0 {
                (stepped.cross(now).y / tick.seconds)
                    .max(-fastest)
                    .min(fastest)
            } else {
                0.0
            },
            pitched: pitch(now) - pitch(stepped),
            shoulder: scene.arm.map_or(0.0, |it| it.shoulder.abs()),
            is_flicked: !turns_itself && now.distance(stepped) > FLICK,
        }
    }
}

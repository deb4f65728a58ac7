//! A whole 3D camera: it steps the pipeline, keeps clear of walls, and makes a shot for each frame.

mod avoiding;

use super::facing::Facing;

use super::motion::{Motion, MotionMeter};
use super::orientation::level_back;
use super::parts::Parts;
use super::pipeline::Pipeline;
use super::pose::{Arm, Pose};
use super::shot::{Shot3D, Subject};
use super::snapshot::Snapshot;
use super::walls::avoidance::Avoidance;
use super::walls::path::{Path, Retraction};
use super::walls::query::WallQuery;

use crate::account::{Account, Cause, Effect};
use crate::camera_3d::pose::Framing;
use crate::camera_3d::view::View;
use crate::timing::tick::{Step, Tick};
use glam::{DQuat, DVec3};

/// `None` while the engine cannot be asked, as between ticks when physics has its own thread.
pub type Walls<'a> = Option<&'a mut dyn WallQuery>;

/// On auto, a lone move is a teleport from this share of the camera's distance, and this many metres.
const TELEPORT: (f64, f64) = (0.75, 5.0);
/// An orthogonal view's distance says little, so there this share of the view is one too.
const TELEPORT_IN_VIEW: f64 = 0.9;

/// Less far outside than this, the camera is within the target's body, where there are no walls.
const FIRST_PERSON: f64 = 0.1;

/// Its first step must be a cut.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    pipeline: Pipeline,
    avoidance: Avoidance,
    /// The result of the step before the last.
    before: (Pose, Retraction),
    target_before: DVec3,
    meter: MotionMeter,
    /// The arm that walls were last avoided with.
    arm: Option<Arm>,
    stepped_arm: Option<Arm>,
    facing: Facing,
}

impl Camera {
    /// `orientation` is kept for as long as the settings give no view.
    pub fn starting_as(orientation: DQuat) -> Self {
        Self {
            pipeline: Pipeline::starting_as(orientation),
            ..Self::default()
        }
    }

    /// Returns whether the picture from before the step is no longer the one to interpolate from.
    pub fn step(&mut self, scene: &Snapshot, parts: &mut Parts, walls: Walls, step: Step) -> bool {
        if step.is_regular {
            self.arrive();
        }
        if step.tick.is_cut {
            // Groups and bounds go by the last view, which a cut must first bring up to date.
            for _ in 0..2 {
                self.pipeline
                    .step(scene, Motion::default(), parts, step.tick);
            }
        }
        let motion = self.meter.measure(scene.target.position, step);
        let has_jumped = self.pipeline.step(scene, motion, parts, step.tick);
        self.facing
            .step(&scene.target, motion, self.pipeline.pose().upright);
        let is_pulled_in = self.avoid_walls(scene, walls, 1.0, step.tick);
        if has_jumped || step.tick.is_cut {
            self.arrive();
        }
        has_jumped || step.tick.is_cut || is_pulled_in
    }

    /// For a camera that has been turned since its step, or could not ask about walls in it.
    pub fn look_for_walls(&mut self, scene: &Snapshot, walls: Walls, fraction: f64) -> bool {
        self.avoid_walls(scene, walls, fraction, Tick::of(0.0))
    }

    /// For a camera that has been turned unseen, so that it need not ease back from its last wall.
    pub fn meet_walls_afresh(&mut self, scene: &Snapshot, walls: Walls) {
        self.avoid_walls(scene, walls, 1.0, Tick::CUT);
        self.before.1 = self.avoidance.retraction;
    }

    /// `fraction` is how far the frame is from the step before the last to the last.
    pub fn shot(&self, scene: &Snapshot, fraction: f64) -> Shot3D {
        let pose = self.pose_at(fraction);
        let mut view = pose.slid_view(scene.arm, &scene.lens);
        let level_back = level_back(view.orientation, pose.upright);
        let retraction = self.before.1.lerp(self.avoidance.retraction, fraction);
        let (free, mut mark) = (view, pose.composition.turned);
        if retraction != Retraction::default() {
            Path::of(&pose, &free, scene.arm).shorten(retraction, &mut view);
            mark = mark.carried(&free, &view, retraction.turn.length());
        }
        let mut orientation = mark.turn(&view, pose.upright * DVec3::Y);
        if let Some(arm) = scene.arm.filter(|arm| arm.roll != 0.0) {
            orientation *= DQuat::from_rotation_z(arm.roll);
        }
        Shot3D {
            position: view.position,
            orientation,
            lens: view.lens,
            depth: Some(view.depth().max(view.lens.near)),
            subject: scene.follows().then(|| Subject {
                point: pose.target + pose.upright * DVec3::Y * pose.sight_height,
                upright: pose.upright,
                level_back,
                ..Subject::default()
            }),
        }
    }

    /// The pipeline's account, with what zones, groups and walls have done to the distance.
    pub fn account(&self, scene: &Snapshot) -> Account {
        let (mut account, pose) = (self.pipeline.account.clone(), self.pipeline.pose());
        let [free, unframed] = [pose.framing, Framing::default()]
            .map(|framing| Pose { framing, ..*pose }.slid_view(scene.arm, &scene.lens));
        let size = |view: &View| view.lens.extent(view.depth().max(view.lens.near));
        account.note(
            Cause::new("Zone or group zoom", "zoom"),
            Effect::Zoom(size(&unframed) / size(&free)),
        );
        let [wanted, shown] =
            [free.position, self.shot(scene, 1.0).position].map(|it| it - pose.pivot);
        account.note(
            Cause::new("A wall brings it in by", "avoid_walls"),
            Effect::Metres(DVec3::Z * (wanted.length() - shown.length())),
        );
        // At the pivot, the eye is on no side of it.
        let [near, far] = [f64::min, f64::max].map(|pick| pick(wanted.length(), shown.length()));
        if near > far / 50.0 && pose.outside(scene.arm) > FIRST_PERSON {
            account.note(
                Cause::new("It steers round a wall by", "wall_steering"),
                Effect::Degrees(wanted.angle_between(shown).to_degrees()),
            );
        }
        account
    }

    /// How far from its pivot the camera is, if a wall has brought it in.
    pub fn held_at(&self, scene: &Snapshot) -> Option<f64> {
        (self.avoidance.retraction != Retraction::default()).then(|| {
            self.shot(scene, 1.0)
                .position
                .distance(self.pipeline.pose().pivot)
        })
    }

    /// Whether its steps move the view, as they do while the target travels or walls push the eye.
    pub fn moves_in_steps(&self) -> bool {
        self.facing.is_moving || self.avoidance.is_moving
    }

    pub fn pose_at(&self, fraction: f64) -> Pose {
        self.before.0.lerp(self.pipeline.pose(), fraction)
    }

    /// Leaves nothing to interpolate.
    pub fn arrive(&mut self) {
        self.before = (*self.pipeline.pose(), self.avoidance.retraction);
        self.target_before = self.target();
    }

    /// Takes the speed out of a spring.
    pub fn stop(&mut self) {
        self.meter.next.has_stopped = true;
    }

    pub fn switch_target(&mut self, position: DVec3) {
        (self.pipeline.follower).switch_target(position - self.target());
        self.meter.switch_target(position);
    }

    /// Whether a step in this scene should be a cut.
    pub fn is_teleport(&self, scene: &Snapshot, parts: &Parts) -> bool {
        let position = scene.target.position;
        !scene.driver.is_player()
            && self.is_far(position - self.target(), scene, parts)
            && (scene.settings.teleport_distance.is_some() || !self.meter.is_travel(position))
    }

    /// Whether a lone move of the target by `jump` is a teleport.
    pub fn is_far(&self, jump: DVec3, scene: &Snapshot, parts: &Parts) -> bool {
        if let Some(longest) = scene.settings.teleport_distance {
            return longest > 0.0 && jump.length() > longest;
        }
        let (view, arm) = (self.pipeline.view(), scene.arm.unwrap_or_default());
        let distance = || parts.body.distance().unwrap_or(arm.distance);
        let leaves_view = || view.share_in_view(DVec3::ZERO, jump, 2.0 * TELEPORT_IN_VIEW) < 1.0;
        jump.length() >= TELEPORT.1
            && (jump.length() > TELEPORT.0 * distance()
                || view.lens.is_orthogonal() && leaves_view())
    }

    /// Carries on as before in a world that the game has moved.
    pub fn shift_origin(&mut self, by: DVec3) {
        self.pipeline.shift(by);
        self.avoidance.shift(by);
        self.before.0.shift(by);
        self.target_before += by;
        self.meter.shift(by);
    }

    /// Where the target was at the last step.
    pub fn target(&self) -> DVec3 {
        self.meter.position
    }

    /// Where the target is drawn in that frame.
    pub fn drawn_target(&self, fraction: f64) -> DVec3 {
        self.target_before.lerp(self.target(), fraction)
    }

    pub fn facing(&self) -> &Facing {
        &self.facing
    }

    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }
}

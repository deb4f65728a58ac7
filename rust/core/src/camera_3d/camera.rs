//! A whole 3D camera: it steps the pipeline, keeps clear of walls, and makes a shot for each frame.

use super::mounts::Mount;
use super::mounts::heading::Heading;
use super::pipeline::Pipeline;
use super::pose::{Pose, View};
use super::shot::Shot3D;
use super::snapshot::{Snapshot, Techniques, Travel};
use super::walls::boom::{Boom, Path, Retraction};
use super::walls::query::WallQuery;
use crate::timing::speedometer::Speedometer;
use crate::timing::tick::{Step, Tick};
use glam::{DQuat, DVec3};

/// `None` while the engine cannot be asked, as between ticks when physics has its own thread.
pub type Walls<'a> = Option<&'a mut dyn WallQuery>;

/// Its first step must be a cut.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    pipeline: Pipeline,
    boom: Boom,
    /// The result of the step before the last.
    before: (Pose, Retraction),
    /// Where the target was at the last step, and at the last regular one.
    target: DVec3,
    timed_at: DVec3,
    speedometer: Speedometer,
    is_on_rail: bool,
    has_new_target: bool,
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
    pub fn step(
        &mut self,
        scene: &Snapshot,
        techniques: &mut Techniques,
        walls: Walls,
        step: Step,
    ) -> bool {
        if step.is_regular {
            self.arrive();
        }
        if std::mem::take(&mut self.has_new_target) {
            techniques.leads.iter_mut().for_each(|lead| lead.let_go());
        }
        if step.tick.is_cut {
            // Groups and bounds go by the last view, which a cut must first bring up to date.
            for _ in 0..2 {
                self.pipeline.step(scene, None, techniques, step.tick);
            }
        }
        let travel = self.travel(scene.target.position, step);
        let has_jumped = self.pipeline.step(scene, travel, techniques, step.tick);
        self.is_on_rail = techniques.track.is_some();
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

    /// `fraction` is how far the frame is from the step before the last to the last.
    pub fn shot(&self, scene: &Snapshot, fraction: f64) -> Shot3D {
        let pose = self.before.0.lerp(self.pipeline.pose(), fraction);
        let mut view = pose.view(&scene.mount, &scene.lens);
        let retraction = self.before.1.lerp(self.boom.retraction(), fraction);
        if retraction != Retraction::default() {
            retraction.apply(&path(scene, &pose, &view), &mut view);
        }
        Shot3D {
            position: view.position,
            orientation: view.orientation,
            lens: view.lens,
            depth: Some(view.depth().max(view.lens.near)),
        }
    }

    /// Leaves nothing to interpolate.
    pub fn arrive(&mut self) {
        self.before = (*self.pipeline.pose(), self.boom.retraction());
    }

    /// Takes the speed out of a spring.
    pub fn stop(&mut self) {
        self.pipeline.stop();
    }

    /// The way to a new target is neither travel nor a teleport.
    pub fn switch_target(&mut self, position: DVec3) {
        self.pipeline.switch_target(position - self.target);
        (self.target, self.timed_at) = (position, position);
        (self.speedometer, self.has_new_target) = (Speedometer::default(), true);
    }

    /// Whether a step in this scene should be a cut.
    pub fn is_teleport(&self, scene: &Snapshot) -> bool {
        let jump = scene.target.position.distance(self.target);
        scene
            .settings
            .teleport_distance
            .is_some_and(|longest| jump > longest)
    }

    /// Carries on as before in a world that the game has moved.
    pub fn shift_origin(&mut self, by: DVec3) {
        self.pipeline.shift(by);
        self.before.0.shift(by);
        self.target += by;
        self.timed_at += by;
    }

    /// Where the target was at the last step.
    pub fn target(&self) -> DVec3 {
        self.target
    }

    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }

    fn travel(&mut self, position: DVec3, step: Step) -> Option<Travel> {
        let moved = position - self.timed_at;
        self.target = position;
        if step.is_regular {
            self.timed_at = position;
        }
        if step.tick.is_cut {
            self.speedometer = Speedometer::default();
        }
        let seconds = Some(step.game_seconds).filter(|seconds| *seconds > 1e-9)?;
        Some(Travel {
            velocity: self.speedometer.read(moved, seconds),
            seconds,
        })
    }

    /// Returns whether they moved the camera so far that the frames on the way would be inside them.
    fn avoid_walls(&mut self, scene: &Snapshot, walls: Walls, fraction: f64, tick: Tick) -> bool {
        let radius = scene.settings.wall_radius.filter(|_| !self.is_on_rail);
        if radius.is_none() && self.boom.retraction() == Retraction::default() {
            return false;
        }
        let pose = self.before.0.lerp(self.pipeline.pose(), fraction);
        let path = path(scene, &pose, &pose.view(&scene.mount, &scene.lens));
        let jump = self.boom.step(&path, radius, walls, tick);
        let is_sudden = jump
            > if tick.seconds > 0.0 {
                radius.unwrap_or(0.0)
            } else {
                0.0
            };
        if is_sudden {
            self.before.1 = self.boom.retraction();
        }
        is_sudden
    }
}

fn path(scene: &Snapshot, pose: &Pose, view: &View) -> Path {
    let up = pose.upright * DVec3::Y;
    let root = match &scene.mount {
        // A dead zone or bounds may have the pivot anywhere, and it is the target that must be seen.
        Mount::Tracking(tracking) => pose.target + tracking.follow_offset,
        // A look point ahead of the target may be behind a wall that is in nobody's way.
        _ => {
            let reach = (view.position - view.pivot).reject_from_normalized(up);
            let ahead = (pose.target - view.pivot).dot(reach) / reach.length_squared().max(1e-9);
            let is_overhead = reach.length() < view.depth() / 4.0;
            let share = if is_overhead || ahead >= 1.0 {
                0.0
            } else {
                ahead.max(0.0)
            };
            view.pivot.lerp(view.position, share)
        }
    };
    Path {
        target: pose.target,
        root,
        camera: view.position,
        up,
        is_turned_over: matches!(scene.mount, Mount::Chase(chase) if chase.heading == Heading::Target)
            && scene.target.rotation.y_axis.dot(up) < 0.0,
    }
}

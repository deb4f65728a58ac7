//! A whole 2D camera: it steps the pipeline, and makes a shot for each frame drawn in between.

use super::easing::BuiltInEasing;
use super::lens::Lens;
use super::pipeline::{Keyframe, Pipeline};
use super::pixel_snap::{DrawnTarget, PixelSnap};
use super::shot::Shot2D;
use super::snapshot::{Bounds, Properties, Settings, Snapshot};
use super::technique::{Techniques, Travel};
use super::walls::Walls;
use crate::geometry::rect::Rect;
use crate::timing::tick::Step;
use glam::DVec2;

/// Its first step must be a cut.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    pipeline: Pipeline,
    /// The result of the step before the last.
    before: Keyframe,
    /// Where the target was at that step, at the last one, and at the last regular one.
    target_before: DVec2,
    target: DVec2,
    timed_at: DVec2,
    /// The node's rotation when it was last read.
    node_angle: Option<f64>,
    pixel_snap: PixelSnap,
}

/// The frame that a shot is for.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    pub properties: &'a Properties,
    /// How far it is from the step before the last to the last.
    pub fraction: f64,
    /// Where the renderer puts the target, if the view snaps to pixels.
    pub snapped_target: Option<DVec2>,
    /// The viewport is scaled up, and can show a fraction of a pixel.
    pub shows_fractions: bool,
}

impl Camera {
    pub fn step(
        &mut self,
        scene: &Snapshot,
        techniques: &mut impl Techniques,
        easing: &mut dyn BuiltInEasing,
        step: Step,
    ) {
        if step.is_regular {
            self.arrive();
        }
        let travel = self.travel(scene, step);
        self.pipeline
            .step(scene, travel, techniques, easing, step.tick);
        (self.target, self.node_angle) = (scene.target.position, scene.properties.angle);
        if self.pipeline.result().is_cut {
            self.arrive();
            self.pixel_snap = PixelSnap::default();
        }
    }

    /// Its own travel: a ride on a platform is none, and under `ground_lock` neither is a jump.
    fn travel(&mut self, Snapshot { target, .. }: &Snapshot, step: Step) -> Option<Travel> {
        let moved = target.position - self.timed_at;
        if step.is_regular {
            self.timed_at = target.position;
        }
        let seconds = Some(step.game_seconds).filter(|seconds| *seconds > 0.0)?;
        let mut velocity = target.velocity_on_platform.unwrap_or(moved / seconds);
        if let Some(footing) = target.footing {
            velocity = velocity.reject_from_normalized(footing.down);
        }
        Some(Travel { velocity, seconds })
    }

    /// The way to a new target is neither travel nor a teleport.
    pub fn switch_target(&mut self, position: DVec2) {
        (self.target, self.timed_at) = (position, position);
    }

    /// Whether a step to a target at `position` should be a cut.
    pub fn is_teleport(&self, position: DVec2, settings: &Settings, lens: &Lens) -> bool {
        let jump = position - self.target;
        match settings.teleport_distance {
            None => (jump / lens.view()).length_squared() > 4.0,
            Some(distance) => distance > 0.0 && jump.length() > distance,
        }
    }

    /// Without a step or a target, only a slide moves the view, but the bounds may have changed.
    pub fn hold(&mut self, step: Option<Step>, bounds: Option<Bounds>) {
        if let Some(step) = step {
            self.arrive();
            self.pipeline.slide_on(step.tick);
        }
        self.pipeline.follow_bounds(bounds);
    }

    /// Leaves nothing to interpolate.
    pub fn arrive(&mut self) {
        (self.before, self.target_before) = (*self.pipeline.result(), self.target);
    }

    /// A turn between ticks was made per frame, so it is shown at once instead of interpolated.
    pub fn catch_up_with_rotation(&mut self, properties: &Properties) {
        let turn = properties.angle.unwrap_or(0.0) - self.node_angle.unwrap_or(0.0);
        if turn != 0.0 && properties.rotation_smoothing.is_none() {
            self.before.pose.angle += turn;
            self.pipeline.turn(turn);
        }
        self.node_angle = properties.angle;
    }

    pub fn node_angle(&self) -> Option<f64> {
        self.node_angle
    }

    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }

    /// Interpolates, confines again and snaps to pixels. None of that feeds back into the steps.
    pub fn shot(&mut self, drawing: Drawing) -> Shot2D {
        let Drawing {
            properties,
            fraction,
            ..
        } = drawing;
        let mut pose = self.before.pose.lerp(self.pipeline.result().pose, fraction);
        let walls = self.walls_between_steps(properties);
        let reach = properties.lens.reach(pose.scale, pose.angle);
        pose.centre = walls.centres(reach).nearest(pose.centre);

        let lens = Lens {
            zoom: properties.lens.zoom / pose.scale,
            ..properties.lens
        };
        if let Some(snapped) = drawing.snapped_target {
            let position = self.target_before.lerp(self.target, fraction);
            let target = DrawnTarget { position, snapped };
            let snap = match drawing.shows_fractions {
                true => PixelSnap::hold_target,
                false => PixelSnap::apply,
            };
            pose.centre = snap(
                &mut self.pixel_snap,
                pose.centre,
                target,
                walls,
                reach,
                &lens,
            );
        } else {
            self.pixel_snap = PixelSnap::default();
        }
        Shot2D {
            centre: pose.centre + lens.offset,
            zoom: lens.zoom,
            angle: pose.angle,
            on_whole_pixels: drawing.snapped_target.is_some()
                && !drawing.shows_fractions
                && pose.angle == 0.0,
        }
    }

    /// The game may have changed the zoom or the walls since the step. A wall that the view is still
    /// on its way to would cut that short.
    fn walls_between_steps(&self, properties: &Properties) -> Walls {
        let (before, now) = (&self.before.walls, &self.pipeline.result().walls);
        let has_arrived = |was: Option<Rect>, is: Option<Rect>| is.filter(|_| was.is_some());
        let is_at_limits =
            before.limits == properties.limits || properties.limit_smoothing().is_none();
        Walls {
            room: has_arrived(before.room, now.room),
            bounds: has_arrived(before.bounds, now.bounds),
            limits: properties.limits.filter(|_| is_at_limits),
        }
    }
}

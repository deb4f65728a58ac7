//! A whole 2D camera: it steps the pipeline, and makes a shot for each frame drawn in between.

use super::easing::BuiltInEasing;
use super::keyframe::Keyframe;
use super::lens::Lens;
use super::motion::{Change, MotionTracker};
use super::pipeline::Pipeline;
use super::pixel_snap::{DrawnTarget, PixelSnap, round};
use super::room_tracker::Room;
use super::shot::Shot2D;
use super::snapshot::{Bounds, Presence, Properties, Settings, Snapshot};
use super::technique::Techniques;
use super::walls::Walls;
use crate::geometry::angle::rotated;
use crate::geometry::rect::Rect;
use crate::timing::tick::Step;
use glam::DVec2;

/// A lone move of this share of the view, on either axis, is a teleport. It is a hair under 0.9, so
/// that positions in single precision reach it.
const TELEPORT: f64 = 0.8999;
/// A move of up to this many views into the next room is slid to instead.
const LONGEST_SLIDE: f64 = 2.0;
/// The furthest that the renderer rounds a target, even under a scaled parent, as a share of the view's reach.
const MOST_ROUNDING: f64 = 0.25;

/// Its first step must be a cut.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    pipeline: Pipeline,
    /// The result of the step before the last.
    before: Keyframe,
    /// Where the target was at that step.
    target_before: DVec2,
    target: MotionTracker,
    /// The node's rotation when it was last read.
    node_angle: Option<f64>,
    /// The target is a node, which the renderer rounds too.
    draws_target: bool,
    pixel_snap: PixelSnap,
    /// The share of the zoom that the last step was made with.
    zoom_share: f64,
    /// How far the target travelled in it.
    stride: f64,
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
        self.before.pose.scale = self.as_shown(self.before.pose.scale, &scene.properties);
        self.zoom_share = scene.properties.zoom_share;
        let motion = self
            .target
            .step(&scene.target, self.view(&scene.properties.lens), step);
        self.pipeline
            .step(scene, motion, techniques, easing, step.tick);
        self.before.prepare_for(self.pipeline.result());
        self.stride = motion.velocity.length() * step.game_seconds;
        self.node_angle = scene.properties.angle;
        self.draws_target = scene.target.presence == Presence::Node;
        if self.pipeline.result().is_cut {
            self.arrive();
            self.pixel_snap = PixelSnap::default();
        }
    }

    /// The way to another target is not travel.
    pub fn change_target(&mut self, change: Change) {
        self.target.change = Some(change);
    }

    /// Whether a step to a target at `position` should be a cut.
    pub fn is_teleport(&self, position: DVec2, settings: &Settings, lens: &Lens) -> bool {
        let (jump, change) = (position - self.target.position, self.target.change);
        if change.is_some_and(|change| change != Change::Respawn) {
            return false;
        }
        if let Some(distance) = settings.teleport_distance {
            return distance > 0.0 && jump.length() > distance;
        }
        let view = self.view(lens);
        let views = (rotated(jump, -self.pipeline.result().pose.angle) / view).abs();
        let is_next_door = |room: &Room| {
            !room.patch.contains(position) && room.patch.rect.grown(view).contains(position)
        };
        let slides = || {
            views.length() <= LONGEST_SLIDE
                && self.pipeline.area().room.as_ref().is_some_and(is_next_door)
        };
        views.max_element() >= TELEPORT
            && !slides()
            && (change.is_some() || self.target.is_lone(jump))
    }

    /// The size of what is on screen.
    fn view(&self, lens: &Lens) -> DVec2 {
        lens.view() * self.pipeline.result().pose.scale
    }

    /// Without a step or a target, only a slide moves the view, but the bounds may have changed.
    pub fn hold(&mut self, step: Option<Step>, bounds: Option<Bounds>) {
        if let Some(step) = step {
            self.arrive();
            self.pipeline.slide_on(step.tick);
        }
        self.pipeline.follow_bounds(bounds);
    }

    /// Carries on as before in a world that has been moved.
    pub fn shift(&mut self, techniques: &mut impl Techniques, by: DVec2) {
        techniques.each(|technique| technique.shift(by));
        self.pipeline.shift(by);
        self.target.shift(by);
        self.before.shift(by);
        self.target_before += by;
        self.pixel_snap.shift(by);
    }

    /// Leaves nothing to interpolate.
    pub fn arrive(&mut self) {
        (self.before, self.target_before) = (*self.pipeline.result(), self.target.position);
    }

    /// A turn between ticks was made per frame, so it is shown at once instead of interpolated.
    pub fn catch_up_with_rotation(&mut self, properties: &Properties) {
        let turn = properties.angle.unwrap_or(0.0) - self.node_angle.unwrap_or(0.0);
        if turn != 0.0
            && properties.rotation_smoothing.is_none()
            && !self.pipeline.turns_with_target()
        {
            self.before.pose.angle += turn;
            self.pipeline.turn(turn);
        }
        self.node_angle = properties.angle;
    }

    /// Where the target is drawn in that frame.
    pub fn drawn_target(&self, fraction: f64) -> DVec2 {
        self.target_before.lerp(self.target.position, fraction)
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
        pose.scale = self.as_shown(pose.scale, properties);
        let room_scale = self
            .pipeline
            .area()
            .room
            .as_ref()
            .map_or(1.0, |it| it.scale);
        pose.scale = self
            .before
            .fitted(&properties.lens, pose, room_scale, |reach, most| {
                self.pipeline
                    .confinement()
                    .room_at(self.target.position, reach, most)
            });
        pose.centre = self.before.kept_in(&properties.lens, pose);
        let overhang = self
            .before
            .overhang
            .lerp(self.pipeline.result().overhang, fraction);
        let own_walls = self.walls_between_steps(properties, fraction);
        let walls = own_walls.moved(overhang);
        let reach = properties.lens.reach(pose.scale, pose.angle);
        let (confinement, last) = (self.pipeline.confinement(), self.pipeline.result());
        pose.centre = last.inside(confinement, &walls, pose.centre, reach);

        let lens = Lens {
            zoom: properties.lens.zoom / pose.scale,
            ..properties.lens
        };
        if let Some(snapped) = drawing.snapped_target {
            let position = self.drawn_target(fraction);
            // As a pause starts, a target that has teleported may be drawn far from where the view has it.
            let is_rounded = position.distance(snapped) < reach.min_element() * MOST_ROUNDING;
            let snapped = if is_rounded { snapped } else { round(position) };
            let [position, snapped] = if self.draws_target {
                [position, snapped]
            } else {
                [DVec2::ZERO; 2]
            };
            let target = DrawnTarget { position, snapped };
            let snap = match drawing.shows_fractions || pose.angle != 0.0 {
                true => PixelSnap::hold_target,
                false => PixelSnap::apply,
            };
            pose.centre = snap(
                &mut self.pixel_snap,
                pose.centre,
                target,
                confinement.as_held(&walls, reach),
                reach,
                &lens,
            );
            if !last.cuts_corners {
                pose.centre = confinement.between_steps(pose.centre, reach, &walls);
            }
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
            walls: Walls {
                room: None,
                ..own_walls
            }
            .centres(DVec2::ZERO),
            subject: self.draws_target.then(|| self.drawn_target(fraction)),
            stride: self.stride,
        }
    }

    /// A write to `zoom` that is shown as written cannot wait for the next step.
    fn as_shown(&self, scale: f64, properties: &Properties) -> f64 {
        match properties.zoom_share < self.zoom_share {
            true => scale.powf(properties.zoom_share / self.zoom_share),
            false => scale,
        }
    }

    /// The game may have changed the zoom or the walls since the step. A wall that the view is still
    /// on its way to would cut that short.
    fn walls_between_steps(&self, properties: &Properties, fraction: f64) -> Walls {
        let (before, now) = (&self.before.walls, &self.pipeline.result().walls);
        let drawn = |was: Option<Rect>, is: Option<Rect>, is_interpolated: bool| {
            was.zip(is).map(|(was, is)| {
                if is_interpolated {
                    was.lerp(is, fraction)
                } else {
                    is
                }
            })
        };
        let room_sizes = before
            .room
            .zip(now.room)
            .map(|(was, is)| was.size() - is.size());
        let room_rides = room_sizes.is_some_and(|change| change.length() < 1.0);
        let bounds_ride = self
            .pipeline
            .bounds()
            .is_some_and(|bounds| bounds.is_interpolated);
        let is_at_limits =
            before.limits == properties.limits || properties.limit_smoothing().is_none();
        Walls {
            room: drawn(before.room, now.room, room_rides),
            bounds: drawn(before.bounds, now.bounds, bounds_ride),
            limits: properties.limits.filter(|_| is_at_limits),
        }
    }
}

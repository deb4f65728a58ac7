//! One step of every 2D camera: anchor, lean, ease, keep on screen, confine, slide.

use super::rig::Rig;
use super::screen::Reading;
use super::technique::{Context, Technique};
use crate::support::motion_scale;
use followcam_core::confine::Walls;
use followcam_core::ground_lock::GroundLock;
use followcam_core::lens::{Pose, lerp_angle};
use followcam_core::rect::Rect;
use followcam_core::rooms::RoomId;
use followcam_core::safe_zone::SafeZone;
use followcam_core::tick::Tick;
use followcam_core::transition::Transition;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::prelude::*;

const BOUNDS_SLIDE_TIME: f64 = 0.55;

/// What one step hands to the next. It is never read back from the node, which may be a child of
/// its target.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub goal: DVec2,
    /// The goal after the drag margins.
    dragged: DVec2,
    drag_shift: DVec2,
    eased: Pose,
    ground_lock: GroundLock,
    room: Option<RoomId>,
    bounds: Option<InstanceId>,
    slide: Option<Transition>,
    slides_to_bounds: bool,
    /// The result, and the walls that it is inside.
    pub pose: Pose,
    pub walls: Walls,
}

impl Motion {
    fn at(centre: DVec2) -> Self {
        let pose = Pose {
            centre,
            scale: 1.0,
            angle: 0.0,
        };
        Self {
            goal: centre,
            dragged: centre,
            drag_shift: DVec2::ZERO,
            eased: pose,
            ground_lock: GroundLock::default(),
            room: None,
            bounds: None,
            slide: None,
            slides_to_bounds: false,
            pose,
            walls: Walls::default(),
        }
    }

    pub fn is_sliding(&self) -> bool {
        self.slide.is_some()
    }

    /// Turns the view without easing.
    pub fn turn(&mut self, by: f64) {
        self.eased.angle += by;
        self.pose.angle += by;
    }

    /// Takes on a change to the bounds that it is already inside. Other bounds wait for a step.
    pub fn follow_bounds(&mut self, bounds: Option<(InstanceId, Rect)>) {
        if let (Some(wall), Some((id, rect))) = (&mut self.walls.bounds, bounds)
            && self.bounds == Some(id)
        {
            *wall = rect;
        }
    }

    /// Shows the eased pose, or the way to it. Without a target, this is all that a step does.
    pub fn slide_on(&mut self, tick: Tick) {
        if let Some(slide) = &mut self.slide {
            slide.advance(tick.seconds);
        }
        self.slide
            .take_if(|slide| tick.is_cut || slide.is_finished());
        self.pose = self
            .slide
            .map_or(self.eased, |slide| slide.toward(self.eased));
        if self.slide.is_none() {
            self.slides_to_bounds = false;
        }
    }
}

impl Rig {
    /// Returns `None` if a script has taken the camera out of the tree meanwhile.
    pub(super) fn run_pipeline(
        &mut self,
        camera: &mut Camera2D,
        technique: &mut dyn Technique,
        reading: &Reading,
        last: Option<Motion>,
        tick: Tick,
    ) -> Option<Motion> {
        let (settings, lens, target) = (self.settings, &reading.lens, self.subject.position);
        let mut motion = last.unwrap_or(Motion::at(target));
        let angle = self.eased_angle(camera, reading, motion.eased.angle, tick);
        let zone_at = |scale| SafeZone::new(target, lens, scale, angle, settings.screen_margin);
        technique.inspect(lens, &mut self.warnings);

        // The walls. The room comes from the target's position, so no lean shows the next one early.
        let placement = technique.room(&self.subject, lens, tick);
        let room = placement.and_then(|placement| placement.room);
        let room_scale = room.map_or(1.0, |room| room.scale);
        let bounds = self.read_bounds();
        let mut walls = Walls {
            room: room.map(|room| room.rect),
            bounds: bounds.map(|(_, rect)| rect),
            limits: self.eased_limits(camera, reading, &motion, tick),
        };

        // Anchor.
        let mut position = target;
        if let Some(footing) = self.subject.footing {
            let shift = settings.follow_offset + reading.shift(motion.eased);
            let zone = zone_at(motion.eased.scale);
            position = motion
                .ground_lock
                .anchor(target, footing, shift, &zone, tick);
        } else {
            motion.ground_lock = GroundLock::default();
        }

        // Lean.
        let context = Context {
            subject: &self.subject,
            position,
            lens,
            viewport: self.screen.viewport()?,
            angle,
            scale: motion.eased.scale,
            room_scale,
            walls,
            margin: settings.screen_margin,
            camera_eases: reading.easing.smoothing || settings.follow_rate > 0.0,
            tick,
        };
        let sum = technique
            .lean(&context)
            .plus(self.leans.sum(camera, &context));
        if self.leans.run_scripts() && !camera.is_inside_tree() {
            return None;
        }
        let frame = sum.frame.unwrap_or_default();
        let mut pose = Pose {
            centre: motion.eased.centre,
            scale: room_scale * frame.scale,
            angle,
        };
        let zone = zone_at(pose.scale);
        let anchor = position + settings.follow_offset + reading.shift(pose);
        let mut lean = zone.cap(anchor, frame.lean);
        if sum.offset != DVec2::ZERO {
            lean = lean.lerp(
                zone.cap(anchor, frame.lean + sum.offset),
                motion_scale::get(),
            );
        }
        motion.goal = anchor + lean;

        // Ease.
        let open = walls.centres(lens.reach(pose.scale, angle));
        motion.dragged = self.drag(camera, reading, &motion, pose, tick);
        let confined = open.nearest(motion.dragged);
        let eases_into_walls = confined != motion.dragged && camera.is_limit_smoothing_enabled();
        let aim = if eases_into_walls {
            confined
        } else {
            motion.dragged
        };
        pose.centre = self.smooth(camera, reading, pose, aim, tick);

        // Keep on screen.
        pose.centre = zone.give_way(pose.centre, lean);
        if self.subject.footing.is_some() {
            pose.centre = motion.ground_lock.keep_up(pose.centre, &zone);
        }
        if settings.keep_on_screen {
            pose.centre = zone.keep(pose.centre);
        }

        // Confine. It feeds back into the state, so that nothing winds up behind a wall.
        pose.centre = open.nearest(pose.centre);
        motion.eased = pose;
        motion.dragged = confined;
        motion.drag_shift = reading.drag_shift;

        // Slide, from wherever the view is, when it has new walls.
        let (room, bounds) = (room.map(|room| room.id), bounds.map(|(id, _)| id));
        if bounds != std::mem::replace(&mut motion.bounds, bounds) {
            motion.slide = Some(Transition::new(motion.pose, BOUNDS_SLIDE_TIME));
            motion.slides_to_bounds = true;
        }
        if room != std::mem::replace(&mut motion.room, room) {
            let seconds = placement.map_or(0.0, |placement| placement.slide_time);
            motion.slide = Some(Transition::new(motion.pose, seconds));
            self.is_room_cut = seconds == 0.0;
        }
        motion.slide_on(tick);
        walls.room.take_if(|_| motion.is_sliding());
        walls.bounds.take_if(|_| motion.slides_to_bounds);
        motion.walls = walls;
        Some(motion)
    }

    fn eased_angle(&mut self, camera: &Camera2D, reading: &Reading, from: f64, tick: Tick) -> f64 {
        let to = reading.angle.unwrap_or(0.0);
        if !reading.easing.rotation {
            return to;
        }
        let speed = camera.get_rotation_smoothing_speed().into();
        let speed = self.warnings.amount("rotation_smoothing_speed", speed);
        lerp_angle(from, to, tick.linear_share(speed))
    }

    fn drag(
        &self,
        camera: &mut Camera2D,
        reading: &Reading,
        motion: &Motion,
        pose: Pose,
        tick: Tick,
    ) -> DVec2 {
        if tick.is_cut || !reading.easing.drag.any() || !reading.engine_can_step() {
            return motion.goal;
        }
        // As in Godot, a new drag offset puts the camera there even inside the margins.
        let is_recentred = reading.drag_shift.cmpne(motion.drag_shift);
        let from = DVec2::select(is_recentred, motion.goal, motion.dragged);
        let shift = reading.shift(pose);
        let step = reading
            .easing
            .drag(camera, from - shift, motion.goal - shift);
        from + (step - (from - shift))
    }

    fn smooth(
        &mut self,
        camera: &mut Camera2D,
        reading: &Reading,
        from: Pose,
        to: DVec2,
        tick: Tick,
    ) -> DVec2 {
        if !reading.easing.smoothing {
            return tick.ease_point(from.centre, to, self.settings.follow_rate);
        }
        if tick.is_cut || !reading.engine_can_step() {
            return to;
        }
        let shift = reading.shift(from);
        let (from, to) = (from.centre - shift, to - shift);
        shift
            + reading
                .easing
                .smooth(camera, from, to, tick, &mut self.warnings)
    }
}

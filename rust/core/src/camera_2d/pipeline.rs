//! One step of every 2D camera: area, anchor, lean, frame, ease, confine, slide.

use super::easing::BuiltInEasing;
use super::framing::{Frame, Framing, Pool, Stage};
use super::ground_lock::GroundLock;
use super::lens::Pose;
use super::motion::Motion;
use super::safe_zone::SafeZone;
use super::slide::{Quarry, Slide};
use super::snapshot::{Bounds, Snapshot};
use super::technique::{Area, Context, Techniques};
use super::walls::{Walls, close_in};
use crate::geometry::angle::lerp_angle;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;

const BOUNDS_SLIDE_TIME: f64 = 0.55;

/// What one step hands to the next. It is never read back from the node, which may be a child of
/// its target.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    area: Area,
    bounds: Option<Bounds>,
    ground_lock: GroundLock,
    leans: DVec2,
    framing: Framing,
    /// From a new target back to where the view has eased to on its way from the old one.
    handover: DVec2,
    goal: DVec2,
    /// The goal after the drag margins.
    dragged: DVec2,
    drag_shift: DVec2,
    /// The result before any slide.
    confined: Pose,
    slide: Option<Slide>,
    slides_to_bounds: bool,
    /// That of the room or the bounds, which a slide is carried along with.
    ride_velocity: DVec2,
    result: Keyframe,
}

/// The result of a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keyframe {
    pub pose: Pose,
    /// The walls that the pose is inside, without those that it is still sliding to.
    pub walls: Walls,
    /// It does not follow on from the one before.
    pub is_cut: bool,
}

/// What is settled before the first stage.
struct Given<'a> {
    scene: &'a Snapshot,
    motion: Motion,
    angle: f64,
    tick: Tick,
}

impl Given<'_> {
    fn safe_zone(&self, scale: f64) -> SafeZone {
        let Snapshot {
            target,
            properties,
            settings,
            ..
        } = self.scene;
        SafeZone::new(
            target.position,
            &properties.lens,
            scale,
            self.angle,
            settings.screen_margin,
        )
    }
}

impl Pipeline {
    pub fn step(
        &mut self,
        scene: &Snapshot,
        motion: Motion,
        techniques: &mut impl Techniques,
        easing: &mut dyn BuiltInEasing,
        tick: Tick,
    ) {
        let angle = self.eased_angle(scene, tick);
        let given = &Given {
            scene,
            motion,
            angle,
            tick,
        };

        let (area, walls) = self.find_area(given, techniques);
        let anchor = self.anchor(given);
        let leans = self.lean(given, anchor, techniques);
        let frame = self.frame(given, anchor, &area, &walls, techniques);
        let (goal, lean) = cap(given, anchor, frame, leans);
        let open = walls.centres(scene.properties.lens.reach(goal.scale, angle));
        let eased = self.ease(given, goal, open, easing);
        let on_screen = self.keep_on_screen(given, eased, lean);
        self.confine(on_screen, open);
        self.slide(given, area, walls);
    }

    fn eased_angle(&self, scene: &Snapshot, tick: Tick) -> f64 {
        let to = scene.properties.angle.unwrap_or(0.0);
        match scene.properties.rotation_smoothing {
            Some(speed) => lerp_angle(self.confined.angle, to, tick.linear_share(speed)),
            None => to,
        }
    }

    /// The room comes from the target's position, so no lean shows the next one early.
    fn find_area(&self, given: &Given, techniques: &mut impl Techniques) -> (Area, Walls) {
        let Given { scene, tick, .. } = *given;
        let mut area = None;
        techniques.each(|technique| {
            let offered = technique.area(scene.target.position, &scene.properties.lens, tick);
            area = area.or(offered);
        });
        let area = area.unwrap_or_default();
        let walls = Walls {
            room: area.room.filter(|_| !area.is_in_gap).map(|room| room.rect),
            bounds: scene.bounds.map(|bounds| bounds.rect),
            limits: self.eased_limits(given),
        };
        (area, walls)
    }

    /// With `limit_smoothed`, limits that the game moves in ease the view, as they do in Godot.
    fn eased_limits(&self, &Given { scene, tick, .. }: &Given) -> Option<Rect> {
        let wanted = scene.properties.limits?;
        let Keyframe { pose, walls, .. } = self.result;
        let wall = walls.limits.unwrap_or(Rect::EVERYWHERE);
        let Some(speed) = scene
            .properties
            .limit_smoothing()
            .filter(|_| wall != wanted)
        else {
            return Some(wanted);
        };
        let view = Rect::around(
            pose.centre,
            scene.properties.lens.reach(pose.scale, pose.angle),
        );
        Some(close_in(wall, wanted, view, tick.linear_share(speed)))
    }

    fn anchor(&mut self, given: &Given) -> DVec2 {
        let Given {
            scene,
            motion,
            tick,
            ..
        } = *given;
        if motion.handover.is_some() || scene.target.footing.is_none() {
            self.ground_lock = GroundLock::default();
        }
        let Some(footing) = scene.target.footing else {
            return scene.target.position;
        };
        let shift = scene.settings.follow_offset + scene.properties.shift(self.confined);
        let zone = given.safe_zone(self.confined.scale);
        self.ground_lock.anchor(
            (scene.target.position, motion.velocity),
            footing,
            shift,
            &zone,
            tick,
        )
    }

    fn lean(&mut self, given: &Given, anchor: DVec2, techniques: &mut impl Techniques) -> DVec2 {
        let context = Context {
            position: anchor,
            travel: given.motion.travel,
            is_new_target: given.motion.handover.is_some(),
            lens: &given.scene.properties.lens,
            angle: given.angle,
            scale: self.confined.scale,
            tick: given.tick,
        };
        let mut sum = DVec2::ZERO;
        techniques.each(|technique| sum += technique.lean(&context));
        self.leans = given
            .tick
            .ease_point(self.leans, sum, given.scene.settings.lean_rate);
        self.leans
    }

    fn frame(
        &mut self,
        &Given {
            scene, angle, tick, ..
        }: &Given,
        anchor: DVec2,
        area: &Area,
        walls: &Walls,
        techniques: &mut impl Techniques,
    ) -> Frame {
        let lens = &scene.properties.lens;
        let stage = Stage {
            anchor,
            lens,
            angle,
            margin: scene.settings.screen_margin,
            scale: area.room.map_or(1.0, |room| room.scale),
            walls,
            camera_eases: scene.properties.smoothing.is_some() || scene.settings.follow_rate > 0.0,
        };
        let mut pool = None;
        techniques.each(|technique| pool = Pool::join(pool, technique.frame(&stage, tick)));
        let frame = self.framing.step(pool, &stage, tick);
        Frame {
            scale: frame.scale * stage.scale,
            ..frame
        }
    }

    /// Godot's drag margins, then Godot's smoothing or else `follow_rate`.
    fn ease(
        &mut self,
        given: &Given,
        goal: Pose,
        open: Rect,
        easing: &mut dyn BuiltInEasing,
    ) -> Pose {
        let (properties, tick) = (&given.scene.properties, given.tick);
        let shift = properties.shift(goal);
        let mut aim = goal.centre;
        if properties.drags.any() && !tick.is_cut {
            // As in Godot, a new drag offset puts the camera there even inside the margins.
            let is_recentred = properties.drag_shift.cmpne(self.drag_shift);
            let from = DVec2::select(is_recentred, aim, self.dragged);
            aim = from + (easing.drag(from - shift, aim - shift) - (from - shift));
        }
        (self.goal, self.dragged) = (goal.centre, open.nearest(aim));
        self.drag_shift = properties.drag_shift;
        if properties.limit_smoothed {
            aim = self.dragged;
        }

        let from = self.confined.centre;
        let centre = match properties.smoothing {
            None => tick.ease_point(from, aim, given.scene.settings.follow_rate),
            Some(_) if tick.is_cut => aim,
            Some(speed) => {
                let share = tick.linear_share(speed);
                shift + easing.smooth(from - shift, aim - shift, share, tick.seconds)
            }
        };
        Pose { centre, ..goal }
    }

    fn keep_on_screen(&mut self, given: &Given, pose: Pose, lean: DVec2) -> Pose {
        let Given {
            scene,
            motion,
            tick,
            ..
        } = *given;
        let eased = match scene.properties.smoothing {
            Some(speed) => tick.linear_share(speed),
            None => tick.share(scene.settings.follow_rate),
        };
        self.handover = (self.handover + motion.handover.unwrap_or_default()) * (1.0 - eased);
        let zone = given.safe_zone(pose.scale).moved(self.handover);
        let mut centre = zone.give_way(pose.centre, lean);
        if given.scene.target.footing.is_some() {
            centre = self.ground_lock.keep_up(centre, &zone);
        }
        if given.scene.settings.keep_on_screen {
            centre = zone.keep(centre);
        }
        Pose { centre, ..pose }
    }

    /// The next step eases on from here, so nothing winds up behind a wall.
    fn confine(&mut self, pose: Pose, open: Rect) {
        self.confined = Pose {
            centre: open.nearest(pose.centre),
            ..pose
        };
    }

    /// From wherever the view is, when it has new walls.
    fn slide(&mut self, given: &Given, area: Area, mut walls: Walls) {
        let Given { scene, tick, .. } = *given;
        let last_bounds = std::mem::replace(&mut self.bounds, scene.bounds);
        let last_area = std::mem::replace(&mut self.area, area);
        let room = |area: Area| area.room.map(|room| (room.id, room.rect));
        let bounds = |bounds: Option<Bounds>| bounds.map(|bounds| (bounds.id, bounds.rect));
        let ridden =
            ride(room(last_area), room(area)).or(ride(bounds(last_bounds), bounds(scene.bounds)));
        // The next carriage of a train moves as the last one did.
        let carried = ridden.unwrap_or(self.ride_velocity * tick.seconds);
        if tick.seconds > 0.0 {
            self.ride_velocity = ridden.unwrap_or_default() / tick.seconds;
        }
        self.result.pose.centre += carried;
        self.slide.iter_mut().for_each(|slide| slide.shift(carried));

        let (from, interrupted) = (self.result.pose, self.slide);
        if scene.bounds.map(|it| it.id) != last_bounds.map(|it| it.id) {
            self.slide = Some(Slide::new(from, BOUNDS_SLIDE_TIME, interrupted));
            self.slides_to_bounds = true;
        }
        let place = |area: Area| (area.room.map(|room| room.id), area.is_in_gap);
        let is_new_room = place(area) != place(last_area);
        if is_new_room {
            let slide = self
                .slide
                .insert(Slide::new(from, area.slide_time, interrupted));
            if area.is_in_gap {
                slide.keep_up();
            }
        }
        let quarry = self.is_sliding().then(|| Quarry {
            zone: given.safe_zone(from.scale).moved(self.handover),
            velocity: given.motion.steady_velocity - carried / tick.seconds.max(1e-9),
            view: scene.properties.lens.view() * from.scale,
        });
        self.slide_on(quarry, tick);
        walls.room.take_if(|_| self.is_sliding());
        walls.bounds.take_if(|_| self.slides_to_bounds);
        self.result.walls = walls;
        self.result.is_cut = tick.is_cut || is_new_room && area.slide_time == 0.0;
    }

    /// Without a target, this is all that a step does.
    pub fn slide_on(&mut self, quarry: Option<Quarry>, tick: Tick) {
        let on_the_way = self
            .slide
            .as_mut()
            .and_then(|slide| slide.step(self.confined, quarry, tick));
        self.result.pose = on_the_way.unwrap_or(self.confined);
        if on_the_way.is_none() {
            (self.slide, self.slides_to_bounds) = (None, false);
        }
    }

    /// Takes on a change to the bounds that it is already inside. Other bounds wait for a step.
    pub fn follow_bounds(&mut self, bounds: Option<Bounds>) {
        if let (Some(wall), Some(bounds)) = (&mut self.result.walls.bounds, bounds)
            && let Some(known) = self.bounds.as_mut().filter(|known| known.id == bounds.id)
        {
            (*wall, known.is_interpolated) = (bounds.rect, bounds.is_interpolated);
        }
    }

    /// Turns the view without easing.
    pub fn turn(&mut self, by: f64) {
        self.confined.angle += by;
        self.result.pose.angle += by;
    }

    pub fn result(&self) -> &Keyframe {
        &self.result
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        self.bounds.as_ref()
    }

    pub fn area(&self) -> &Area {
        &self.area
    }

    /// Where the view is heading, walls aside.
    pub fn goal(&self) -> DVec2 {
        self.goal
    }

    pub fn is_sliding(&self) -> bool {
        self.slide.is_some()
    }
}

/// How far a wall has moved in this step, if it is still the same one.
fn ride<Id: PartialEq>(before: Option<(Id, Rect)>, now: Option<(Id, Rect)>) -> Option<DVec2> {
    let ((id, before), (same_id, now)) = before.zip(now)?;
    (id == same_id).then(|| now.centre() - before.centre())
}

/// The goal, and the part of it that is lean: as much as keeps the target inside the margin.
fn cap(given: &Given, anchor: DVec2, frame: Frame, leans: DVec2) -> (Pose, DVec2) {
    let scene = given.scene;
    let mut goal = Pose {
        centre: anchor,
        scale: frame.scale,
        angle: given.angle,
    };
    goal.centre = anchor + scene.settings.follow_offset + scene.properties.shift(goal);
    let zone = given.safe_zone(frame.scale);
    let mut lean = zone.cap(goal.centre, frame.lean);
    // Framing is never calmed, or a player who gets motion sick would lose sight of a partner.
    if leans != DVec2::ZERO {
        lean = lean.lerp(
            zone.cap(goal.centre, frame.lean + leans),
            scene.motion_scale,
        );
    }
    goal.centre += lean;
    (goal, lean)
}

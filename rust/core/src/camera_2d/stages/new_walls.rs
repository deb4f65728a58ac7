//! The slide stage: from wherever the view is, when it has another room or other bounds.

use super::detour::{ARRIVAL, Detour};
use super::edits::Edits;
use super::given::Given;
use super::slide::{Quarry, Slide};
use crate::camera_2d::lens::Pose;
use crate::camera_2d::room_tracker::Room;
use crate::camera_2d::safe_zone::SafeZone;
use crate::camera_2d::snapshot::Bounds;
use crate::camera_2d::technique::Area;
use crate::camera_2d::walls::Walls;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;
use std::rc::Rc;

const BOUNDS_SLIDE_TIME: f64 = 0.55;

#[derive(Clone, Debug, Default)]
pub struct NewWalls {
    pub area: Area,
    pub bounds: Option<Bounds>,
    /// In this step.
    pub has_begun_slide: bool,
    slide: Option<Slide>,
    slides_to_bounds: bool,
    detour: Detour,
    /// That of the room or the bounds, which a slide is carried along with.
    ride_velocity: DVec2,
    edits: Edits,
}

impl NewWalls {
    /// Starts any slide from `shown`. Returns of the room and of the bounds whether they are new.
    pub fn notice(
        &mut self,
        &Given { scene, tick, .. }: &Given,
        area: Area,
        mut shown: Pose,
    ) -> [bool; 2] {
        let room = |area: &Area| {
            area.room
                .as_ref()
                .map(|room| ((room.id, area.is_in_gap), room.patch.rect))
        };
        let bounds =
            |bounds: &Option<Bounds>| bounds.as_ref().map(|bounds| (bounds.id, bounds.patch.rect));
        let (is_new_room, room_moved) = compare(room(&self.area), room(&area));
        let (are_new_bounds, bounds_moved) = compare(bounds(&self.bounds), bounds(&scene.bounds));
        let editions = self.bounds.as_ref().zip(scene.bounds.as_ref());
        let rooms = self
            .area
            .room
            .as_ref()
            .zip(area.room.as_ref())
            .filter(|_| !is_new_room);
        let outline = |room: &Room| room.patch.outline.as_ref().map(Rc::as_ptr);
        let is_edited = [
            rooms.is_some_and(|(was, is)| outline(was) != outline(is)),
            editions.is_some_and(|(was, is)| was.edition != is.edition),
        ];
        self.edits.notice(is_edited, tick);
        let [room_moved, bounds_moved] = [
            room_moved.filter(|_| !is_edited[0]),
            bounds_moved.filter(|_| !is_edited[1]),
        ];
        self.area = area;
        self.bounds.clone_from(&scene.bounds);

        // The next carriage of a train moves as the last one did.
        let carried = room_moved.or(bounds_moved.filter(|_| !is_new_room));
        if let Some(moved) = carried.filter(|_| tick.seconds > 0.0) {
            self.ride_velocity = moved / tick.seconds;
        } else if carried.is_none() && !is_new_room && !are_new_bounds || tick.is_cut {
            self.ride_velocity = DVec2::ZERO;
        }
        let carried = carried.unwrap_or(self.ride_velocity * tick.seconds);
        shown.centre += carried;
        self.slide.iter_mut().for_each(|slide| slide.shift(carried));

        self.has_begun_slide = is_new_room || are_new_bounds;
        let interrupted = self.slide;
        if is_new_room {
            self.detour.end();
        }
        if are_new_bounds {
            self.slide = Some(Slide::new(shown, BOUNDS_SLIDE_TIME, interrupted));
            self.slides_to_bounds = true;
        }
        if is_new_room {
            let slide = self
                .slide
                .insert(Slide::new(shown, self.area.slide_time, interrupted));
            if self.area.is_in_gap {
                slide.keep_up();
            }
        }
        [is_new_room, are_new_bounds]
    }

    /// The next pose after `shown` on the way to `to`. It keeps up with a fast target in `zone`.
    pub fn step(
        &mut self,
        given: &Given,
        [shown, to]: [Pose; 2],
        overhangs: [DVec2; 2],
        zone: impl FnOnce() -> SafeZone,
    ) -> Pose {
        if let Some(is_of_bounds) = self.edits.jolt(to.centre, given) {
            self.slide = Some(Slide::new(shown, BOUNDS_SLIDE_TIME, self.slide));
            self.slides_to_bounds |= is_of_bounds;
            self.has_begun_slide = true;
        }
        let quarry = self.is_sliding().then(|| Quarry {
            zone: zone(),
            velocity: given.motion.steady_velocity - self.ride_velocity,
            view: given.lens.view() * to.scale,
        });
        let mut pose = self.slide_on(to, quarry, given.tick);
        let bounds = self.bounds.as_ref().filter(|_| !self.slides_to_bounds);
        match bounds.zip(self.slide) {
            Some((bounds, slide)) => {
                let poses = [shown, pose, to];
                pose.centre =
                    (self.detour).step(given, &bounds.patch, poses, overhangs, slide.progress());
            }
            None => self.detour.end(),
        }
        pose
    }

    pub fn slide_on(&mut self, to: Pose, quarry: Option<Quarry>, tick: Tick) -> Pose {
        let on_the_way = self
            .slide
            .as_mut()
            .and_then(|slide| slide.step(to, quarry, tick));
        if on_the_way.is_none() {
            (self.slide, self.slides_to_bounds) = (None, false);
        }
        on_the_way.unwrap_or(to)
    }

    /// Without those that the view is still on its way to.
    pub fn reached(&self, walls: Walls) -> Walls {
        Walls {
            room: walls.room.filter(|_| !self.is_sliding()),
            bounds: walls.bounds.filter(|_| !self.slides_to_bounds),
            ..walls
        }
    }

    pub fn acceleration(&self, to: DVec2) -> f64 {
        self.slide.map_or(0.0, |slide| slide.acceleration(to))
    }

    /// Whether the view is on its way past the outline of its bounds, with no regard for it.
    /// So is one that is about to arrive at an `overhang`.
    pub fn cuts_corners(&self, overhang: DVec2) -> bool {
        let is_arriving =
            |slide: Slide| overhang != DVec2::ZERO && slide.progress() > 1.0 - ARRIVAL;
        (self.slide).is_some_and(|slide| !self.detour.is_inside() || is_arriving(slide))
    }

    /// What is left of the overhang that a slide round an outline began with.
    pub fn overhang(&self) -> DVec2 {
        self.detour.overhang
    }

    pub fn is_sliding(&self) -> bool {
        self.slide.is_some()
    }

    pub fn shift(&mut self, by: DVec2) {
        self.edits.shift(by);
        self.area
            .room
            .iter_mut()
            .for_each(|room| room.patch.shift(by));
        self.bounds
            .iter_mut()
            .for_each(|bounds| bounds.patch.shift(by));
        self.slide.iter_mut().for_each(|slide| slide.shift(by));
    }
}

/// Whether a wall is another one than before, and else how far it has moved.
fn compare<Id: PartialEq>(
    before: Option<(Id, Rect)>,
    now: Option<(Id, Rect)>,
) -> (bool, Option<DVec2>) {
    match (before, now) {
        (Some((id, before)), Some((same_id, now))) if id == same_id => {
            (false, Some(now.centre() - before.centre()))
        }
        (before, now) => (before.is_some() || now.is_some(), None),
    }
}

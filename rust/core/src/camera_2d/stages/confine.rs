//! The confine stage: keeps the view inside its room, bounds and limits, of any shape.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::given::Given;
use super::take_off::TakeOff;
use crate::camera_2d::lens::Pose;
use crate::camera_2d::snapshot::Bounds;
use crate::camera_2d::technique::Area;
use crate::camera_2d::walls::{Walls, close_in};
use crate::geometry::patch::Patch;
use crate::geometry::rect::Rect;
use crate::geometry::shape::{Confiner, Outline, Request};
use crate::timing::tick::Tick;
use crate::views::split::Enclosure;
use glam::DVec2;

/// A view that turns in a corridor may fit at one angle and not at the next, and would rush out of it and back.
/// So the outline holds only as much of it as fits there, down to this share.
const LEAST_HELD: f64 = 0.8;
/// All of it is held where that moves it by less than this share of its reach.
const NUDGE: f64 = 0.04;

#[derive(Clone, Debug, Default)]
pub struct Confinement {
    /// The boxes round the room and the bounds, and the limits.
    pub walls: Walls,
    /// The room and the bounds, where they are no rectangles.
    shapes: [Option<Shape>; 2],
    take_off: TakeOff,
    /// The view has turned during play, so it may turn again in a corridor.
    has_turned: bool,
    /// The view that was last shown. In a slide, it may still be in a narrow part that the target has left.
    shown: Pose,
}

#[derive(Clone, Debug)]
struct Shape {
    patch: Patch,
    confiner: Confiner,
    /// The view was not inside it in the last step, and may be anywhere.
    is_new: bool,
    /// The share of the view that it holds.
    held: f64,
}

impl Shape {
    fn outline(&self) -> Option<(&Outline, DVec2)> {
        Some((self.patch.outline.as_deref()?, self.patch.origin))
    }
}

impl Confinement {
    /// `are_new` tells of the room and of the bounds whether they are other ones than in the last step.
    pub fn set_walls(&mut self, given: &Given, area: &Area, are_new: [bool; 2], shown: Pose) {
        let room = area
            .room
            .as_ref()
            .filter(|_| !area.is_in_gap)
            .map(|room| &room.patch);
        let bounds = given.scene.bounds.as_ref().map(|bounds| &bounds.patch);
        self.has_turned = !given.tick.is_cut && given.angle != given.last.angle || self.has_turned;
        self.shown = shown;
        self.walls = Walls {
            room: room.map(|patch| patch.rect),
            bounds: bounds.map(|patch| patch.rect),
            limits: self.eased_limits(given, shown),
        };
        for ((shape, patch), is_new) in self.shapes.iter_mut().zip([room, bounds]).zip(are_new) {
            let Some(patch) = patch.filter(|patch| patch.outline.is_some()) else {
                *shape = None;
                continue;
            };
            let known = shape.take().map(|shape| shape.confiner);
            *shape = Some(Shape {
                patch: patch.clone(),
                is_new: is_new || known.is_none(),
                held: 1.0,
                confiner: known.unwrap_or_default(),
            });
        }
    }

    /// Has the next step put the view anywhere in the outlines. Returns whether there are any.
    pub fn start_afresh(&mut self) -> bool {
        (self.shapes.iter_mut().flatten()).for_each(|shape| shape.is_new = true);
        self.outlines().next().is_some()
    }

    /// With `limit_smoothed`, limits that the game moves in ease the view, as they do in Godot.
    fn eased_limits(
        &self,
        &Given {
            scene, lens, tick, ..
        }: &Given,
        shown: Pose,
    ) -> Option<Rect> {
        let (wanted, wall) = (
            scene.properties.limits?,
            self.walls.limits.unwrap_or(Rect::EVERYWHERE),
        );
        let Some(speed) = scene
            .properties
            .limit_smoothing()
            .filter(|_| wall != wanted)
        else {
            return Some(wanted);
        };
        let view = Rect::around(shown.centre, lens.reach(shown.scale, shown.angle));
        Some(close_in(wall, wanted, view, tick.linear_share(speed)))
    }

    /// How many times larger than `scale` the view may grow, up to `at_most`. It is less near a narrow
    /// part of an outline, so that the view has closed in by the time the target is there.
    pub fn room_to_grow(&self, given: &Given, scale: f64, at_most: f64) -> f64 {
        let reach = given.reach(scale);
        let mut most = at_most.min(self.walls.room_to_grow(reach));
        let behind = Some(self.shown).filter(|it| it.centre != given.last.centre);
        for view in [given.last].into_iter().chain(behind) {
            let now = view.scale / scale;
            most = self.outlines().fold(most, |most, (outline, origin)| {
                let in_place = (most > 1.0 && !given.tick.is_cut)
                    .then(|| outline.room_in_place(view.centre - origin, reach * now));
                (in_place.flatten()).map_or(most, |it| most.min(now * it).max(1.0))
            });
        }
        self.room_at(given.scene.target.position, reach, most)
    }

    /// The same for a view of this `reach` that shows `point`, wherever it was before.
    pub fn room_at(&self, point: DVec2, reach: DVec2, at_most: f64) -> f64 {
        self.outlines()
            .fold(at_most, |most, (outline, origin)| match most > 1.0 {
                true => outline.room_to_grow(point - origin, reach, most),
                false => most,
            })
    }

    /// The centres that the boxes round the walls allow.
    pub fn open(&self, reach: DVec2) -> Rect {
        self.open_in(&self.walls, reach)
    }

    pub fn open_in(&self, walls: &Walls, reach: DVec2) -> Rect {
        self.as_held(walls, reach).centres(reach)
    }

    /// Bounds win over a room, so their outline may move a view that a small room has centred.
    pub fn as_held(&self, walls: &Walls, reach: DVec2) -> Walls {
        match self.shapes[1] {
            Some(_) => walls.loosened(reach),
            None => *walls,
        }
    }

    /// Whether a view that goes from one reach to another can be inside the outlines without a jump.
    pub fn can_hold(&self, centre: DVec2, [before, reach]: [DVec2; 2]) -> bool {
        self.shapes.iter().flatten().all(|shape| {
            let Some((outline, origin)) = shape.outline() else {
                return true;
            };
            let (at, [before, reach]) =
                (centre - origin, [before, reach].map(|it| it * shape.held));
            let growth = 2.0 * before.distance(reach) + 1.0;
            outline.holds(at, reach) || outline.open_within(at, reach, growth).is_some()
        })
    }

    /// `goal` is where `wanted` is easing to, and `subject` must stay on screen.
    pub fn step(&mut self, given: &Given, wanted: Pose, goal: DVec2, subject: DVec2) -> DVec2 {
        let (reach, mut centre) = (given.reach(wanted.scale), wanted.centre);
        let is_inside = |point| (self.shapes.iter().flatten()).all(|it| it.patch.contains(point));
        let (to_ground, open) = (self.take_off.step(given, is_inside), self.open(reach));
        if self.outlines().next().is_none() {
            return open.nearest(centre);
        }
        let centred = self.walls.centres(reach);
        centre = DVec2::select(centred.size().cmplt(open.size()), centred.min, centre);
        for Shape {
            patch,
            confiner,
            is_new,
            held,
        } in self.shapes.iter_mut().flatten()
        {
            let (Some(outline), origin) = (&patch.outline, patch.origin) else {
                continue;
            };
            if self.has_turned && given.angle != 0.0 {
                let room =
                    outline.room_to_grow(subject - origin, reach * LEAST_HELD, 1.0 / LEAST_HELD);
                *held = LEAST_HELD * room;
            }
            let request = Request {
                reach: reach * *held,
                wanted: centre - origin,
                goal: goal - origin,
                target: subject - origin,
                to_ground,
                within: Some(open.moved(-origin)),
            };
            centre = origin
                + confiner.step(
                    outline,
                    request,
                    if *is_new { Tick::CUT } else { given.tick },
                );
            let whole = (*held < 1.0)
                .then(|| outline.open_within(centre - origin, reach, NUDGE * reach.max_element()));
            centre = whole.flatten().map_or(centre, |it| it + origin);
        }
        open.nearest(centre)
    }

    /// How far a view gets toward `to` by sliding along an outline. `None` if none holds it where it is.
    pub fn along_walls(&self, from: DVec2, to: DVec2, reach: DVec2) -> Option<DVec2> {
        let holds = |(outline, origin): &(&Outline, DVec2)| outline.holds(from - origin, reach);
        let (outline, origin) = self.outlines().find(holds)?;
        Some(origin + outline.move_view(from - origin, reach, to - from))
    }

    /// For a frame between steps, inside the boxes that are `drawn` then.
    pub fn between_steps(&self, centre: DVec2, reach: DVec2, drawn: &Walls) -> DVec2 {
        let shapes = self.shapes.iter().zip([drawn.room, drawn.bounds]);
        shapes.fold(centre, |centre, (shape, rect)| {
            let Some((shape, rect)) = shape.as_ref().zip(rect) else {
                return centre;
            };
            shape.outline().map_or(centre, |(outline, origin)| {
                let origin = origin + rect.min - shape.patch.rect.min;
                origin
                    + shape
                        .confiner
                        .between_steps(outline, centre - origin, reach * shape.held)
            })
        })
    }

    pub fn shift(&mut self, by: DVec2) {
        self.walls.shift(by);
        self.take_off.shift(by);
        self.shapes
            .iter_mut()
            .flatten()
            .for_each(|shape| shape.patch.shift(by));
    }

    pub fn enclosure(&self, area: &Area, bounds: Option<&Bounds>) -> Option<Enclosure> {
        const UNTOUCHED: f64 = 1e7;
        let room = area.room.as_ref().filter(|_| !area.is_in_gap);
        let limits = self
            .walls
            .limits
            .filter(|it| it.size().min_element() < 2.0 * UNTOUCHED);
        let (id, mut patch) = match (room, bounds) {
            (Some(room), _) => (
                BuildHasherDefault::<DefaultHasher>::new().hash_one(room.id),
                room.patch.clone(),
            ),
            (None, Some(bounds)) => (bounds.id, bounds.patch.clone()),
            (None, None) => (0, limits?.into()),
        };
        for outer in [self.walls.bounds, limits].into_iter().flatten() {
            patch.rect = Rect {
                min: outer.nearest(patch.rect.min),
                max: outer.nearest(patch.rect.max),
            };
        }
        Some(Enclosure {
            id,
            patch,
            is_room: room.is_some(),
        })
    }

    pub fn outlines(&self) -> impl Iterator<Item = (&Outline, DVec2)> {
        self.shapes.iter().flatten().filter_map(Shape::outline)
    }
}

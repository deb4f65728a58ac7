//! Holds the view in the target's room: a cell of a grid, or a region of the level.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::motion::Stride;
use crate::camera_2d::room_tracker::{Grid, Room, RoomId, RoomTracker};
use crate::camera_2d::stages::given::Given;
use crate::camera_2d::technique::{Area, Technique};
use crate::geometry::rect::Rect;
use glam::DVec2;

/// A target this share of the view's height outside a region is in its doorway, and belongs to it.
const DOORWAY: f64 = 0.2;
/// A jump that will rise this share of the view's height out of its room is leaving it.
const HIGHEST_POKE: f64 = 0.5;

/// What to do about a room that has another size than the view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fit {
    #[default]
    Keep,
    /// A screen of another shape shows no more of the outside than the game's own does.
    AsDesigned,
    Fill,
    Whole,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub size: [Distance; 2],
    pub origin: DVec2,
    pub slide_time: f64,
    pub return_margin: Distance,
    pub pause_during_slide: bool,
    pub fit: Fit,
}

#[derive(Clone, Debug, Default)]
pub struct Rooms {
    pub settings: Settings,
    /// The size of the view that the game was made for, if that is not the one on screen.
    pub design_view: Option<DVec2>,
    /// At least the regions that touch [`Self::search_area`].
    pub regions: Vec<Room>,
    tracker: RoomTracker,
    is_in_gap: bool,
    /// In a jump: where the target last was inside its room.
    last_inside: Option<DVec2>,
    /// The size of a room on auto, fixed once play has started.
    auto_size: Option<DVec2>,
    /// The grid moves with the world, until the game gives it another origin than this.
    shifted: Option<(DVec2, DVec2)>,
}

impl Rooms {
    pub fn search_area(&self, target: DVec2, lens: &Lens) -> Rect {
        match self.tracker.current() {
            // In a gap, the next room can be any way off.
            Some(room) if room.is_region() && !room.patch.contains(target) => Rect::EVERYWHERE,
            _ => Rect::around(target, DVec2::splat(lens.view().y * HIGHEST_POKE)),
        }
    }

    pub fn is_current(&self, id: RoomId) -> bool {
        self.tracker.current().is_some_and(|room| room.id == id)
    }

    pub fn is_in_region(&self) -> bool {
        self.tracker.current().is_some_and(Room::is_region)
    }

    pub fn grid(&self, lens: &Lens) -> Grid {
        let [width, height] = self.settings.size;
        let view = self.auto_size.or(self.design_view).unwrap_or(lens.view());
        let shifted = self
            .shifted
            .filter(|(origin, _)| *origin == self.settings.origin);
        Grid {
            origin: self.settings.origin + shifted.map_or(DVec2::ZERO, |(_, by)| by),
            size: DVec2::new(width.unwrap_or(view.x), height.unwrap_or(view.y)),
        }
    }

    /// The view's scale in a room.
    fn fitted(&self, room: &Room, lens: &Lens) -> f64 {
        let (size, view) = (room.patch.rect.size(), lens.view());
        match (self.settings.fit, self.design_view) {
            (Fit::AsDesigned, Some(design)) => {
                let same_shape = design * (view / design).min_element().max(1.0);
                // Less is the rounding of a window's size.
                let scale = (size.max(same_shape * room.scale) / view).min_element();
                if scale < room.scale * 0.995 {
                    scale
                } else {
                    room.scale
                }
            }
            (Fit::Fill, _) => room.scale.min((size / view).min_element()),
            (Fit::Whole, _) => {
                let has_walls = size.cmplt(Rect::EVERYWHERE.max);
                room.scale
                    .max(DVec2::select(has_walls, size / view, DVec2::ZERO).max_element())
            }
            _ => room.scale,
        }
    }

    /// On auto, some of the target's body is still on screen at the margin.
    fn return_margin(&self, given: &Given) -> f64 {
        let body = given.scene.target.extent;
        let half = body.map_or(f64::MAX, |it| it.size().min_element() / 2.0);
        (self.settings.return_margin).unwrap_or(given.lens.resolve(None, 4.0).min(half))
    }

    /// Whether a target that has `left` a room is heading across a wide gap. A narrow one is a doorway,
    /// and with no room ahead, the target has jumped over the top or fallen into a pit.
    fn is_crossing_gap(&self, left: &Room, given: &Given) -> bool {
        const AHEAD: f64 = std::f64::consts::FRAC_1_SQRT_2;
        let (target, lens) = (given.scene.target.position, given.lens);
        let exit = left.patch.nearest(target);
        let way_out = (target - exit).normalize_or_zero();
        let entries = self.regions.iter().map(|room| room.patch.nearest(target));
        let ahead =
            entries.filter(|entry| (entry - target).normalize_or_zero().dot(way_out) > AHEAD);
        let gap = ahead.map(|entry| entry.distance(exit)).reduce(f64::min);
        given.motion.velocity.dot(way_out) > 0.0
            && !self.regions.iter().any(|room| room.patch.contains(target))
            && gap.is_some_and(|gap| gap > lens.view().min_element() / 4.0)
    }

    /// The target's position, held down at its room's ceiling while a jump only pokes through that.
    fn without_poke(&mut self, given: &Given) -> DVec2 {
        let target = given.scene.target.position;
        let is_carried_off = matches!(given.motion.stride, Stride::Lone(_));
        let jump = given
            .motion
            .flight
            .filter(|flight| flight.jumps > 0 && !is_carried_off);
        let Some(jump) = jump else {
            self.last_inside = None;
            return target;
        };
        let region = self.tracker.best(target, &self.regions);
        let is_in =
            |room: &Room| room.patch.contains(target) && region.is_none_or(|it| it.id == room.id);
        if self.tracker.current().is_some_and(is_in) {
            self.last_inside = Some(target);
        }
        let take_off = target + jump.down * (jump.from - target.dot(jump.down));
        let began_inside = (self.tracker.current()).is_some_and(|it| it.patch.contains(take_off));
        let Some(inside) = self.last_inside.or(began_inside.then_some(take_off)) else {
            return target;
        };
        let ceiling = inside.dot(jump.down);
        let keeps_rising = jump.from < ceiling
            || ceiling - jump.top > given.lens.view().y * given.last.scale.min(1.0) * HIGHEST_POKE;
        let held = target + jump.down * (ceiling - target.dot(jump.down)).max(0.0);
        // Over a ledge beside its room, there is no room below to wait in.
        let is_over_ledge = (given.scene.bounds.as_ref())
            .is_some_and(|it| it.patch.contains(target) && !it.patch.contains(held));
        match keeps_rising || is_over_ledge {
            true => target,
            false => held,
        }
    }

    /// The room of a target that is in no region, or `None` to stay in the current one.
    fn room_outside(&self, target: DVec2, given: &Given) -> Option<Room> {
        let distance = |room: &Room| room.patch.nearest(target).distance(target);
        let is_near = |room: &&Room| distance(room) <= doorway(given.lens);
        let is_well_inside =
            |rect: Rect| target.cmpgt(rect.min).all() && target.cmplt(rect.max).all();
        let cell = || self.grid(given.lens).room_at(target);
        match self.tracker.current() {
            // He is in view on the grid, and would not be in a region that he has yet to enter.
            Some(room) if !room.is_region() => (!is_well_inside(room.patch.rect)).then(cell),
            Some(room) if given.motion.is_airborne || is_near(&room) => None,
            _ => {
                let near = self.regions.iter().filter(is_near);
                let nearest = near.min_by(|a, b| distance(a).total_cmp(&distance(b)));
                Some(nearest.map_or_else(cell, Room::clone))
            }
        }
    }
}

fn doorway(lens: &Lens) -> f64 {
    lens.view().y * DOORWAY
}

impl Technique for Rooms {
    fn area(&mut self, given: &Given) -> Option<Area> {
        let (target, lens, tick) = (given.scene.target.position, given.lens, given.tick);
        if tick.is_cut {
            self.tracker.forget(target, doorway(lens));
        } else if self.auto_size.is_none() {
            self.auto_size = self.design_view.or(Some(lens.view()));
        }
        let (grid, regions) = (self.grid(lens), &self.regions);
        let region_with = |id| regions.iter().find(|room| room.id == id).cloned();
        self.tracker
            .refresh(|id| grid.room_with(id).or_else(|| region_with(id)));
        let target = self.without_poke(given);
        let region = self.tracker.best(target, &self.regions).cloned();
        if let Some(room) = region.or_else(|| self.room_outside(target, given)) {
            self.tracker.enter(room, target, self.return_margin(given));
        }
        let room = self.tracker.current();
        let left = room.filter(|room| room.is_region() && !room.patch.contains(target));
        let stays = self.is_in_gap && !tick.is_cut;
        let goes_on = |left| self.is_crossing_gap(left, given);
        self.is_in_gap = left.is_some_and(|left| stays || goes_on(left));
        Some(Area {
            room: room.map(|room| Room {
                scale: self.fitted(room, lens),
                ..room.clone()
            }),
            shows_whole_room: self.settings.fit == Fit::Whole,
            slide_time: self.settings.slide_time,
            pauses_game: self.settings.pause_during_slide,
            is_in_gap: self.is_in_gap,
        })
    }

    fn shift(&mut self, by: DVec2) {
        self.tracker.shift(by);
        self.last_inside = self.last_inside.map(|at| at + by);
        let so_far = self
            .shifted
            .filter(|(origin, _)| *origin == self.settings.origin);
        self.shifted = Some((
            self.settings.origin,
            so_far.map_or(by, |(_, so_far)| so_far + by),
        ));
    }
}

//! Holds the view in the target's room: a cell of a grid, or a region of the level.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::room_tracker::{Grid, Room, RoomId, RoomTracker};
use crate::camera_2d::technique::{Area, Technique};
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub size: [Distance; 2],
    pub origin: DVec2,
    pub slide_time: f64,
    pub return_margin: Distance,
    pub pause_during_slide: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Rooms {
    pub settings: Settings,
    /// One region anywhere in the world turns the grid off.
    pub world_has_regions: bool,
    /// At least the regions that touch [`Self::search_area`].
    pub regions: Vec<Room>,
    tracker: RoomTracker,
    is_in_gap: bool,
    /// The grid moves with the world, until the game gives it another origin than this.
    shifted: Option<(DVec2, DVec2)>,
}

impl Rooms {
    pub fn search_area(&self, target: DVec2) -> Rect {
        match self.tracker.current() {
            // In a gap, the next room can be any way off.
            Some(room) if !room.patch.contains(target) => Rect::EVERYWHERE,
            _ => Rect::at(target),
        }
    }

    pub fn is_current(&self, id: RoomId) -> bool {
        self.tracker.current().is_some_and(|room| room.id == id)
    }

    pub fn grid(&self, lens: &Lens) -> Grid {
        let ([width, height], view) = (self.settings.size, lens.view());
        let shifted = self
            .shifted
            .filter(|(origin, _)| *origin == self.settings.origin);
        Grid {
            origin: self.settings.origin + shifted.map_or(DVec2::ZERO, |(_, by)| by),
            size: DVec2::new(width.unwrap_or(view.x), height.unwrap_or(view.y)),
        }
    }

    /// Whether a target that has `left` a room is heading across a wide gap. A narrow one is a doorway,
    /// and with no room ahead, the target has jumped over the top or fallen into a pit.
    fn is_crossing_gap(&self, left: &Room, target: DVec2, lens: &Lens) -> bool {
        const AHEAD: f64 = std::f64::consts::FRAC_1_SQRT_2;
        let exit = left.patch.nearest(target);
        let way_out = (target - exit).normalize_or_zero();
        let entries = self.regions.iter().map(|room| room.patch.nearest(target));
        let ahead =
            entries.filter(|entry| (entry - target).normalize_or_zero().dot(way_out) > AHEAD);
        let gap = ahead.map(|entry| entry.distance(exit)).reduce(f64::min);
        gap.is_some_and(|gap| gap > lens.view().min_element() / 4.0)
    }
}

impl Technique for Rooms {
    fn area(&mut self, target: DVec2, lens: &Lens, tick: Tick) -> Option<Area> {
        let (grid, margin) = (
            self.grid(lens),
            lens.resolve(self.settings.return_margin, 4.0),
        );
        let Self {
            regions, tracker, ..
        } = self;
        if tick.is_cut {
            tracker.forget(target, lens.view().max_element());
        }
        if self.world_has_regions {
            tracker.refresh(|id| regions.iter().find(|room| room.id == id).cloned());
            tracker.follow(target, regions, margin);
        } else {
            tracker.refresh(|id| grid.room_with(id));
            tracker.follow(target, &[grid.room_at(target)], margin);
        }
        let room = self.tracker.current();
        let left = room.filter(|room| !room.patch.contains(target));
        let stays = self.is_in_gap && !tick.is_cut;
        self.is_in_gap = left.is_some_and(|left| stays || self.is_crossing_gap(left, target, lens));
        Some(Area {
            room: room.cloned(),
            slide_time: self.settings.slide_time,
            pauses_game: self.settings.pause_during_slide,
            is_in_gap: self.is_in_gap,
        })
    }

    fn shift(&mut self, by: DVec2) {
        self.tracker.shift(by);
        let so_far = self
            .shifted
            .filter(|(origin, _)| *origin == self.settings.origin);
        self.shifted = Some((
            self.settings.origin,
            so_far.map_or(by, |(_, so_far)| so_far + by),
        ));
    }
}

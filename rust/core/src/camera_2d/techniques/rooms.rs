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

impl Settings {
    pub fn grid(&self, lens: &Lens) -> Grid {
        let ([width, height], view) = (self.size, lens.view());
        Grid {
            origin: self.origin,
            size: DVec2::new(width.unwrap_or(view.x), height.unwrap_or(view.y)),
        }
    }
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
}

impl Rooms {
    pub fn search_area(&self, target: DVec2, lens: &Lens, tick: Tick) -> Rect {
        let mut tracker = self.tracker;
        if tick.is_cut {
            tracker.forget(target, lens.view().max_element());
        }
        match tracker.current() {
            // In a gap, the next room can be any way off.
            Some(room) if !room.rect.contains(target) => Rect::EVERYWHERE,
            _ => Rect::at(target),
        }
    }

    pub fn is_current(&self, id: RoomId) -> bool {
        self.tracker.current().is_some_and(|room| room.id == id)
    }

    /// Whether the target is out of its room and heading across a wide gap. A narrow one is a doorway,
    /// and with no room beyond, the target has jumped over the top or fallen into a pit.
    fn is_crossing_gap(&self, target: DVec2, lens: &Lens) -> bool {
        let Some(left) = self
            .tracker
            .current()
            .filter(|room| !room.rect.contains(target))
        else {
            return false;
        };
        let (here, narrow) = (Rect::at(target), lens.view().min_element() / 4.0);
        let way_out = target - left.rect.nearest(target);
        let beyond = self.regions.iter().filter(|room| {
            let gap = room.rect.distance_to(left.rect);
            let is_ahead = (room.rect.nearest(target) - target).dot(way_out) > 0.0;
            is_ahead && room.rect.distance_to(here) <= gap.max(narrow)
        });
        let widths = beyond.map(|room| room.rect.distance_to(left.rect));
        widths.reduce(f64::min).is_some_and(|gap| gap > narrow)
    }
}

impl Technique for Rooms {
    fn area(&mut self, target: DVec2, lens: &Lens, tick: Tick) -> Option<Area> {
        let Self {
            settings,
            regions,
            tracker,
            ..
        } = self;
        let margin = lens.resolve(settings.return_margin, 4.0);
        if tick.is_cut {
            tracker.forget(target, lens.view().max_element());
        }
        if self.world_has_regions {
            tracker.refresh(|id| regions.iter().find(|room| room.id == id).copied());
            tracker.follow(target, regions.iter().copied(), margin);
        } else {
            let grid = settings.grid(lens);
            tracker.refresh(|id| grid.room_with(id));
            tracker.follow(target, std::iter::once(grid.room_at(target)), margin);
        }
        let room = tracker.current();
        let is_outside = room.is_some_and(|room| !room.rect.contains(target));
        self.is_in_gap =
            is_outside && (self.is_in_gap && !tick.is_cut || self.is_crossing_gap(target, lens));
        Some(Area {
            room,
            slide_time: self.settings.slide_time,
            pauses_game: self.settings.pause_during_slide,
            is_in_gap: self.is_in_gap,
        })
    }
}

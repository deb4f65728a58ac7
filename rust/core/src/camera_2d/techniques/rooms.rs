//! Holds the view in the target's room: a cell of a grid, or a region of the level.

use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::room_tracker::{Grid, Room, RoomTracker};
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
}

impl Rooms {
    /// The current room is looked for too, as it may have been moved, resized or freed.
    pub fn search_area(&self, target: DVec2, lens: &Lens, tick: Tick) -> Rect {
        let mut tracker = self.tracker;
        if tick.is_cut {
            tracker.forget(target, lens.view().max_element());
        }
        let current = tracker.current().map(|room| room.rect.nearest(target));
        Rect::at(target).including(current.unwrap_or(target))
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
        Some(Area {
            room: tracker.current(),
            slide_time: settings.slide_time,
            pauses_game: settings.pause_during_slide,
        })
    }
}

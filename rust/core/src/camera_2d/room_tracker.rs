//! Decides which room the target is in.

use crate::geometry::patch::Patch;
use crate::geometry::rect::Rect;
use glam::{DVec2, I64Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoomId {
    Cell(I64Vec2),
    Region(u64),
    /// The regions that have the same `room_id`.
    Shared(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub id: RoomId,
    pub patch: Patch,
    /// The view's size in this room, as a multiple of its size at the game's zoom.
    pub scale: f64,
    pub priority: i64,
}

impl Room {
    pub fn is_region(&self) -> bool {
        !matches!(self.id, RoomId::Cell(_))
    }
}

/// Rooms of one size. A side under one pixel means no walls in that direction.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub origin: DVec2,
    pub size: DVec2,
}

impl Grid {
    pub fn room_at(&self, point: DVec2) -> Room {
        let mut cell = ((point - self.origin) / self.size).floor();
        // On a grid line, rounding can pick the neighbour, which does not hold the point.
        cell -= DVec2::from(point.cmplt(self.corner(cell)));
        cell += DVec2::from(point.cmpge(self.corner(cell + 1.0)));
        self.room(DVec2::select(self.walled(), cell, DVec2::ZERO).as_i64vec2())
    }

    pub fn room_with(&self, id: RoomId) -> Option<Room> {
        match id {
            RoomId::Cell(cell) => Some(self.room(cell)),
            RoomId::Region(_) | RoomId::Shared(_) => None,
        }
    }

    fn corner(&self, cell: DVec2) -> DVec2 {
        self.origin + cell * self.size
    }

    fn room(&self, cell: I64Vec2) -> Room {
        let [min, max] = [0.0, 1.0].map(|side| self.corner(cell.as_dvec2() + side));
        Room {
            id: RoomId::Cell(cell),
            patch: Patch::from(Rect {
                min: DVec2::select(self.walled(), min, Rect::EVERYWHERE.min),
                max: DVec2::select(self.walled(), max, Rect::EVERYWHERE.max),
            }),
            scale: 1.0,
            priority: 0,
        }
    }

    fn walled(&self) -> glam::BVec2 {
        self.size.cmpge(DVec2::ONE)
    }
}

#[derive(Clone, Debug, Default)]
pub struct RoomTracker {
    current: Option<Room>,
    previous: Option<RoomId>,
}

impl RoomTracker {
    pub fn current(&self) -> Option<&Room> {
        self.current.as_ref()
    }

    /// Brings the current room up to date: it may have been moved, resized or removed.
    pub fn refresh(&mut self, look_up: impl FnOnce(RoomId) -> Option<Room>) {
        self.current = self.current.take().and_then(|room| look_up(room.id));
    }

    /// Forgets the way here. Only a region within `reach` stays the current room.
    pub fn forget(&mut self, target: DVec2, reach: f64) {
        self.previous = None;
        self.current.take_if(|room| {
            !room.is_region() || room.patch.nearest(target).distance(target) > reach
        });
    }

    /// Among the rooms that hold the target, the highest priority wins, then the current room,
    /// then the smallest.
    pub fn best<'a>(&self, target: DVec2, rooms: &'a [Room]) -> Option<&'a Room> {
        let current_id = self.current().map(|room| room.id);
        let rank = |room: &Room| (room.priority, Some(room.id) == current_id);
        let area = |room: &Room| room.patch.rect.size().element_product();
        rooms
            .iter()
            .filter(|room| room.patch.contains(target))
            .max_by(|a, b| rank(a).cmp(&rank(b)).then(area(b).total_cmp(&area(a))))
    }

    /// Goes back to the previous room only once the target is `return_margin` into it.
    pub fn enter(&mut self, next: Room, target: DVec2, return_margin: f64) {
        let current_id = self.current().map(|room| room.id);
        if Some(next.id) == current_id {
            return;
        }
        if let Some(current) = self.current()
            && self.previous == Some(next.id)
        {
            let margin = return_margin.min(next.patch.rect.size().min_element() / 2.0);
            if depth_inside(&next.patch, &current.patch, target) < margin {
                return;
            }
        }
        self.previous = current_id;
        self.current = Some(next);
    }

    pub fn shift(&mut self, by: DVec2) {
        self.current
            .iter_mut()
            .for_each(|room| room.patch.shift(by));
    }
}

/// How far `point` has come into `room` on its way from `other`. Only the walls that face `other`
/// count: a hero's feet are always close to the floor.
fn depth_inside(room: &Patch, other: &Patch, point: DVec2) -> f64 {
    if !other.contains(point) {
        return other.nearest(point).distance(point) - other.rect.distance_to(room.rect);
    }
    let (room, other) = (room.rect, other.rect);
    let past_min = DVec2::select(room.min.cmpgt(other.min), point - room.min, DVec2::INFINITY);
    let past_max = DVec2::select(room.max.cmplt(other.max), room.max - point, DVec2::INFINITY);
    past_min.min(past_max).min_element()
}

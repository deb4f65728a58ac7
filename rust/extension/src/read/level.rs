//! The directories that the level's nodes register themselves in.
//!
//! Godot reports a move late, and each report locks the node. So a node that has just moved stops
//! listening, and cameras read its place for themselves until it has come to rest.
//! The lock: <https://github.com/godot-rust/gdext/pull/736>

use super::footprint::Footprint;
use crate::convert::usable;
use crate::tape::{self, Notice};
use followcam_core::camera_2d::room_tracker::Room;
use followcam_core::camera_2d::stages::zones::Zone;
use followcam_core::camera_2d::techniques::poi;
use followcam_core::geometry::catalog::{Catalog, Entry, Slot};
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::prelude::*;
use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;

/// A node that cameras have found in the same place this many times is at rest.
const READS_TO_REST: u32 = 240;

#[derive(Default)]
pub struct Level {
    pub regions: Directory<Region>,
    pub markers: Directory<Marker>,
    pub zones: Directory<ShotZone>,
    pub zones_3d: RefCell<super::zones_3d::ZoneCatalog>,
}

impl Level {
    /// For when the game has moved the whole world.
    pub fn recheck(&self) {
        self.regions.is_suspect.set(true);
        self.markers.is_suspect.set(true);
        self.zones.is_suspect.set(true);
    }
}

/// What a node registers, apart from where it is.
pub trait Placeable {
    /// Puts it at `transform`, and returns the area that it matters in.
    fn place(&mut self, transform: Transform2D) -> Option<Rect>;
}

pub struct Registered<T> {
    pub item: T,
    pub node: Gd<Node2D>,
    transform: Transform2D,
}

pub struct Directory<T> {
    catalog: RefCell<Catalog<Registered<T>>>,
    /// The places in the catalog of the nodes that are moving, and how long each has been still.
    moving: RefCell<BTreeMap<usize, u32>>,
    has_moving: Cell<bool>,
    /// Any node may have moved without Godot having said so yet.
    is_suspect: Cell<bool>,
}

impl<T> Default for Directory<T> {
    fn default() -> Self {
        Self {
            catalog: RefCell::default(),
            moving: RefCell::default(),
            has_moving: Cell::new(false),
            is_suspect: Cell::new(false),
        }
    }
}

/// Where nothing is.
pub const NOWHERE: Rect = Rect {
    min: DVec2::splat(2e18),
    max: DVec2::splat(2e18),
};

impl<T: Placeable> Directory<T> {
    /// Registers `item` for `node`, or takes the node out. Returns whether it has an area.
    pub fn put(&self, slot: &mut Option<Slot>, node: &Gd<Node2D>, item: Option<T>) -> bool {
        tape::notice(node, Notice::Changed);
        let was_moving = slot
            .as_ref()
            .and_then(|slot| self.moving.borrow_mut().remove(&slot.index()));
        if was_moving.is_some() {
            node.clone().set_notify_transform(true);
        }
        let entry = item.map(|mut item| {
            let transform = node.get_global_transform();
            Entry {
                world: node.get_canvas().to_u64(),
                area: item.place(transform).unwrap_or(NOWHERE),
                item: Registered {
                    item,
                    node: node.clone(),
                    transform,
                },
            }
        });
        let has_area = entry.as_ref().is_some_and(|entry| entry.area != NOWHERE);
        self.catalog.borrow_mut().put(slot, entry);
        has_area
    }

    /// Call when Godot reports that a registered node has moved.
    pub fn note_move(&self, slot: &Slot) {
        self.catalog.borrow_mut().alter(slot.index(), |entry| {
            let has_moved = follow(entry);
            if has_moved {
                entry.item.node.set_notify_transform(false);
                self.moving.borrow_mut().insert(slot.index(), 0);
                self.has_moving.set(true);
            }
            has_moved
        });
    }

    /// With every moving node where it is now.
    pub fn catalog(&self) -> Ref<'_, Catalog<Registered<T>>> {
        if self.is_suspect.take() {
            let mut catalog = self.catalog.borrow_mut();
            catalog
                .places()
                .for_each(|index| catalog.alter(index, follow));
        }
        if self.has_moving.get() {
            let (mut catalog, mut moving) = (self.catalog.borrow_mut(), self.moving.borrow_mut());
            moving.retain(|&index, still| {
                catalog.alter(index, |entry| {
                    *still = if follow(entry) { 0 } else { *still + 1 };
                    if *still == READS_TO_REST {
                        entry.item.node.set_notify_transform(true);
                    }
                    *still == 0
                });
                *still < READS_TO_REST
            });
            self.has_moving.set(!moving.is_empty());
        }
        self.catalog.borrow()
    }
}

impl<T> Registered<T> {
    /// Whether it has started to move, and Godot has yet to say so.
    pub fn is_out_of_date(&self) -> bool {
        let now = self.node.get_global_transform();
        now != self.transform && now.is_finite()
    }
}

/// Returns whether the node has moved.
fn follow<T: Placeable>(entry: &mut Entry<Registered<T>>) -> bool {
    let transform = entry.item.node.get_global_transform();
    let has_moved = std::mem::replace(&mut entry.item.transform, transform) != transform;
    if has_moved {
        tape::notice(&entry.item.node, Notice::Place);
        entry.area = entry.item.item.place(transform).unwrap_or(NOWHERE);
    }
    has_moved
}

pub struct Marker {
    pub position: DVec2,
    pub settings: poi::Settings,
}

impl Placeable for Marker {
    fn place(&mut self, transform: Transform2D) -> Option<Rect> {
        self.position = usable(transform.origin)?;
        // A reach on auto depends on the camera, so such a marker is registered as a point.
        Some(Rect::around(
            self.position,
            DVec2::splat(self.settings.far.unwrap_or(0.0)),
        ))
    }
}

pub struct Region {
    pub footprint: Footprint,
    pub room: Room,
}

impl Placeable for Region {
    fn place(&mut self, transform: Transform2D) -> Option<Rect> {
        self.room.patch = self.footprint.place(transform, 0.0)?;
        Some(self.room.patch.rect)
    }
}

pub struct ShotZone {
    pub footprint: Footprint,
    pub patch: Patch,
    pub zone: Zone,
    pub is_enabled: bool,
}

impl Placeable for ShotZone {
    fn place(&mut self, transform: Transform2D) -> Option<Rect> {
        self.patch = self.footprint.place(transform, 0.0)?;
        self.zone.rect = self.patch.rect;
        Some(self.patch.rect)
    }
}

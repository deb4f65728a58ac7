//! The regions near a target.

use super::level::{NOWHERE, Region, Registered};
use super::scene::Scene;
use followcam_core::camera_2d::room_tracker::{Room, RoomId};
use followcam_core::camera_2d::techniques::rooms::Rooms;
use followcam_core::geometry::catalog::{Catalog, Shortlist};
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::shape::Outline;
use godot::prelude::*;
use std::rc::Rc;

#[derive(Default)]
pub struct RegionReader {
    shortlist: Shortlist,
    shared: Vec<SharedRoom>,
}

/// The one room that regions with the same `room_id` make.
struct SharedRoom {
    /// The version of the catalog that it is right for.
    version: u64,
    /// Its parts, measured from the first. While they stay so, the outline only moves.
    layout: Vec<Patch>,
    outline: Option<Rc<Outline>>,
    room: Room,
}

impl SharedRoom {
    /// The part with the highest priority, and then the closest zoom, speaks for all.
    fn update(&mut self, catalog: &Catalog<Registered<Region>>, world: u64) {
        let entries = catalog
            .in_world(world)
            .filter(|(_, entry)| entry.area != NOWHERE);
        let parts = entries
            .map(|(_, entry)| &entry.item.item.room)
            .filter(|room| room.id == self.room.id);
        let mut parts = Vec::from_iter(parts);
        parts.sort_by(|a, b| {
            b.priority
                .cmp(&a.priority)
                .then(a.scale.total_cmp(&b.scale))
        });
        let Some(&first) = parts.first() else {
            return;
        };
        let origin = first.patch.origin;
        let is_as_before = |(part, known): (&&Room, &Patch)| {
            let (rect, slack) = (
                part.patch.rect.moved(-origin),
                1e-3 + origin.abs().max_element() * 1e-6,
            );
            let same_outline = part.patch.outline.as_ref().map(Rc::as_ptr)
                == known.outline.as_ref().map(Rc::as_ptr);
            same_outline
                && rect.min.abs_diff_eq(known.rect.min, slack)
                && rect.max.abs_diff_eq(known.rect.max, slack)
        };
        if parts.len() != self.layout.len() || !parts.iter().zip(&self.layout).all(is_as_before) {
            self.layout = parts.iter().map(|part| part.patch.clone()).collect();
            self.layout
                .iter_mut()
                .for_each(|patch| patch.shift(-origin));
            self.outline = Patch::union(&self.layout).map(Rc::new);
        }
        self.room = first.clone();
        if let Some(outline) = &self.outline {
            self.room.patch = Patch::outlined(outline, origin);
        }
        self.version = catalog.version();
    }
}

impl RegionReader {
    pub fn read(&mut self, scene: &Scene, rooms: &mut Rooms) {
        let late = self.list(scene, rooms);
        if !late.is_empty() {
            late.into_iter()
                .for_each(|mut region| region.force_update_transform());
            self.list(scene, rooms);
        }
    }

    /// Returns the regions that have just started to move, which Godot would report only after this
    /// step. They are looked for only if the target's own room is one of them.
    fn list(&mut self, scene: &Scene, rooms: &mut Rooms) -> Vec<Gd<Node2D>> {
        let catalog = scene.level.regions.catalog();
        if catalog.is_empty() {
            rooms.regions.clear();
            self.shared.clear();
            return Vec::new();
        }
        let area = rooms.search_area(scene.target.position, scene.lens);
        let world = scene.world();
        let nearby = (self.shortlist).near(&catalog, world, area, scene.lens.view() * 2.0);
        let nearby = nearby.into_iter().flatten();
        rooms.regions.clear();
        for Region { room, .. } in nearby.clone().map(|registered| &registered.item) {
            if !matches!(room.id, RoomId::Shared(_)) {
                rooms.regions.push(room.clone());
            } else if rooms.regions.iter().all(|listed| listed.id != room.id) {
                let index = self
                    .shared
                    .iter()
                    .position(|shared| shared.room.id == room.id)
                    .unwrap_or_else(|| {
                        self.shared.push(SharedRoom {
                            version: 0,
                            layout: Vec::new(),
                            outline: None,
                            room: room.clone(),
                        });
                        self.shared.len() - 1
                    });
                let shared = &mut self.shared[index];
                if shared.version != catalog.version() {
                    shared.update(&catalog, world);
                }
                rooms.regions.push(shared.room.clone());
            }
        }
        self.shared
            .retain(|shared| shared.version == catalog.version());

        let current = nearby
            .clone()
            .find(|registered| rooms.is_current(registered.item.room.id));
        let is_late = current.is_some_and(|registered| registered.is_out_of_date());
        nearby
            .filter(|_| is_late)
            .map(|registered| registered.node.clone())
            .collect()
    }
}

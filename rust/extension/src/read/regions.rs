//! The regions near a target.

use super::scene::Scene;
use followcam_core::camera_2d::techniques::rooms::Rooms;
use followcam_core::geometry::catalog::Shortlist;
use godot::prelude::*;

#[derive(Default)]
pub struct RegionReader {
    shortlist: Shortlist,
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
        let area = rooms.search_area(scene.target.position, scene.lens, scene.tick);
        let world = (!catalog.is_empty()).then(|| scene.world());
        let nearby = world.and_then(|world| {
            self.shortlist
                .near(&catalog, world, area, scene.lens.view() * 2.0)
        });
        rooms.world_has_regions = nearby.is_some();
        let nearby = nearby.into_iter().flatten();
        rooms.regions.clear();
        rooms
            .regions
            .extend(nearby.clone().map(|filed| filed.item.room));

        let current = nearby
            .clone()
            .find(|filed| rooms.is_current(filed.item.room.id));
        let is_late = current.is_some_and(|filed| filed.is_out_of_date());
        nearby
            .filter(|_| is_late)
            .map(|filed| filed.node.clone())
            .collect()
    }
}

//! The 3D zones that a target is in.

use super::spatial_3d::world;
use followcam_core::camera_3d::zones::Zone;
use followcam_core::geometry::catalog::{Catalog, Shortlist};
use followcam_core::geometry::rect::Rect;
use glam::{DVec2, DVec3, Vec3Swizzles};
use godot::prelude::*;

/// Godot reports a zone's move late, so those filed this near are asked where they are now.
const REACH: f64 = 2.0;
const SLACK: DVec2 = DVec2::splat(8.0);

/// A zone's node. The catalog has it by its footprint on the XZ plane.
pub trait ZoneNode {
    /// Its settings, if `point` is inside it.
    fn zone_at(&self, point: DVec3) -> Option<Zone>;

    fn camera(&self) -> Option<InstanceId>;
}

pub type ZoneCatalog = Catalog<Box<dyn ZoneNode>>;

#[derive(Default)]
pub struct ZoneReader {
    shortlist: Shortlist,
    /// The whole world has been moved, and the catalog may not know yet.
    pub asks_all: bool,
}

impl ZoneReader {
    pub fn read(
        &mut self,
        catalog: &ZoneCatalog,
        camera: &Node3D,
        target: DVec3,
        inside: &mut Vec<Zone>,
    ) {
        inside.clear();
        let asks_all = std::mem::take(&mut self.asks_all);
        let Some(world) = (!catalog.is_empty()).then(|| world(camera)).flatten() else {
            return;
        };
        if asks_all {
            let all = catalog.in_world(world);
            inside.extend(all.filter_map(|(_, entry)| entry.item.zone_at(target)));
        } else {
            let area = Rect::around(target.xz(), DVec2::splat(REACH));
            let nearby = self.shortlist.near(catalog, world, area, SLACK);
            inside.extend(
                nearby
                    .into_iter()
                    .flatten()
                    .filter_map(|zone| zone.zone_at(target)),
            );
        }
    }
}

//! The 3D zones that a target is in.

use super::spatial_3d::world;
use followcam_core::camera_3d::zones::Zone;
use followcam_core::geometry::catalog::flattened_box;
use followcam_core::geometry::catalog::{Catalog, Shortlist};
use glam::{DVec2, DVec3};
use godot::prelude::*;

/// Godot reports a zone's move late, so those registered this near are asked where they are now.
const REACH: f64 = 2.0;
const SLACK: DVec2 = DVec2::splat(8.0);

/// A zone's node.
pub trait ZoneNode {
    /// Its settings, if `point` is inside it.
    fn zone_at(&self, point: DVec3) -> Option<Zone>;

    fn camera(&self) -> Option<InstanceId>;
}

pub struct FiledZone {
    pub id: u64,
    /// The upright box round it.
    pub centre: DVec3,
    pub reach: DVec3,
    pub node: Box<dyn ZoneNode>,
}

pub type ZoneCatalog = Catalog<FiledZone>;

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
            inside.extend(all.filter_map(|(_, entry)| entry.item.node.zone_at(target)));
        } else {
            let area = flattened_box(target, DVec3::splat(REACH));
            let nearby = self.shortlist.near(catalog, world, area, SLACK);
            inside.extend(
                nearby
                    .into_iter()
                    .flatten()
                    .filter(|zone| (target - zone.centre).abs().cmple(zone.reach + REACH).all())
                    .filter_map(|zone| zone.node.zone_at(target)),
            );
        }
    }
}

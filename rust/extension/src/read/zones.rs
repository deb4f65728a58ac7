//! The zones that a target is in.

use super::level::Level;
use followcam_core::camera_2d::stages::zones::Zone;
use followcam_core::geometry::catalog::Shortlist;
use followcam_core::geometry::rect::Rect;
use glam::DVec2;

#[derive(Default)]
pub struct ZoneReader {
    shortlist: Shortlist,
}

impl ZoneReader {
    pub fn read(
        &mut self,
        level: &Level,
        world: impl FnOnce() -> u64,
        target: DVec2,
        view: DVec2,
        inside: &mut Vec<Zone>,
    ) {
        inside.clear();
        let catalog = level.zones.catalog();
        if !catalog.is_empty() {
            let nearby = self
                .shortlist
                .near(&catalog, world(), Rect::at(target), view)
                .into_iter()
                .flatten();
            inside.extend(
                nearby
                    .filter(|registered| {
                        registered.item.is_enabled && registered.item.patch.contains(target)
                    })
                    .map(|registered| registered.item.zone),
            );
        }
    }
}

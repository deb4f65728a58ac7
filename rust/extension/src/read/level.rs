//! The catalogs that the level's nodes file themselves in.

use followcam_core::camera_2d::room_tracker::Room;
use followcam_core::camera_2d::techniques::poi;
use followcam_core::geometry::catalog::Catalog;
use glam::DVec2;
use std::cell::RefCell;

pub struct Marker {
    pub position: DVec2,
    pub settings: poi::Settings,
}

#[derive(Default)]
pub struct Level {
    pub regions: RefCell<Catalog<Room>>,
    pub markers: RefCell<Catalog<Marker>>,
}

//! Nodes that are placed in the level. Each registers itself in a catalog that cameras search, so a
//! camera makes no engine call for one that is far away.

mod area;
mod declare_area;

pub mod poi_marker;
pub mod room_region;
pub mod shot_zone;
pub mod shot_zone_3d;
pub mod tremor_source;
pub mod tremor_source_3d;

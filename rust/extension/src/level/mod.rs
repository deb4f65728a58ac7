//! Nodes that are placed in the level. Each files itself in a catalog that cameras search, so a
//! camera makes no engine call for one that is far away.

pub mod markers;
mod region_handles;
pub mod regions;

pub use markers::PoiMarker2D;
pub use regions::RoomRegion2D;

//! From the scene to core's snapshots. Nothing here changes the scene.

pub mod bounds;
pub mod camera_2d;
pub mod curve;
pub mod drawn;
pub mod footprint;
pub mod gestures;
pub mod input;
pub mod level;
pub mod motion_scale;
pub mod node_ref;
pub mod plain_camera_2d;
pub mod players;
pub mod points;
pub mod rail;
pub mod regions;
pub mod scene;
pub mod screen_area;
pub mod target;
pub mod target_2d;
pub mod tile_extent;
pub mod viewport;
pub mod walls_3d;
pub mod warnings;
pub mod zones;

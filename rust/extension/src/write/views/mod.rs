//! What the two views draw. They draw on the rendering server, which leaves `_draw` to the user.

pub mod crisp_picture;
pub mod item;
pub mod lifted;
pub mod pane_parallax;
pub mod pane_viewport;
pub mod split_picture;

//! One file to a technique: its settings, its named camera and its lean node.

mod aim;
mod custom;
mod framing;
mod look_ahead;
mod poi;
mod rooms;
mod tracking;

pub use aim::{AimCamera2D, AimLean2D};
pub use custom::CustomLean2D;
pub use framing::{GroupFraming2D, TwoTargetCamera2D};
pub use look_ahead::{LookAheadCamera2D, LookAheadLean2D};
pub use poi::{PoiCamera2D, PoiLean2D};
pub use rooms::RoomCamera2D;
pub use tracking::TrackingCamera2D;

//! What every stage of one step may read.

use crate::camera_2d::lens::{Lens, Pose};
use crate::camera_2d::motion::Motion;
use crate::camera_2d::safe_zone::SafeZone;
use crate::camera_2d::snapshot::Snapshot;
use crate::timing::tick::Tick;
use glam::DVec2;

#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub scene: &'a Snapshot,
    pub lens: &'a Lens,
    pub motion: Motion,
    /// The view as the last step confined it.
    pub last: Pose,
    pub angle: f64,
    pub tick: Tick,
}

impl Given<'_> {
    /// The centres from which `subject` is inside the screen margin.
    pub fn safe_zone(&self, subject: DVec2, scale: f64) -> SafeZone {
        SafeZone::new(
            subject,
            self.lens,
            scale,
            self.angle,
            self.scene.settings.screen_margin,
        )
    }

    pub fn reach(&self, scale: f64) -> DVec2 {
        self.lens.reach(scale, self.angle)
    }
}

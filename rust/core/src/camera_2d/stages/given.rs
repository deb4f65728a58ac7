//! What every stage of one step may read.

use crate::camera_2d::lens::{Lens, Pose};
use crate::camera_2d::motion::Motion;
use crate::camera_2d::safe_zone::SafeZone;
use crate::camera_2d::snapshot::Snapshot;
use crate::geometry::angle::rotated;
use crate::timing::tick::Tick;
use glam::{BVec2, DVec2};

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

    /// The point nearest to `centre` that shows the subject at any angle, for a view that turns with it.
    /// At the margin, its corners would swing it round the subject.
    pub fn within_turn(&self, subject: DVec2, centre: DVec2, scale: f64) -> DVec2 {
        match self.scene.heading.is_some() && self.scene.settings.keep_on_screen {
            true => {
                subject
                    + (centre - subject)
                        .clamp_length_max(self.safe_zone(subject, scale).least_reach())
            }
            false => centre,
        }
    }

    /// The angle of the axes that offsets, leads and the dead zone are in.
    pub fn frame_angle(&self) -> f64 {
        self.scene.heading.map_or(0.0, |_| self.angle)
    }

    /// From the point that is followed to the centre of a view at rest.
    pub fn rest_shift(&self, pose: Pose) -> DVec2 {
        rotated(self.scene.settings.follow_offset, self.frame_angle())
            + self.scene.properties.shift(pose)
            + self.lens.window_shift(pose.scale, pose.angle)
    }

    /// The camera's own rate of easing on each axis. 0 is none.
    pub fn ease_rates(&self) -> DVec2 {
        let (settings, footing) = (&self.scene.settings, self.scene.target.footing);
        let rates = settings.ease_axes * self.scene.smoothing().unwrap_or(settings.follow_rate);
        if settings.fall_ease == 1.0 || rates == DVec2::ZERO {
            return rates;
        }
        let down = footing.map_or(DVec2::Y, |footing| footing.down);
        let is_falling = !footing.is_some_and(|footing| footing.is_on_floor)
            && self.motion.velocity.dot(down) > self.lens.resolve(None, 4.0);
        let vertical = BVec2::new(down.x.abs() > down.y.abs(), down.x.abs() <= down.y.abs());
        let fall = DVec2::select(
            vertical & BVec2::splat(is_falling),
            DVec2::splat(settings.fall_ease),
            DVec2::ONE,
        );
        rates * fall
    }

    pub fn reach(&self, scale: f64) -> DVec2 {
        self.lens.reach(scale, self.angle)
    }
}

//! Camera2D's `limit_*`, as walls.

use super::pipeline::Motion;
use super::rig::Rig;
use super::screen::Reading;
use followcam_core::confine::close_in;
use followcam_core::lens::Pose;
use followcam_core::rect::Rect;
use followcam_core::tick::Tick;
use glam::DVec2;
use godot::classes::Camera2D;

impl Rig {
    /// `limit_*`, unless `limit_enabled` is off. That property is newer than the API built against.
    pub(super) fn limits(&mut self, camera: &Camera2D, reading: &Reading) -> Option<Rect> {
        const UNTOUCHED: Rect = Rect {
            min: DVec2::splat(-1e7),
            max: DVec2::splat(1e7),
        };
        let is_far_inside = self.subject.position.abs().max_element() < 5e6;
        if reading.limits == UNTOUCHED && is_far_inside {
            return Some(UNTOUCHED);
        }
        let name = self.limit_enabled.get_or_init(|| "limit_enabled".into());
        let enabled = camera.get(name);
        (enabled.is_nil() || enabled.booleanize()).then_some(reading.limits)
    }

    /// With `limit_smoothed`, limits that the game moves in ease the view, as they do in Godot.
    pub(super) fn eased_limits(
        &mut self,
        camera: &Camera2D,
        reading: &Reading,
        last: &Motion,
        tick: Tick,
    ) -> Option<Rect> {
        let wanted = self.limits(camera, reading)?;
        let wall = last.walls.limits.unwrap_or(Rect::EVERYWHERE);
        if wall == wanted || !are_smoothed(camera, reading) {
            return Some(wanted);
        }
        let Pose {
            centre,
            scale,
            angle,
        } = last.pose;
        let view = Rect::around(centre, reading.lens.reach(scale, angle));
        let speed = f64::from(camera.get_position_smoothing_speed()).max(0.0);
        Some(close_in(wall, wanted, view, tick.linear_share(speed)))
    }
}

pub fn are_smoothed(camera: &Camera2D, reading: &Reading) -> bool {
    reading.easing.smoothing && camera.is_limit_smoothing_enabled()
}

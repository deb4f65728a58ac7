//! The last stage, run for each drawn frame: interpolate, confine again, snap to pixels, blend, shake.

use super::limits;
use super::picture::Picture;
use super::pipeline::Motion;
use super::rig::Rig;
use super::screen::Reading;
use crate::support::convert::{usable, wide};
use followcam_core::confine::Walls;
use followcam_core::lens::{Lens, Pose};
use followcam_core::pixel_snap::{PixelSnap, Subject};
use followcam_core::rect::Rect;
use glam::DVec2;
use godot::classes::{Camera2D, Engine};
use godot::prelude::*;

/// The last two steps of a camera that is following.
#[derive(Clone, Copy, Debug)]
pub struct Following {
    pub before: Motion,
    pub now: Motion,
    /// Where the target was at each of them.
    pub target: [DVec2; 2],
    pub interpolates: bool,
    /// The node's rotation when it was last read.
    pub node_angle: Option<f64>,
    pub pixel_snap: Option<PixelSnap>,
}

impl Following {
    /// Leaves nothing to interpolate.
    pub fn arrive(&mut self) {
        self.before = self.now;
        self.target[0] = self.target[1];
    }

    /// A turn between ticks was made per frame, so it is shown at once instead of interpolated.
    pub fn catch_up_with_rotation(&mut self, reading: &Reading) {
        let turn = reading.angle.unwrap_or(0.0) - self.node_angle.unwrap_or(0.0);
        if turn != 0.0 && !reading.easing.rotation {
            self.before.turn(turn);
            self.now.turn(turn);
        }
        self.node_angle = reading.angle;
    }
}

impl Rig {
    pub(super) fn present(&mut self, camera: &mut Camera2D, reading: &Reading) {
        let limits = self.limits(camera, reading);
        let Some(following) = &mut self.following else {
            return;
        };
        let (before, now) = (&following.before, &following.now);
        let mut fraction = 1.0;
        if following.interpolates {
            fraction = Engine::singleton().get_physics_interpolation_fraction();
        }
        let mut pose = before.pose.lerp(now.pose, fraction);

        // The game may have changed the zoom or the walls since the step. A wall that the view is
        // still on its way to would cut that short.
        let has_arrived = |was: Option<Rect>, is: Option<Rect>| is.filter(|_| was.is_some());
        let is_at_limits = before.walls.limits == limits || !limits::are_smoothed(camera, reading);
        let walls = Walls {
            room: has_arrived(before.walls.room, now.walls.room),
            bounds: has_arrived(before.walls.bounds, now.walls.bounds),
            limits: limits.filter(|_| is_at_limits),
        };
        let reach = reading.lens.reach(pose.scale, pose.angle);
        let open = walls.centres(reach);
        pose.centre = open.nearest(pose.centre);

        let lens = Lens {
            zoom: reading.lens.zoom / pose.scale,
            ..reading.lens
        };
        if let Some(snap) = &mut following.pixel_snap
            && let Some(snapped) = self.subject.snapped(fraction)
        {
            let position = following.target[0].lerp(following.target[1], fraction);
            pose.centre = snap.apply(
                pose.centre,
                Subject { position, snapped },
                walls,
                reach,
                &lens,
            );
        }
        let own = Picture {
            centre: pose.centre + lens.offset,
            zoom: lens.zoom,
            angle: pose.angle,
            on_whole_pixels: following.pixel_snap.is_some() && pose.angle == 0.0,
        };
        let (mut picture, shake) = self.effects.apply(own, &self.settings.shake, &reading.lens);

        // The engine holds the node inside its limits, so a view outside them goes by `offset`.
        let mut offset = lens.offset + shake;
        if picture.centre != own.centre || !is_at_limits {
            let blended = picture.centre - lens.offset;
            pose.scale *= lens.zoom.x / picture.zoom.x;
            let only_limits = Walls {
                limits,
                ..Walls::default()
            };
            let open = only_limits.centres(reading.lens.reach(pose.scale, pose.angle));
            pose.centre = open.nearest(blended);
            offset += blended - pose.centre;
        }
        picture.centre += shake;
        let position = pose.centre - reading.shift(pose);
        self.screen
            .place(camera, reading, position, picture.zoom, offset);
        self.screen.show(reading, picture);
        self.view = Some(Pose {
            centre: picture.centre,
            ..pose
        });
    }

    /// Shakes or blends a camera that has no target, and whose position is the engine's business.
    pub(super) fn present_plain(&mut self, camera: &mut Camera2D, reading: &Reading) {
        let lens = &reading.lens;
        let lent = wide(camera.get_offset()) - lens.offset;
        let Some(centre) = usable(camera.get_screen_center_position()).filter(|_| lent.is_finite())
        else {
            return;
        };
        let own = Picture {
            centre: centre - lent,
            zoom: lens.zoom,
            angle: reading.angle.unwrap_or(0.0),
            on_whole_pixels: false,
        };
        let (mut picture, shake) = self.effects.apply(own, &self.settings.shake, lens);
        picture.centre += shake;
        if reading.is_current {
            self.screen
                .lend_offset(camera, lens.offset + picture.centre - own.centre);
        }
        self.screen.show(reading, picture);
    }
}

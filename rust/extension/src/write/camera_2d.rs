//! Puts a shot on a Camera2D and on its viewport.

use super::built_in_easing::Switches;
use super::loans::{Loans, allowed};
use crate::convert::narrow;
use followcam_core::camera_2d::lens::Pose;
use followcam_core::camera_2d::pixel_snap;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::camera_2d::snapshot::Properties;
use followcam_core::camera_2d::walls::Walls;
use followcam_core::director::shake::Jolt;
use followcam_core::geometry::angle::rotated;
use glam::DVec2;
use godot::classes::{Camera2D, Viewport};
use godot::prelude::*;

#[derive(Default)]
pub struct Writer {
    pub loans: Loans,
    /// The viewport's transform and size as the camera left them, while it is current.
    left: Option<(Transform2D, DVec2)>,
}

impl Writer {
    /// Sets the node, so that scripts, Parallax2D and the audio listener agree with the picture.
    /// A node that cannot move keeps its position.
    pub fn place(
        &mut self,
        camera: &mut Camera2D,
        properties: &Properties,
        can_move: bool,
        shot: Shot2D,
        jolt: Jolt,
    ) {
        let (lens, shake) = (&properties.lens, jolt.sway + jolt.push.truncate());
        let wanted = shot.centre - lens.offset;
        let pose = Pose {
            centre: wanted,
            scale: lens.zoom.x / shot.zoom.x,
            angle: shot.angle,
        };
        // The engine holds the node inside its limits, so a view outside them goes by `offset`.
        let only_limits = Walls {
            limits: properties.limits,
            ..Walls::default()
        };
        let inside = only_limits
            .centres(lens.reach(pose.scale, pose.angle))
            .nearest(wanted);
        let beyond = Some(wanted - inside).filter(|beyond| beyond.length_squared() > 1e-12);
        self.loans
            .lend_offset(camera, lens.offset + shake + beyond.unwrap_or_default());

        let (position, switches) = (inside - properties.shift(pose), Switches::of(properties));
        if can_move && switches == Switches::default() {
            camera.set_global_position(narrow(position));
            // A new zoom evaluates the camera by itself.
            if !self.loans.lend_zoom(camera, shot.zoom) {
                camera.force_update_scroll();
            }
            return;
        }
        self.loans.lend_zoom(camera, shot.zoom);
        if can_move {
            switches.park(camera, position);
        }
    }

    /// The engine has just drawn nearly this. Writing it exactly settles rounding, and leaves the
    /// picture whole whatever state the game has put the node in.
    pub fn show(&mut self, viewport: &mut Viewport, pixels: DVec2, shot: Shot2D) {
        let canvas = canvas_of(shot, pixels);
        viewport.set_canvas_transform(canvas);
        self.left = Some((canvas, pixels));
    }

    /// Call when another camera, or the engine, has the viewport.
    pub fn stop_showing(&mut self) {
        self.left = None;
    }

    pub fn left(&self) -> Option<(Transform2D, DVec2)> {
        self.left
    }

    pub fn give_back(&mut self, camera: &mut Camera2D) {
        self.stop_showing();
        self.loans.give_back(camera);
    }
}

pub fn canvas_of(shot: Shot2D, pixels: DVec2) -> Transform2D {
    let zoom = allowed(shot.zoom);
    let to_screen = |vector| rotated(vector, -shot.angle) * zoom;
    let mut origin = pixels / 2.0 - to_screen(shot.centre);
    // Exactly whole, because the renderer rounds up from whole numbers in odd-sized windows.
    if shot.on_whole_pixels {
        origin = pixel_snap::round(origin);
    }
    let [a, b] = DVec2::AXES.map(|axis| narrow(to_screen(axis)));
    Transform2D::from_cols(a, b, narrow(origin))
}

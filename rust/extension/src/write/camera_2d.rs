//! Puts a shot on a Camera2D and on its viewport.

use super::built_in_easing::{Switches, is_same_place};
use super::loans::{Loans, allowed};
use crate::convert::{narrow, usable};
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

/// The pixels by which the engine's single precision may put the picture off, before it is put right.
const ROUNDING: real = 1e-3;

#[derive(Default)]
pub struct Writer {
    pub loans: Loans,
    /// Where the engine has smoothed the view to in this step, if nothing else has eased it.
    pub smoothed_to: Option<DVec2>,
    /// Where the node was last put.
    position: DVec2,
    /// How far a blend has the node from where the camera itself would put it.
    displacement: DVec2,
    /// The viewport's transform and size as the camera left them, while it is current.
    left: Option<(Transform2D, DVec2)>,
}

impl Writer {
    /// Sets the node, so that scripts, Parallax2D and the audio listener agree with the picture, which
    /// is `shot` with the jolt. A node that cannot move keeps its position.
    pub fn place(
        &mut self,
        camera: &mut Camera2D,
        properties: &Properties,
        can_move: bool,
        [own, shot]: [Shot2D; 2],
        jolt: Jolt,
    ) {
        let lens = &properties.lens;
        let (position, beyond) = position_for(shot, properties);
        let has_new_offset = self.loans.lend_offset(
            camera,
            lens.offset + jolt.sway + jolt.push.truncate() + beyond,
        );
        self.displacement = if own == shot {
            DVec2::ZERO
        } else {
            position - position_for(own, properties).0
        };
        // A blend starts on a round zoom, which the game might write too. That would go unnoticed.
        let zoom = if own.zoom == shot.zoom {
            shot.zoom
        } else {
            shot.zoom * (1.0 + 3e-7)
        };

        let angle = shot.angle + jolt.roll;
        let switches = Switches::of(properties);
        let smoothed_to = self.smoothed_to.take();
        let is_still = std::mem::replace(&mut self.position, position) == position;
        if !can_move {
            self.loans.lend_zoom(camera, zoom);
        } else if properties.angle.is_some_and(|own| own != angle) {
            // The node's rotation is the game's goal, so it has the picture's only for one evaluation.
            self.loans.lend_zoom(camera, zoom);
            let (rotation, scale, skew) =
                (camera.get_rotation(), camera.get_scale(), camera.get_skew());
            camera.set_global_rotation(angle as f32);
            switches.park(camera, position);
            camera.set_rotation(rotation);
            camera.set_scale(scale);
            camera.set_skew(skew);
        } else if switches == Switches::default() {
            // Reading costs far less than writing, and many views stand still for most of the time.
            if !(is_still && camera.get_global_position() == narrow(position)) {
                camera.set_global_position(narrow(position));
            }
            // A new zoom evaluates the camera by itself.
            if !self.loans.lend_zoom(camera, zoom) {
                camera.force_update_scroll();
            }
        } else if !(self.loans.lend_zoom(camera, zoom) || has_new_offset)
            && smoothed_to.is_some_and(|it| is_same_place(it, position))
        {
            // The engine shows this place already, and the node has only to close the gap.
            camera.set_global_position(narrow(position));
        } else {
            switches.park(camera, position);
        }
    }

    /// What a copy or a save of the camera should have, in place of its working values.
    pub fn own_values(&mut self, camera: &Camera2D) -> Option<VarDictionary> {
        let mut values = self.loans.own_values(camera)?;
        let global = camera.get_global_transform();
        let to_parent = global
            .determinant()
            .is_normal()
            .then(|| camera.get_transform() * global.affine_inverse());
        if let Some(back) =
            to_parent.and_then(|it| usable(it.basis_xform(narrow(self.displacement))))
        {
            values.set("position", camera.get_position() - narrow(back));
        }
        Some(values)
    }

    /// As a rule the engine has just drawn this. Where it has not, a write leaves the picture whole
    /// whatever state the game has put the node in.
    pub fn show(&mut self, viewport: &mut Viewport, pixels: DVec2, shot: Shot2D) {
        let (wanted, mut canvas) = (canvas_of(shot, pixels), viewport.get_canvas_transform());
        let rounding = if shot.on_whole_pixels { 0.0 } else { ROUNDING };
        let is_shown = (canvas.a, canvas.b) == (wanted.a, wanted.b)
            && canvas.origin.distance_to(wanted.origin) <= rounding;
        if !is_shown {
            canvas = wanted;
            viewport.set_canvas_transform(canvas);
        }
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
        self.displacement = DVec2::ZERO;
        self.loans.give_back(camera);
    }
}

/// Where the node goes, and what is left for `offset`: the engine holds the node inside its limits,
/// which a blend may be outside.
fn position_for(shot: Shot2D, properties: &Properties) -> (DVec2, DVec2) {
    let lens = &properties.lens;
    let centre = shot.centre - lens.offset;
    let pose = Pose {
        centre,
        scale: lens.zoom.x / shot.zoom.x,
        angle: shot.angle,
    };
    let only_limits = Walls {
        limits: properties.limits,
        ..Walls::NONE
    };
    let inside = only_limits
        .centres(lens.reach(pose.scale, pose.angle))
        .nearest(centre);
    let beyond = Some(centre - inside).filter(|beyond| beyond.length_squared() > 1e-12);
    (inside - properties.shift(pose), beyond.unwrap_or_default())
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

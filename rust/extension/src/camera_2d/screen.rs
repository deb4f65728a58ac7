//! Reads what the game has set on a Camera2D, and puts a finished picture on its viewport.

use super::built_in::{Easing, drag_shift};
use super::picture::Picture;
use crate::support::convert::{narrow, usable, wide};
use followcam_core::borrowed::Borrowed;
use followcam_core::lens::{Lens, Pose};
use followcam_core::rect::Rect;
use glam::{DVec2, Vec2};
use godot::builtin::Side;
use godot::classes::camera_2d::{AnchorMode, Camera2DProcessCallback};
use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::{Camera2D, CanvasItem, Viewport};
use godot::prelude::*;

/// Outside this range of zooms, Godot refuses the value or cannot invert the transform.
const ZOOMS: (f64, f64) = (1e-4, 1e4);

/// The camera's own settings, read afresh for each step.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub lens: Lens,
    pub limits: Rect,
    /// The node's rotation, unless the camera ignores it.
    pub angle: Option<f64>,
    pub easing: Easing,
    pub drag_shift: DVec2,
    pub is_current: bool,
    /// False under a parent whose transform is flat or NaN.
    pub can_move: bool,
}

impl Reading {
    /// Godot does not evaluate a camera that nobody sees, so its built-in easing rests on the goal.
    pub fn engine_can_step(&self) -> bool {
        self.is_current && self.can_move
    }

    /// From the node's position to the centre of the view.
    pub fn shift(&self, pose: Pose) -> DVec2 {
        self.lens.anchor_shift(pose.scale, pose.angle) + self.drag_shift
    }
}

pub struct Screen {
    viewport: Option<Gd<Viewport>>,
    is_custom: bool,
    parent: Option<Gd<CanvasItem>>,
    zoom: Borrowed,
    offset: Borrowed,
    /// The game's interpolation mode, while the camera interpolates for itself.
    interpolation: Option<PhysicsInterpolationMode>,
    /// The viewport's transform and size as the camera left them, while it is current.
    left: Option<(Transform2D, DVec2)>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            viewport: None,
            is_custom: false,
            parent: None,
            zoom: Borrowed::new(Vec2::ONE),
            offset: Borrowed::new(Vec2::ZERO),
            interpolation: None,
            left: None,
        }
    }
}

impl Screen {
    /// Call on entering the tree.
    pub fn attach(&mut self, camera: &Camera2D) {
        self.parent = camera
            .get_parent()
            .and_then(|parent| parent.try_cast().ok());
        self.find_viewport(camera);
    }

    /// Camera2D keeps a dangling pointer to a freed `custom_viewport`, so once that is gone it is
    /// not asked again until it is current, which proves that it has a living one.
    pub fn find_viewport(&mut self, camera: &Camera2D) {
        if self.is_custom && self.viewport().is_none() && !camera.is_current() {
            return;
        }
        let custom = camera.get_custom_viewport();
        let custom = custom.and_then(|node| node.try_cast::<Viewport>().ok());
        self.is_custom = custom.is_some();
        self.viewport = custom.or_else(|| camera.get_viewport());
    }

    pub fn viewport(&self) -> Option<&Gd<Viewport>> {
        let viewport = self.viewport.as_ref();
        viewport.filter(|viewport| !self.is_custom || viewport.is_instance_valid())
    }

    pub fn read(&mut self, camera: &Camera2D) -> Option<Reading> {
        let is_current = camera.is_current();
        if is_current && (self.is_custom || camera.get_custom_viewport().is_some()) {
            self.find_viewport(camera);
        }
        let pixels = pixels(self.viewport()?);
        Some(self.read_for(camera, pixels, is_current))
    }

    pub fn read_for(&mut self, camera: &Camera2D, pixels: DVec2, is_current: bool) -> Reading {
        let zoom = self.zoom.own(single(camera.get_zoom())).as_dvec2();
        let offset = self.offset.own(single(camera.get_offset())).as_dvec2();
        let lens = Lens {
            pixels,
            zoom: allowed(zoom),
            offset: usable(narrow(offset)).unwrap_or_default(),
            anchored_top_left: camera.get_anchor_mode() == AnchorMode::FIXED_TOP_LEFT,
        };
        let angle = (!camera.is_ignoring_rotation()).then(|| angle_of(camera));
        let corner = |x, y| DVec2::new(camera.get_limit(x).into(), camera.get_limit(y).into());
        Reading {
            lens,
            limits: Rect {
                min: corner(Side::LEFT, Side::TOP),
                max: corner(Side::RIGHT, Side::BOTTOM),
            },
            angle,
            easing: Easing::read(camera, angle.is_some()),
            drag_shift: drag_shift(camera, &lens),
            is_current,
            can_move: self.parent.as_ref().is_none_or(|parent| {
                let transform = parent.get_global_transform();
                transform.determinant().is_normal() && transform.origin.is_finite()
            }),
        }
    }

    /// Whether the picture needs putting up again.
    pub fn is_disturbed(&self, camera: &Camera2D) -> bool {
        match (self.left, self.viewport()) {
            (Some(left), Some(viewport)) => {
                left != (viewport.get_canvas_transform(), pixels(viewport))
            }
            _ => camera.is_current(),
        }
    }

    /// The engine interpolates between ticks only, while clock, bounds and pixel snap need each frame.
    pub fn take_interpolation(&mut self, camera: &mut Camera2D) {
        let mode = camera.get_physics_interpolation_mode();
        if mode != PhysicsInterpolationMode::OFF || self.interpolation.is_none() {
            self.interpolation = Some(mode);
            camera.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
            restart_engine_updates(camera);
        }
    }

    pub fn is_taken(&self) -> bool {
        self.interpolation.is_some()
    }

    /// Leaves a plain Camera2D with the game's own values.
    pub fn give_back(&mut self, camera: &mut Camera2D) {
        let Some(mode) = self.interpolation.take() else {
            return;
        };
        let zoom = self.zoom.own(single(camera.get_zoom())).as_dvec2();
        let offset = self.offset.own(single(camera.get_offset())).as_dvec2();
        self.lend_zoom(camera, zoom);
        self.lend_offset(camera, offset);
        self.left = None;
        camera.set_notify_transform(true);
        camera.set_physics_interpolation_mode(mode);
        restart_engine_updates(camera);
    }

    /// Sets the node, so that scripts, Parallax2D and the audio listener agree with the picture.
    pub fn place(
        &mut self,
        camera: &mut Camera2D,
        reading: &Reading,
        position: DVec2,
        zoom: DVec2,
        offset: DVec2,
    ) {
        self.lend_offset(camera, offset);
        if reading.can_move && reading.easing == Easing::default() {
            camera.set_global_position(narrow(position));
            // A new zoom evaluates the camera by itself.
            if !self.lend_zoom(camera, zoom) {
                camera.force_update_scroll();
            }
            return;
        }
        self.lend_zoom(camera, zoom);
        if reading.can_move {
            reading.easing.park(camera, position);
        }
    }

    fn lend_zoom(&mut self, camera: &mut Camera2D, zoom: DVec2) -> bool {
        let is_new = self.zoom.write(allowed(zoom).as_vec2());
        if is_new {
            camera.set_zoom(narrow(allowed(zoom)));
        }
        is_new
    }

    pub fn lend_offset(&mut self, camera: &mut Camera2D, offset: DVec2) {
        if self.offset.write(offset.as_vec2()) {
            camera.set_offset(narrow(offset));
        }
    }

    /// The engine has just drawn nearly this. Writing it exactly settles rounding, and leaves the
    /// picture whole whatever state the game has put the node in.
    pub fn show(&mut self, reading: &Reading, mut picture: Picture) {
        self.left = None;
        if reading.is_current
            && let Some(viewport) = &mut self.viewport
        {
            picture.zoom = allowed(picture.zoom);
            let canvas = picture.canvas(reading.lens.pixels);
            viewport.set_canvas_transform(canvas);
            self.left = Some((canvas, reading.lens.pixels));
        }
    }

    pub fn canvas(&self) -> Option<Transform2D> {
        Some(self.viewport()?.get_canvas_transform())
    }

    /// The same for a viewport that is not disturbed, which saves the current camera a call.
    pub fn canvas_as_left(&self) -> Option<Transform2D> {
        self.left
            .map(|(canvas, _)| canvas)
            .or_else(|| self.canvas())
    }
}

/// The camera is evaluated by the rig alone, which saves two evaluations a frame.
pub fn stop_engine_updates(camera: &mut Camera2D) {
    camera.set_notify_transform(false);
    camera.set_process_internal(false);
    camera.set_physics_process_internal(false);
}

/// Camera2D works out which updates it needs only when `process_callback` changes.
fn restart_engine_updates(camera: &mut Camera2D) {
    let callback = camera.get_process_callback();
    if camera.is_physics_interpolated_and_enabled() {
        return camera.reset_physics_interpolation();
    }
    camera.set_process_callback(Camera2DProcessCallback::IDLE);
    camera.set_process_callback(Camera2DProcessCallback::PHYSICS);
    camera.set_process_callback(callback);
}

pub fn angle_of(camera: &Camera2D) -> f64 {
    let angle = f64::from(camera.get_global_rotation());
    if angle.is_finite() { angle } else { 0.0 }
}

fn pixels(viewport: &Viewport) -> DVec2 {
    wide(viewport.get_visible_rect().size).max(DVec2::ONE)
}

fn allowed(zoom: DVec2) -> DVec2 {
    let size = zoom
        .abs()
        .clamp(DVec2::splat(ZOOMS.0), DVec2::splat(ZOOMS.1));
    size.copysign(zoom)
}

fn single(vector: Vector2) -> Vec2 {
    wide(vector).as_vec2()
}

//! The properties of a Camera2D that belong to the game, and that following changes for a while.

use crate::convert::{narrow, usable, wide};
use followcam_core::borrowed::{Borrowed, BorrowedZoom};
use glam::{DVec2, Vec2};
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::classes::node::PhysicsInterpolationMode;
use godot::prelude::*;

/// Outside this range of zooms, Godot refuses the value or cannot invert the transform.
const ZOOMS: (f64, f64) = (1e-4, 1e4);

pub struct Loans {
    pub zoom: BorrowedZoom,
    offset: Borrowed,
    /// The game's interpolation mode, while the camera interpolates for itself.
    interpolation: Option<PhysicsInterpolationMode>,
}

impl Default for Loans {
    fn default() -> Self {
        Self {
            zoom: BorrowedZoom::default(),
            offset: Borrowed::new(Vec2::ZERO),
            interpolation: None,
        }
    }
}

impl Loans {
    /// The game's own zoom and offset.
    pub fn own(&mut self, camera: &Camera2D, frame: u64) -> (DVec2, DVec2) {
        let zoom = self.zoom.own(single(camera.get_zoom()), frame).as_dvec2();
        let offset = self.offset.own(single(camera.get_offset())).as_dvec2();
        (allowed(zoom), usable(narrow(offset)).unwrap_or_default())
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

    pub fn set_own_zoom(&mut self, camera: &mut Camera2D, zoom: DVec2, frame: u64) {
        self.own(camera, frame);
        let on_screen = self.zoom.set_own(allowed(zoom).as_vec2());
        self.lend_zoom(camera, on_screen.as_dvec2());
    }

    /// What the properties would hold if nothing were borrowed.
    pub fn own_values(&mut self, camera: &Camera2D, frame: u64) -> Option<VarDictionary> {
        let (mode, (zoom, offset)) = (self.interpolation?, self.own(camera, frame));
        Some(
            vdict! { "zoom" => narrow(zoom), "offset" => narrow(offset), "physics_interpolation_mode" => mode.ord() },
        )
    }

    /// Whether the engine would interpolate the camera, if it were given back.
    pub fn would_interpolate(&self, camera: &Camera2D) -> bool {
        let inherits = || {
            camera
                .get_parent()
                .is_some_and(|parent| parent.is_physics_interpolated_and_enabled())
        };
        match self.interpolation {
            None => camera.is_physics_interpolated_and_enabled(),
            Some(PhysicsInterpolationMode::OFF) => false,
            Some(PhysicsInterpolationMode::ON) => camera
                .get_tree_or_null()
                .is_some_and(|tree| tree.is_physics_interpolation_enabled()),
            Some(_) => inherits(),
        }
    }

    pub fn is_taken(&self) -> bool {
        self.interpolation.is_some()
    }

    /// Leaves a plain Camera2D with the game's own values.
    pub fn give_back(&mut self, camera: &mut Camera2D, frame: u64) {
        let Some(mode) = self.interpolation.take() else {
            return;
        };
        let (zoom, offset) = self.own(camera, frame);
        self.lend_zoom(camera, zoom);
        self.lend_offset(camera, offset);
        camera.set_notify_transform(true);
        camera.set_physics_interpolation_mode(mode);
        restart_engine_updates(camera);
    }

    /// Returns whether that is a change.
    pub fn lend_zoom(&mut self, camera: &mut Camera2D, zoom: DVec2) -> bool {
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
        // Here a change of `process_callback` logs a warning, and before Godot 4.4 a reset does not do it.
        let is_current = camera.is_current();
        camera.set_process_internal(is_current);
        camera.set_physics_process_internal(is_current);
        return camera.reset_physics_interpolation();
    }
    camera.set_process_callback(Camera2DProcessCallback::IDLE);
    camera.set_process_callback(Camera2DProcessCallback::PHYSICS);
    camera.set_process_callback(callback);
}

pub fn allowed(zoom: DVec2) -> DVec2 {
    let size = zoom
        .abs()
        .clamp(DVec2::splat(ZOOMS.0), DVec2::splat(ZOOMS.1));
    size.copysign(zoom)
}

fn single(vector: Vector2) -> Vec2 {
    wide(vector).as_vec2()
}

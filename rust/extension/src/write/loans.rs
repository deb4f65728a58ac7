//! The properties of a Camera2D that belong to the game, and that following changes for a while.

use crate::convert::{narrow, usable};
use crate::read::warnings::Warnings;
use followcam_core::loan::NumberLoan;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::classes::node::PhysicsInterpolationMode;
use godot::prelude::*;

/// Outside this range of zooms, Godot refuses the value or cannot invert the transform.
const ZOOMS: (f64, f64) = (1e-4, 1e4);

pub struct Loans {
    zoom: [NumberLoan; 2],
    /// Each axis is judged alone, so that `offset.x = 10` does not adopt the shake in `y`.
    offset: [NumberLoan; 2],
    /// The game's interpolation mode, while the camera interpolates for itself.
    interpolation: Option<PhysicsInterpolationMode>,
    /// It has written the zoom or the offset since a recording last asked.
    pub has_lent: bool,
}

impl Default for Loans {
    fn default() -> Self {
        Self {
            zoom: [NumberLoan::RATIO; 2],
            offset: [NumberLoan::new(100.0); 2],
            interpolation: None,
            has_lent: false,
        }
    }
}

impl Loans {
    /// The game's own zoom and offset.
    pub fn bases(&mut self, camera: &Camera2D) -> (DVec2, DVec2) {
        let base = |[x, y]: &mut [NumberLoan; 2], held: Vector2| {
            usable(Vector2::new(x.base(held.x), y.base(held.y)))
        };
        let zoom = base(&mut self.zoom, camera.get_zoom());
        let offset = base(&mut self.offset, camera.get_offset());
        (zoom.map_or(DVec2::ONE, allowed), offset.unwrap_or_default())
    }

    /// How much of the zoom of rooms, zones and framing to show.
    pub fn zoom_share(&self) -> f64 {
        self.zoom[0].share().min(self.zoom[1].share())
    }

    pub fn is_changing(&self) -> bool {
        self.zoom
            .iter()
            .chain(&self.offset)
            .any(NumberLoan::is_changing)
    }

    pub fn advance(&mut self, seconds: f64, warnings: &mut Warnings) {
        let all = self.zoom.iter_mut().chain(&mut self.offset);
        all.for_each(|loan| loan.advance(seconds));
        if self.zoom.iter().any(NumberLoan::hides_change_for_good) {
            let advice = "is changed a little in every frame by a script, which hides the zoom of \
                rooms, zones and framing. Read and write `base_zoom` instead.";
            warnings.report("zoom", advice);
        }
    }

    /// The engine interpolates between ticks only, while clock, bounds and pixel snap need each frame.
    /// <https://github.com/godotengine/godot/pull/88424>
    pub fn take_interpolation(&mut self, camera: &mut Camera2D) {
        let mode = camera.get_physics_interpolation_mode();
        if mode != PhysicsInterpolationMode::OFF || self.interpolation.is_none() {
            self.interpolation = Some(mode);
            camera.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
            restart_engine_updates(camera);
        }
    }

    pub fn set_base_zoom(&mut self, camera: &mut Camera2D, zoom: Vector2, warnings: &mut Warnings) {
        let Some(zoom) = usable(zoom).filter(|zoom| zoom.abs().min_element() > 1e-5) else {
            return warnings.report(
                "base_zoom",
                "is 0 or NaN, so it stays as it was. Set it above 0.",
            );
        };
        self.bases(camera);
        let ([x, y], zoom) = (&mut self.zoom, narrow(allowed(zoom)));
        camera.set_zoom(Vector2::new(x.set_base(zoom.x), y.set_base(zoom.y)));
    }

    /// What the properties would hold if nothing were borrowed.
    pub fn own_values(&mut self, camera: &Camera2D) -> Option<VarDictionary> {
        let (mode, (zoom, offset)) = (self.interpolation?, self.bases(camera));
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
    pub fn give_back(&mut self, camera: &mut Camera2D) {
        let Some(mode) = self.interpolation.take() else {
            return;
        };
        let (zoom, offset) = self.bases(camera);
        self.lend_zoom(camera, zoom);
        self.lend_offset(camera, offset);
        camera.set_notify_transform(true);
        camera.set_physics_interpolation_mode(mode);
        restart_engine_updates(camera);
    }

    /// Returns whether that is a change.
    pub fn lend_zoom(&mut self, camera: &mut Camera2D, zoom: DVec2) -> bool {
        let zoom = lend(&mut self.zoom, allowed(zoom));
        self.has_lent |= zoom.is_some();
        zoom.map(|zoom| camera.set_zoom(zoom)).is_some()
    }

    /// Returns whether that is a change.
    pub fn lend_offset(&mut self, camera: &mut Camera2D, offset: DVec2) -> bool {
        let offset = lend(&mut self.offset, offset);
        self.has_lent |= offset.is_some();
        offset.map(|offset| camera.set_offset(offset)).is_some()
    }
}

/// Returns the value if it needs writing.
fn lend([x, y]: &mut [NumberLoan; 2], value: DVec2) -> Option<Vector2> {
    let is_new = x.lend(Some(value.x)).is_some() | y.lend(Some(value.y)).is_some();
    is_new.then(|| Vector2::new(x.shown(), y.shown()))
}

/// The camera is evaluated by the rig alone, which saves two evaluations a frame.
pub fn stop_engine_updates(camera: &mut Camera2D) {
    camera.set_notify_transform(false);
    camera.set_process_internal(false);
    camera.set_physics_process_internal(false);
}

/// Camera2D works out which updates it needs only when `process_callback` changes.
pub fn restart_engine_updates(camera: &mut Camera2D) {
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

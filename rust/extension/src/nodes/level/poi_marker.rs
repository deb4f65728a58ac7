//! Points of interest with settings of their own.

use crate::convert::usable;
use crate::editor::camera_2d::edited_lens;
use crate::editor::{readers, shows_previews};
use crate::read::level::Marker;
use crate::read::points::{check_rings, checked};
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::runtime::registration::Registration;
use crate::write::sketch::{Overlay, Sketch};
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::classes::{IMarker2D, Marker2D};
use godot::prelude::*;

/// A point of interest that draws the view toward it.
///
/// Place it in the level, or under a node that moves. It affects every [PoiCamera2D] and
/// [PoiLean2D] in the same world. A hidden marker does nothing.
#[derive(GodotClass)]
#[class(tool, init, base = Marker2D)]
pub struct PoiMarker2D {
    /// Turn this off to stop this point from drawing the view.
    #[export]
    #[var(set)]
    #[init(val = true)]
    enabled: bool,
    /// How far the view moves toward this point, as a fraction of the distance to it. A negative
    /// value pushes the view away.
    #[export(range = (-1.0, 1.0, 0.01, or_greater, or_less))]
    #[var(set)]
    #[init(val = 0.6)]
    pull: f64,
    /// This point pulls in full when the target is this close to it. -1 (auto) is about 0.2 of the
    /// view's shorter side.
    #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "px,auto=-1"))]
    #[var(set)]
    #[init(val = -1.0)]
    near: f64,
    /// This point starts to pull when the target is this close to it. -1 (auto) is about half of
    /// the view's shorter side.
    #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "px,auto=-1"))]
    #[var(set)]
    #[init(val = -1.0)]
    far: f64,

    registration: Registration,
    warnings: Warnings,
    overlay: Overlay,
    base: Base<Marker2D>,
}

#[godot_api]
impl PoiMarker2D {
    #[func]
    fn set_enabled(&mut self, enabled: bool) {
        self.enabled = enabled;
        self.register();
    }

    #[func]
    fn set_pull(&mut self, pull: f64) {
        self.pull = pull;
        self.register();
    }

    #[func]
    fn set_near(&mut self, near: f64) {
        self.near = near;
        self.register();
    }

    #[func]
    fn set_far(&mut self, far: f64) {
        self.far = far;
        self.register();
    }

    fn register(&mut self) {
        let mut node = self.to_gd().upcast::<Node2D>();
        if !godot::init::is_editor_hint() && self.registration.is_due(&mut node) {
            let point = self.point();
            self.registration
                .put(&globals().level.markers, &node, point);
            self.warnings.publish(&mut node);
        }
    }

    fn point(&mut self) -> Option<Marker> {
        if !self.registration.is_on_canvas() || !self.enabled || !self.base().is_visible_in_tree() {
            return None;
        }
        let settings = checked(self.pull, self.near, self.far, &mut self.warnings);
        if let (Some(near), Some(far)) = (settings.near, settings.far) {
            check_rings(near, far, &mut self.warnings);
        }
        let position = usable(self.base().get_global_position()).unwrap_or_default();
        Some(Marker { position, settings })
    }

    /// Polled, because auto distances depend on a camera elsewhere in the scene.
    fn show_in_editor(&mut self) {
        let mut node = self.to_gd().upcast::<Marker2D>();
        let mut sketch = Sketch::default();
        if let Some(point) = self.point() {
            let field = point.settings.resolve(&edited_lens(&node));
            check_rings(field.near, field.far, &mut self.warnings);
            sketch.field(point.position, field);
            readers::check(readers::Kind::Marker, &mut self.warnings);
        }
        if let Some(viewport) = node.get_viewport() {
            self.overlay.show(&node, &viewport, sketch);
        }
        self.warnings.publish(&mut node);
    }
}

#[godot_api]
impl IMarker2D for PoiMarker2D {
    fn on_notification(&mut self, what: Notification) {
        let mut node = self.base().clone().upcast::<Node2D>();
        match what {
            Notification::ENTER_CANVAS if shows_previews() => node.set_process(true),
            Notification::EXIT_CANVAS => self.overlay.clear(),
            Notification::PROCESS if shows_previews() => self.show_in_editor(),
            _ => {}
        }
        let is_stale = self
            .registration
            .notified(|| &globals().level.markers, &mut node, what);
        if is_stale || what == Notification::VISIBILITY_CHANGED {
            self.register();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings.listed()
    }
}

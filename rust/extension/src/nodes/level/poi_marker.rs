//! Points of interest with settings of their own.

use crate::convert::usable;
use crate::editor::camera_2d::edited_lens;
use crate::read::level::Marker;
use crate::read::points::{check_rings, checked};
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::write::sketch::{Overlay, Sketch};
use followcam_core::geometry::catalog::{Entry, Slot};
use followcam_core::geometry::rect::Rect;
use glam::DVec2;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::classes::{IMarker2D, Marker2D};
use godot::prelude::*;

/// A point of interest with its own pull and reach.
///
/// Place it in the level, or under a node that moves. Every [PoiCamera2D] and [PoiLean2D] in the same
/// world leans toward it, beside the members of its group. A hidden marker does not pull.
#[derive(GodotClass)]
#[class(tool, init, base = Marker2D)]
pub struct PoiMarker2D {
    /// When off, this point does not pull.
    #[export]
    #[var(set)]
    #[init(val = true)]
    enabled: bool,
    /// The share of the way to this point that the view leans. Negative values repel.
    #[export(range = (-1.0, 1.0, 0.01, or_greater, or_less))]
    #[var(set)]
    #[init(val = 0.6)]
    pull: f64,
    /// A target this close is pulled in full. -1 (auto) is 24/128 of the view's shorter side.
    #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
    #[var(set)]
    #[init(val = -1.0)]
    near: f64,
    /// A target this far away is not pulled. -1 (auto) is 60/128 of the view's shorter side.
    #[export(range = (-1.0, 1024.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
    #[var(set)]
    #[init(val = -1.0)]
    far: f64,

    is_on_canvas: bool,
    slot: Option<Slot>,
    warnings: Warnings,
    overlay: Overlay,
    base: Base<Marker2D>,
}

#[godot_api]
impl PoiMarker2D {
    #[func]
    fn set_enabled(&mut self, enabled: bool) {
        self.enabled = enabled;
        self.refile();
    }

    #[func]
    fn set_pull(&mut self, pull: f64) {
        self.pull = pull;
        self.refile();
    }

    #[func]
    fn set_near(&mut self, near: f64) {
        self.near = near;
        self.refile();
    }

    #[func]
    fn set_far(&mut self, far: f64) {
        self.far = far;
        self.refile();
    }

    fn refile(&mut self) {
        if godot::init::is_editor_hint() {
            return;
        }
        let entry = self.point().map(|point| Entry {
            world: self.base().get_canvas().to_u64(),
            area: Rect::around(
                point.position,
                DVec2::splat(point.settings.far.unwrap_or(0.0)),
            ),
            item: point,
        });
        globals()
            .level
            .markers
            .borrow_mut()
            .file(&mut self.slot, entry);
        if self.is_on_canvas {
            self.warnings.publish(&mut self.to_gd().upcast::<Node>());
        }
    }

    fn point(&mut self) -> Option<Marker> {
        if !self.is_on_canvas || !self.enabled || !self.base().is_visible_in_tree() {
            return None;
        }
        let settings = checked(self.pull, self.near, self.far, &mut self.warnings);
        if let (Some(near), Some(far)) = (settings.near, settings.far) {
            check_rings(near, far, &mut self.warnings);
        }
        let position = usable(self.base().get_global_position())?;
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
        let in_editor = godot::init::is_editor_hint();
        match what {
            Notification::ENTER_CANVAS => {
                self.is_on_canvas = true;
                let mut node = self.base_mut();
                node.set_notify_transform(true);
                if in_editor {
                    node.set_process(true);
                }
            }
            Notification::EXIT_CANVAS => {
                self.is_on_canvas = false;
                self.overlay.clear();
            }
            Notification::PROCESS if in_editor => self.show_in_editor(),
            Notification::TRANSFORM_CHANGED | Notification::VISIBILITY_CHANGED => {
                // Godot reports the next move only once the global transform has been read.
                if self.is_on_canvas {
                    self.base().get_global_transform();
                }
            }
            _ => return,
        }
        self.refile();
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings.listed()
    }
}

//! Shake that comes from a place in the level.

use crate::convert::usable;
use crate::editor::camera_2d::edited_lens;
use crate::runtime::director::tremors::{Emitter, NOTIFICATION_RUMBLE};
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::tape::{self, Notice};
use crate::write::sketch::{self, Overlay, Sketch};
use followcam_core::director::tremor::auto_radius;
use glam::DVec2;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::init::{is_editor_hint, is_main_thread};
use godot::prelude::*;

/// Shakes the screen of every camera that is near it.
///
/// Put one in an explosion and call [method trigger]. For a waterfall or an engine, turn on
/// [member continuous]. It needs no reference to a camera, so it also works in a split screen. Each
/// camera's Shake settings decide how the shake looks.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct TremorSource2D {
    /// How strong the screen shake is right at this node, from 0 to 1.
    #[export(range = (0.0, 1.0, 0.01, or_greater))]
    #[var(set)]
    #[init(val = 0.6)]
    amount: f64,
    /// How far the shake reaches, measured to the middle of the view. It gets weaker with distance.
    /// The node's scale is ignored. -1 (auto) is 2.2 times the view's shorter side, so a source
    /// that is on screen is always felt.
    #[export(range = (-1.0, 2048.0, 1.0, or_greater, suffix = "px,auto=-1"))]
    #[var(set)]
    #[init(val = -1.0)]
    radius: f64,
    /// Shakes nearby cameras all the time, with no call to [method trigger].
    #[export]
    #[var(set)]
    continuous: bool,

    emitter: Emitter<PlainCameras2D>,
    overlay: Overlay,
    base: Base<Node2D>,
}

#[godot_api]
impl TremorSource2D {
    /// Shakes each nearby camera once. You can free this node right afterwards.
    #[func]
    pub fn trigger(&mut self) {
        if is_main_thread() {
            let node = self.base_mut();
            tape::notice(&node, Notice::Changed);
            tape::call(node.instance_id(), "trigger", &[]);
            drop(node);
            self.emit(false);
        } else {
            self.base_mut().call_deferred("trigger", &[]);
        }
    }

    #[func]
    fn set_continuous(&mut self, continuous: bool) {
        self.continuous = continuous;
        self.register();
    }

    #[func]
    fn set_amount(&mut self, amount: f64) {
        self.amount = amount;
        self.register();
    }

    #[func]
    fn set_radius(&mut self, radius: f64) {
        self.radius = radius;
        self.register();
    }

    fn register(&mut self) {
        if !self.base().is_inside_tree() {
            return;
        }
        if !is_main_thread() {
            self.base_mut()
                .call_deferred("notification", vslice![NOTIFICATION_RUMBLE]);
            return;
        }
        tape::notice(&self.base(), Notice::Changed);
        self.emitter.fall_silent();
        if self.continuous {
            self.base_mut().set_notify_transform(true);
            self.emit(true);
        }
    }

    fn emit(&mut self, is_continuous: bool) {
        let mut node = self.to_gd().upcast::<Node2D>();
        let checked = self.emitter.check(&mut node, self.amount, self.radius);
        let position = node
            .is_inside_tree()
            .then(|| usable(node.get_global_position()));
        let (Some(Some(position)), Some(viewport)) = (position, node.get_viewport()) else {
            return;
        };
        if crate::editor::shows_previews() {
            let mut sketch = Sketch::default();
            let auto = || auto_radius(edited_lens(&node).view());
            sketch.ring(
                position,
                DVec2::splat(checked.1.unwrap_or_else(auto)),
                sketch::REPEL,
            );
            self.overlay.show(&node, &viewport, sketch);
        } else if !is_editor_hint() {
            self.emitter
                .emit(&node.upcast(), position.extend(0.0), checked, is_continuous);
        }
    }
}

#[godot_api]
impl INode2D for TremorSource2D {
    fn on_notification(&mut self, what: Notification) {
        match what {
            Notification::ENTER_TREE if is_editor_hint() => {
                self.base_mut().set_process_internal(true)
            }
            Notification::EXIT_TREE => {
                self.emitter.leave_tree();
                self.overlay.clear();
            }
            Notification::INTERNAL_PROCESS if is_editor_hint() => self.emit(true),
            Notification::ENTER_TREE
            | Notification::TRANSFORM_CHANGED
            | Notification::Unknown(NOTIFICATION_RUMBLE) => self.register(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.emitter.warnings.listed()
    }
}

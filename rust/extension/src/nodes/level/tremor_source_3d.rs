//! Shake that comes from a place in a 3D level.

use crate::read::spatial_3d::position;
use crate::runtime::director::tremors::{Emitter, NOTIFICATION_RUMBLE};
use crate::runtime::rig_3d::plain_cameras::PlainCameras3D;
use crate::tape::{self, Notice};
use crate::write::sketch;
use crate::write::sketch_3d::{Overlay3D, Sketch3D};
use followcam_core::director::tremor::LEAST_AUTO_RADIUS_3D;
use godot::classes::notify::Node3DNotification as Notification;
use godot::init::{is_editor_hint, is_main_thread};
use godot::prelude::*;

/// Shakes the screen of every camera that is near it.
///
/// Put one in an explosion and call [method trigger]. For a waterfall or an engine, turn on
/// [member continuous]. It needs no reference to a camera, so it also works in a split screen. Each
/// camera's Shake settings decide how the shake looks.
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
pub struct TremorSource3D {
    /// How strong the screen shake is right at this node, from 0 to 1.
    #[export(range = (0.0, 1.0, 0.01, or_greater))]
    #[var(set)]
    #[init(val = 0.6)]
    amount: f64,
    /// How far the shake reaches, measured to the nearest point between the camera and its target.
    /// It gets weaker with distance. The node's scale is ignored. -1 (auto) is 25 m, and more for a
    /// very wide view.
    #[export(range = (-1.0, 200.0, 0.1, or_greater, suffix = "m,auto=-1"))]
    #[var(set)]
    #[init(val = -1.0)]
    radius: f64,
    /// Shakes nearby cameras all the time, with no call to [method trigger].
    #[export]
    #[var(set)]
    continuous: bool,

    emitter: Emitter<PlainCameras3D>,
    overlay: Overlay3D,
    base: Base<Node3D>,
}

#[godot_api]
impl TremorSource3D {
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
        let mut node = self.to_gd().upcast::<Node3D>();
        let checked = self.emitter.check(&mut node, self.amount, self.radius);
        let Some(position) = position(&node) else {
            return;
        };
        if crate::editor::shows_previews() {
            let mut sketch = Sketch3D::default();
            let radius = checked.1.unwrap_or(LEAST_AUTO_RADIUS_3D);
            sketch.sphere(position, radius, sketch::faint(sketch::REPEL));
            self.overlay.show(&node, sketch);
        } else if !is_editor_hint() {
            self.emitter
                .emit(&node.upcast(), position, checked, is_continuous);
        }
    }
}

#[godot_api]
impl INode3D for TremorSource3D {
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

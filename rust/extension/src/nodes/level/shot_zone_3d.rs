//! A part of a 3D level that changes the shot.

use crate::convert::{narrow_3d, number_of, usable_3d};
use crate::editor::readers;
use crate::read::node_ref::NodeRef;
use crate::read::spatial_3d::{Place, inverse, world};
use crate::read::warnings::Warnings;
use crate::read::zones_3d::FiledZone;
use crate::read::zones_3d::ZoneNode;
use crate::runtime::globals::globals;
use crate::tape::{self, Notice};
use crate::write::sketch;
use crate::write::sketch_3d::{Overlay3D, Sketch3D};
use followcam_core::camera_3d::zones::Zone;
use followcam_core::geometry::catalog::flattened_box;
use followcam_core::geometry::catalog::{Entry, Slot};
use glam::{BVec3, DVec3};
use godot::classes::Camera3D;
use godot::classes::notify::Node3DNotification as Notification;
use godot::init::{is_editor_hint, is_main_thread};
use godot::prelude::*;

/// A change made on another thread, handed to the main one.
const NOTIFICATION_REGISTER: i32 = 0x0F0C_A001;

/// A zone reaches this share of its height further down, for feet that stand on its floor.
const BELOW_FLOOR: real = 0.01;

/// Zooms, moves or switches the camera while its target is inside this zone.
///
/// It is a box that is centred on the node's position. Drag its handles to resize it, and hold Ctrl
/// (Cmd) for steps of 0.5 m. It needs no collision shape, and works with every Followcam 3D camera.
/// A hidden zone still works.
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
pub struct ShotZone3D {
    /// The box's width, height and depth. A zone with no volume is ignored.
    #[export(range = (0.0, 100.0, 0.01, or_greater, suffix = "m"))]
    #[var(set)]
    #[init(val = Vector3::new(8.0, 8.0, 8.0))]
    size: Vector3,
    /// Turn this off to stop the zone from affecting any camera. A target that is inside it then
    /// counts as having left.
    #[export]
    #[init(val = true)]
    enabled: bool,
    /// Where zones overlap, the camera uses the one with the highest priority. If they are equal,
    /// it uses the smallest.
    #[export]
    priority: i64,
    /// Brings the camera closer: 2 halves its distance, or the size of an orthogonal view.
    #[export(range = (0.05, 20.0, 0.001, exp))]
    #[init(val = 1.0)]
    zoom: f64,
    /// Moves the view along the world's axes. The camera still avoids walls, and stays inside its
    /// bounds.
    #[export]
    #[var(hint = NONE, hint_string = "suffix:m")]
    offset: Vector3,
    /// Stops the camera from following on the X axis. It looks at the middle of this zone on that
    /// axis.
    #[export]
    lock_x: bool,
    /// Stops the camera from following on the Y axis. It looks at the middle of this zone on that
    /// axis.
    #[export]
    lock_y: bool,
    /// Stops the camera from following on the Z axis. It looks at the middle of this zone on that
    /// axis.
    #[export]
    lock_z: bool,
    /// How long the view takes to change when the target enters or leaves. 0 changes it at once.
    #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.6)]
    blend_time: f64,
    /// A camera to switch to while the target is inside this zone. It can be a plain [Camera3D].
    #[export]
    camera: NodeRef<Camera3D>,

    is_in_world: bool,
    slot: Option<Slot>,
    warnings: Warnings,
    overlay: Overlay3D,
    base: Base<Node3D>,
}

#[godot_api]
impl ShotZone3D {
    /// Emitted when a target enters this zone or starts inside it, even if another zone has a
    /// higher priority. This counts the targets of the level's first camera, and of cameras that
    /// you have activated.
    #[signal]
    fn entered();

    /// Emitted when that target has left.
    #[signal]
    fn exited();

    #[func]
    fn set_size(&mut self, size: Vector3) {
        self.size = size;
        if is_editor_hint() {
            self.base_mut().update_gizmos();
        }
        self.register();
    }

    fn register(&mut self) {
        // Outside the world this may be a loading thread, which has no catalog.
        if !self.is_in_world && self.slot.is_none() {
            return;
        }
        if !is_main_thread() {
            self.base_mut()
                .call_deferred("notification", vslice![NOTIFICATION_REGISTER]);
            return;
        }
        let mut node = self.base().clone();
        tape::notice(&node, Notice::Changed);
        let placed = self.is_in_world.then(|| self.placed()).flatten();
        let entry = placed.zip(world(&node)).map(|((place, reach), world)| {
            let [x, y, z] = DVec3::AXES.map(|axis| (place.rotation * (axis * reach)).abs());
            let (centre, reach) = (place.position, x + y + z);
            Entry {
                world,
                area: flattened_box(centre, reach),
                item: FiledZone {
                    id: number_of(node.instance_id()),
                    centre,
                    reach,
                    node: Box::new(self.to_gd()),
                },
            }
        });
        globals()
            .level
            .zones_3d
            .borrow_mut()
            .put(&mut self.slot, entry);
        if !self.is_in_world {
            return self.overlay.clear();
        }
        self.zone();
        if crate::editor::shows_previews() {
            readers::check(readers::Kind::Zone3D, &mut self.warnings);
        }
        self.warnings.publish(&mut node);
        if crate::editor::shows_previews() {
            let mut sketch = Sketch3D::default();
            if let Some((place, reach)) = placed {
                sketch.cuboid(place.position, place.rotation, reach, sketch::ZONE);
            }
            self.overlay.show(&node, sketch);
        }
    }

    /// Its place in the world, and half its size there.
    fn placed(&self) -> Option<(Place, DVec3)> {
        let place = Place::of(self.base().get_global_transform())?;
        let reach = (usable_3d(self.size)? * place.scale).abs() / 2.0;
        (reach.min_element() > 0.0).then_some((place, reach))
    }

    fn zone(&mut self) -> Option<Zone> {
        let (placed, id) = (self.placed(), self.base().instance_id());
        let check = &mut self.warnings;
        let Some((place, reach)) = placed else {
            let advice = "gives this zone no volume, so it is ignored. Make all three sides, and the \
                node's scale, more than 0.";
            check.report("size", advice);
            return None;
        };
        Some(Zone {
            id: number_of(id),
            centre: place.position,
            volume: reach.element_product(),
            priority: self.priority,
            scale: check.zoom("zoom", self.zoom).recip(),
            offset: check.vector_3d("offset", self.offset),
            locks: BVec3::new(self.lock_x, self.lock_y, self.lock_z),
            blend_time: check.amount("blend_time", self.blend_time),
            camera: self
                .camera
                .id
                .filter(|id| id.lookup_validity())
                .map(number_of),
        })
    }
}

impl ZoneNode for Gd<ShotZone3D> {
    fn zone_at(&self, point: DVec3) -> Option<Zone> {
        let mut node = self
            .is_instance_valid()
            .then(|| self.clone())
            .filter(|it| it.is_inside_tree())?;
        tape::notice(&node, Notice::Read);
        let local = inverse(node.get_global_transform())? * narrow_3d(point);
        let mut base = node.clone().upcast::<Node>();
        let mut this = node.bind_mut();
        let mut spare = this.size.abs() / 2.0 - local.abs();
        if local.y < 0.0 {
            spare.y += this.size.y.abs() * BELOW_FLOOR;
        }
        let is_inside = this.enabled && spare.to_array().iter().all(|room| *room >= 0.0);
        let zone = is_inside.then(|| this.zone())?;
        this.warnings.publish(&mut base);
        zone
    }

    fn camera(&self) -> Option<InstanceId> {
        self.is_instance_valid().then(|| self.bind().camera.id)?
    }
}

#[godot_api]
impl INode3D for ShotZone3D {
    fn on_notification(&mut self, what: Notification) {
        match what {
            Notification::ENTER_WORLD => {
                self.is_in_world = true;
                self.base_mut().set_notify_transform(true);
                self.base_mut().set_process_internal(is_editor_hint());
            }
            Notification::EXIT_WORLD => self.is_in_world = false,
            // In the editor, polling notices a change to any setting.
            Notification::TRANSFORM_CHANGED
            | Notification::INTERNAL_PROCESS
            | Notification::Unknown(NOTIFICATION_REGISTER) => {}
            _ => return,
        }
        self.register();
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings.listed()
    }
}

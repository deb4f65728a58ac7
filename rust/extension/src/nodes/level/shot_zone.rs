//! A part of the level that changes the shot.

use super::area::Area;
use super::declare_area::area_2d;
use crate::convert::number_of;
use crate::editor::readers::Kind;
use crate::read::footprint::Footprint;
use crate::read::level::{Directory, NOWHERE, ShotZone};
use crate::read::node_ref::NodeRef;
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::runtime::registration::Registration;
use followcam_core::camera_2d::stages::zones::Zone;
use glam::BVec2;
use godot::classes::Camera2D;
use godot::prelude::*;

area_2d! {
    /// Zooms, moves or switches the camera while its target is inside this zone.
    ///
    /// Place it in the level, and drag its handles to resize it. It needs no collision shape, and
    /// works with every Followcam 2D camera. A hidden zone still works.
    ShotZone2D {
        /// Turn this off to stop the zone from affecting any camera. A target that is inside it
        /// then counts as having left.
        #[export]
        #[init(val = true)]
        enabled: bool => set_enabled,
        /// Where zones overlap, the camera uses the one with the highest priority. If they are
        /// equal, it uses the smallest.
        #[export]
        priority: i64 => set_priority,
        /// Multiplies the camera's zoom, so 2 is twice as close. The view never zooms out past its
        /// room, bounds or limits.
        #[export(range = (0.05, 20.0, 0.001, exp))]
        #[init(val = 1.0)]
        zoom: f64 => set_zoom,
        /// Moves the view, in world pixels. The view still stays inside its room and bounds.
        #[export]
        offset: Vector2 => set_offset,
        /// Holds the view at the middle of this zone on the X axis. The view still moves if the
        /// target would leave the screen.
        #[export]
        lock_x: bool => set_lock_x,
        /// Holds the view at the middle of this zone on the Y axis. The view still moves if the
        /// target would leave the screen.
        #[export]
        lock_y: bool => set_lock_y,
        /// How long the view takes to change when the target enters or leaves. 0 changes it at
        /// once.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 0.6)]
        blend_time: f64 => set_blend_time,
        /// A camera to switch to while the target is inside this zone. It can be a plain
        /// [Camera2D].
        #[export]
        camera: NodeRef<Camera2D> => set_camera,
    }
    api {
        /// Emitted when a target enters this zone or starts inside it, even if another zone has a
        /// higher priority. This counts the targets of the level's first camera, and of cameras
        /// that you have activated.
        #[signal]
        fn entered();

        /// Emitted when that target has left.
        #[signal]
        fn exited();
    }
}

impl Area for ShotZone2D {
    type Item = ShotZone;
    const COLOR: Color = crate::write::sketch::ZONE;
    const KIND: Kind = Kind::Zone2D;

    fn directory() -> &'static Directory<ShotZone> {
        &globals().level.zones
    }

    fn item(&mut self, footprint: Footprint, id: InstanceId) -> ShotZone {
        let check = &mut self.warnings;
        let zone = Zone {
            id: number_of(id),
            rect: NOWHERE,
            priority: self.priority,
            scale: check.zoom("zoom", self.zoom).recip(),
            offset: check.vector("offset", self.offset),
            locks: BVec2::new(self.lock_x, self.lock_y),
            blend_time: check.amount("blend_time", self.blend_time),
            camera: self.camera.id.map(number_of),
        };
        ShotZone {
            footprint,
            patch: NOWHERE.into(),
            zone,
            is_enabled: self.enabled,
        }
    }
}

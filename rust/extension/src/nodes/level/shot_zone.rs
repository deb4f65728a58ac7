//! A part of the level that changes the shot.

use super::area::Area;
use super::declare_area::area_2d;
use crate::convert::number_of;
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
    /// Changes the shot while a camera's target is inside it.
    ///
    /// Place it in the level with its top-left corner at its position, and drag its handles to resize it.
    /// It needs no physics, and works with every Followcam 2D camera. Hiding a zone hides only its outline.
    ShotZone2D {
        /// While this is off, the zone changes nothing, and a target that was inside it has left.
        #[export]
        #[init(val = true)]
        enabled: bool => set_enabled,
        /// Where zones overlap, the highest priority wins, and then the smallest.
        #[export]
        priority: i64 => set_priority,
        /// Multiplies the camera's zoom: 2 is twice as close. It zooms out only as far as rooms, bounds
        /// and limits have space.
        #[export(range = (0.05, 20.0, 0.001, exp))]
        #[init(val = 1.0)]
        zoom: f64 => set_zoom,
        /// Moves the view, in world pixels, as far as walls allow.
        #[export]
        offset: Vector2 => set_offset,
        /// Holds the view's X at the middle of this zone, as far as that keeps the target on screen.
        #[export]
        lock_x: bool => set_lock_x,
        /// Holds the view's Y at the middle of this zone, as far as that keeps the target on screen.
        #[export]
        lock_y: bool => set_lock_y,
        /// How long the change takes, on the way in and on the way out. 0 cuts.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 0.6)]
        blend_time: f64 => set_blend_time,
        /// A camera that has the view while the target is inside. It can be a plain [Camera2D].
        #[export]
        camera: NodeRef<Camera2D> => set_camera,
    }
    api {
        /// Emitted when a target comes inside, or starts there, whichever zone wins. Only the targets of the
        /// level's camera and of activated cameras count.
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

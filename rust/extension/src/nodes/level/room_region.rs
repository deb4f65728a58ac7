//! Rooms of any size, shape and place.

use super::area::Area;
use super::declare_area::area_2d;
use crate::convert::number_of;
use crate::read::footprint::Footprint;
use crate::read::level::{Directory, NOWHERE, Region};
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::runtime::registration::Registration;
use followcam_core::camera_2d::room_tracker::{Room, RoomId};
use godot::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

area_2d! {
    /// A room for [RoomCamera2D] and [RoomFraming2D].
    ///
    /// Place it in the level with its top-left corner at its position, and drag its handles to resize it.
    /// It needs no physics. Where there is no region, a room camera uses its grid.
    /// Hiding a region hides only its outline.
    RoomRegion2D {
        /// Regions with the same name here are one room, with no slide between them. The one with the
        /// highest [member priority] gives it its zoom. Empty is a room of its own.
        #[export]
        room_id: StringName => set_room_id,
        /// Multiplies the camera's zoom in this room: 2 is twice as close. It eases with the slide, and
        /// zooms out only as far as bounds and limits have space.
        #[export(range = (0.05, 20.0, 0.001, exp))]
        #[init(val = 1.0)]
        zoom: f64 => set_zoom,
        /// Where rooms overlap, the highest priority wins. Among equals, the camera stays in its room, or
        /// else takes the smallest.
        #[export]
        priority: i64 => set_priority,
    }
    api {
        /// Emitted when a camera takes this as its room, also at the start.
        #[signal]
        fn entered();

        /// Emitted when a camera leaves this room for another.
        #[signal]
        fn exited();
    }
    virtuals {
        // Level editors number their rooms.
        fn on_set(&mut self, property: StringName, value: Variant) -> bool {
            let is_number = value.get_type() == VariantType::INT && property == "room_id";
            if is_number {
                self.set_room_id(StringName::from(&value.stringify()));
            }
            is_number
        }
    }
}

impl Area for RoomRegion2D {
    type Item = Region;
    const COLOR: Color = crate::write::sketch::ROOM;

    fn directory() -> &'static Directory<Region> {
        &globals().level.regions
    }

    fn item(&mut self, footprint: Footprint, id: InstanceId) -> Region {
        let id = if self.room_id.is_empty() || !self.registration.is_on_canvas() {
            RoomId::Region(number_of(id))
        } else {
            let name = (self.room_id.to_string(), self.base().get_canvas().to_u64());
            RoomId::Shared(BuildHasherDefault::<DefaultHasher>::new().hash_one(name))
        };
        let scale = self.warnings.zoom("zoom", self.zoom).recip();
        Region {
            footprint,
            room: Room {
                id,
                patch: NOWHERE.into(),
                scale,
                priority: self.priority,
            },
        }
    }
}

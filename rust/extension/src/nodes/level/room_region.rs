//! Rooms of any size, shape and place.

use super::area::Area;
use super::declare_area::area_2d;
use crate::convert::number_of;
use crate::editor::readers::Kind;
use crate::read::footprint::Footprint;
use crate::read::level::{Directory, NOWHERE, Region};
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use crate::runtime::registration::Registration;
use followcam_core::camera_2d::room_tracker::{Room, RoomId};
use godot::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

area_2d! {
    /// Marks a room for [RoomCamera2D] and [RoomFraming2D].
    ///
    /// Place it at the room's top-left corner, and drag its handles to resize it. Hold Ctrl (Cmd)
    /// to drag in steps of 8 px. It needs no collision shape. A hidden region still works.
    RoomRegion2D {
        /// Give several regions the same name to join them into one room, such as an L-shaped hall.
        /// The joined room has the zoom of the region with the highest [member priority].
        #[export]
        room_id: StringName => set_room_id,
        /// Multiplies the camera's zoom in this room, so 2 is twice as close. The view never zooms
        /// out past its bounds or limits.
        #[export(range = (0.05, 20.0, 0.001, exp))]
        #[init(val = 1.0)]
        zoom: f64 => set_zoom,
        /// Where rooms overlap, the camera uses the one with the highest priority. If they are
        /// equal, it stays in its current room, or else takes the smallest.
        #[export]
        priority: i64 => set_priority,
    }
    api {
        /// Emitted when a camera's target enters this room, or starts in it.
        #[signal]
        fn entered();

        /// Emitted when a camera's target leaves this room for another.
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
    const KIND: Kind = Kind::Room;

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

//! Warns of a marker, room or zone that none of its scene's cameras would take notice of.

use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use godot::classes::{Engine, Time};
use godot::prelude::*;

/// A kind of node that is placed in the level for cameras to find.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Marker,
    Room,
    Zone2D,
    Zone3D,
}

/// The kinds that nothing reads, and the scene, node count and second that this was found for.
#[derive(Default)]
pub struct Unread {
    kinds: Vec<Kind>,
    found_for: Option<(InstanceId, i32, u64)>,
}

impl Kind {
    fn class(self) -> &'static str {
        match self {
            Self::Marker => "PoiMarker2D",
            Self::Room => "RoomRegion2D",
            Self::Zone2D => "ShotZone2D",
            Self::Zone3D => "ShotZone3D",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Marker => {
                "does nothing, because no camera in this scene looks at points of interest. Add a \
                PoiLean2D under your Followcam camera."
            }
            Self::Room => {
                "does nothing, because no camera in this scene uses rooms. Add a RoomFraming2D \
                under your Followcam camera."
            }
            Self::Zone2D | Self::Zone3D => {
                "does nothing, because no camera in this scene uses zones. Use a Followcam camera, \
                and turn on its `use_zones`."
            }
        }
    }

    /// A scene with no camera is part of a larger one, which may have any.
    fn is_unread_by(self, cameras: &[Gd<Node>]) -> bool {
        let has = |camera: &Gd<Node>, [named, child]: [&str; 2]| {
            camera.is_class(named)
                || camera
                    .get_children()
                    .iter_shared()
                    .any(|it| it.is_class(child))
        };
        let reads = |camera: &Gd<Node>| match self {
            Self::Marker => has(camera, ["PoiCamera2D", "PoiLean2D"]),
            Self::Room => has(camera, ["RoomCamera2D", "RoomFraming2D"]),
            Self::Zone2D | Self::Zone3D => {
                camera.get("use_zones").booleanize() || camera.is_class("MergingSplitView")
            }
        };
        let is_3d = self == Self::Zone3D;
        let mut cameras = cameras
            .iter()
            .filter(|it| it.is_class("Camera3D") == is_3d)
            .peekable();
        cameras.peek().is_some() && !cameras.any(reads)
    }
}

/// The scene is searched once a second and when nodes come or go, however many nodes ask.
pub fn is_unread(kind: Kind) -> bool {
    let tree = Engine::singleton()
        .get_main_loop()
        .and_then(|it| it.try_cast::<SceneTree>().ok());
    let Some((scene, tree)) = tree.and_then(|tree| Some((tree.get_edited_scene_root()?, tree)))
    else {
        return false;
    };
    let second = Time::singleton().get_ticks_msec() / 1000;
    let now = Some((scene.instance_id(), tree.get_node_count(), second));
    let mut unread = globals().unread.borrow_mut();
    if std::mem::replace(&mut unread.found_for, now) != now {
        let of_class = |class| {
            let found = scene.find_children_ex("*").type_(class).owned(false).done();
            Vec::from_iter(found.iter_shared())
        };
        let cameras = ["Camera2D", "Camera3D", "MergingSplitView"]
            .map(of_class)
            .concat();
        let kinds = [Kind::Marker, Kind::Room, Kind::Zone2D, Kind::Zone3D].into_iter();
        unread.kinds = kinds.filter(|it| it.is_unread_by(&cameras)).collect();
    }
    unread.kinds.contains(&kind)
}

pub fn check(kind: Kind, warnings: &mut Warnings) {
    if is_unread(kind) {
        warnings.report(kind.class(), kind.advice());
    }
}

pub fn is_reported(kind: Kind, warnings: &Warnings) -> bool {
    warnings.shows(kind.advice())
}

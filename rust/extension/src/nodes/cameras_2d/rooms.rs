//! Confines the view to the target's room: a cell of a grid, or a `RoomRegion2D`.

use super::prelude::*;
use crate::read::regions::RegionReader;
use crate::runtime::views::placement::DesignSize;
use followcam_core::camera_2d::techniques::rooms::Fit;
use followcam_core::camera_2d::techniques::rooms::{Rooms, Settings};
use followcam_core::geometry::rect::Rect;

macro_rules! with_rooms {
    ($declare:ident, $(#[$($help:tt)*])* $name:ident $($rest:tt)*) => {
        $declare! {
            $(#[$($help)*])*
            $name: NearbyRooms {
                /// The size of each room in the grid. 0 on an axis lets the view scroll freely on that
                /// axis. -1 (auto) is the size of one screen, at the project's window size and the
                /// camera's first zoom.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = Vector2::splat(-1.0))]
                room_size: Vector2,
                /// The top-left corner of any one room in the grid.
                #[export]
                #[var(hint = NONE, hint_string = "suffix:px")]
                grid_origin: Vector2,
                /// How the view zooms to suit a room. Fill zooms in until nothing outside the room
                /// shows. Whole zooms out until all of the room shows. Auto zooms in only on a screen
                /// of another shape than your project's, such as a phone, so that the next room does
                /// not show. Auto does not zoom if the camera snaps to pixels.
                #[export(enum = (Auto, Fill, Whole))]
                room_fit: i64,
                /// How long the view takes to slide to another room. 0 cuts to it.
                #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "s"))]
                #[init(val = 0.55)]
                slide_time: f64,
                /// How far the target must walk back into the room that it just left before the view
                /// slides back. This stops the view from flipping in a doorway. -1 (auto) is 1/32 of
                /// the view's shorter side, or half the size of the target's body if that is less.
                #[export(range = (-1.0, 128.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                return_margin: f64,
                /// Freezes the game while the view slides to another room. It stops the physics, and
                /// every node that a pause would stop. It does not set [member SceneTree.paused], so
                /// your pause menu still works. Timers and tweens that belong to the [SceneTree] and
                /// not to a node keep running.
                #[export]
                pause_during_slide: bool,
            }
            $($rest)*
            api {
                /// Emitted when the target enters another room. [param room] is that room's rectangle
                /// in the world. It is not emitted for the room that the target starts in.
                #[signal]
                fn room_changed(room: Rect2);

                /// Emitted when the view has arrived in the new room. If the target enters a third room
                /// during the slide, it is emitted once, when the view arrives there.
                #[signal]
                fn slide_finished();

                /// Zooms in only on a screen of another shape than the project's.
                #[constant]
                const ROOM_FIT_AUTO: i64 = 0;
                /// Zooms in until nothing outside the room shows.
                #[constant]
                const ROOM_FIT_FILL: i64 = 1;
                /// Zooms out until all of the room shows.
                #[constant]
                const ROOM_FIT_WHOLE: i64 = 2;
            }
        }

        impl Configures<NearbyRooms> for $name {
            fn configure(&self, technique: &mut NearbyRooms, check: &mut Warnings) {
                technique.rooms.settings = Settings {
                    size: [self.room_size.x, self.room_size.y]
                        .map(|side| check.distance("room_size", side.into())),
                    origin: check.vector("grid_origin", self.grid_origin),
                    slide_time: check.amount("slide_time", self.slide_time),
                    return_margin: check.distance("return_margin", self.return_margin),
                    pause_during_slide: self.pause_during_slide,
                    fit: check.one_of("room_fit", self.room_fit, [Fit::AsDesigned, Fit::Fill, Fit::Whole]),
                };
            }
        }
    };
}

with_rooms! {
    camera_2d,
    /// Keeps the view inside the target's room, and slides when the target enters another room.
    ///
    /// Place a [RoomRegion2D] over each room. Wherever there is no region, the level is divided
    /// into a grid of rooms. The view scrolls inside a large room, and centres a small one.
    ///
    /// A target that is just outside a region, as in a doorway, still counts as inside it. So does
    /// a target that has jumped or fallen out, until it lands. A jump into the room above changes
    /// the room only once the target lands there or keeps rising.
    RoomCamera2D
    follow_rate = 0.0
}

with_rooms! {
    lean_2d,
    /// Keeps its parent camera inside the target's room.
    ///
    /// Add it as a child of any Followcam 2D camera. It works like [RoomCamera2D].
    RoomFraming2D
}

#[derive(Default)]
pub struct NearbyRooms {
    rooms: Rooms,
    reader: RegionReader,
    design: DesignSize,
}

impl SceneTechnique for NearbyRooms {
    fn technique(&mut self) -> &mut dyn Technique {
        &mut self.rooms
    }

    fn read(&mut self, scene: &Scene, warnings: &mut Warnings) {
        if scene.rooms_are_taken.replace(true) {
            let advice = "does nothing, because its camera has rooms already. Remove this node, or disable the other.";
            return warnings.report("RoomFraming2D", advice);
        }
        let design = if crate::editor::shows_previews() {
            Some(crate::editor::camera_2d::pixels_in_game(scene.camera))
        } else {
            self.design.of(scene.viewport)
        };
        self.rooms.design_view = design.map(|pixels| pixels / scene.lens.zoom.abs());
        let snaps = || {
            scene
                .pixel_snap
                .unwrap_or_else(|| scene.viewport.is_snap_2d_transforms_to_pixel_enabled())
        };
        if self.rooms.settings.fit == Fit::AsDesigned && self.rooms.design_view.is_some() && snaps()
        {
            self.rooms.settings.fit = Fit::Keep;
        }
        self.reader.read(scene, &mut self.rooms);
    }

    fn sketch(&mut self, scene: &Scene, _view: Pose, sketch: &mut Sketch) {
        const ROOMS_EACH_WAY: i32 = 2;
        // In the editor, each draws its own outline.
        if !godot::init::is_editor_hint() {
            let regions = self.rooms.regions.iter();
            regions.for_each(|room| sketch.patch(&room.patch, sketch::ROOM));
        }
        if self.rooms.is_in_region() {
            return;
        }
        let (grid, target) = (self.rooms.grid(scene.lens), scene.target.position);
        let in_reach = Rect::around(target, DVec2::splat(1e5));
        let mut draw = |x: i32, y: i32, color| {
            let room = grid
                .room_at(target + DVec2::new(x.into(), y.into()) * grid.size)
                .patch
                .rect;
            let (min, max) = (in_reach.nearest(room.min), in_reach.nearest(room.max));
            sketch.rect(Rect { min, max }, color);
        };
        for x in -ROOMS_EACH_WAY..=ROOMS_EACH_WAY {
            for y in -ROOMS_EACH_WAY..=ROOMS_EACH_WAY {
                draw(x, y, sketch::faint(sketch::faint(sketch::ROOM)));
            }
        }
        draw(0, 0, sketch::ROOM);
    }
}

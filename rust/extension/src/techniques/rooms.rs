//! Confines the view to the target's room: a cell of a grid, or a `RoomRegion2D`.

use crate::camera_2d::{Backdrop, Configures, Placement, Subject, Technique, camera_2d};
use crate::level::regions;
use crate::support::convert::narrow_rect;
use crate::support::emit_later;
use crate::support::freeze::Freeze;
use crate::support::inbox::settle_later;
use crate::support::sketch::{self, Sketch};
use crate::support::warnings::Warnings;
use followcam_core::catalog::Shortlist;
use followcam_core::lens::{Distance, Lens};
use followcam_core::rect::Rect;
use followcam_core::rooms::{Grid, RoomId, RoomTracker};
use followcam_core::tick::Tick;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::prelude::*;

camera_2d! {
    /// Follows inside the target's room, and slides when the target enters another.
    ///
    /// Rooms are the cells of a grid, or the level's [RoomRegion2D]s when it has any. A room no larger
    /// than the view is held centred. In a gap between regions, the camera keeps the last room.
    RoomCamera2D: Rooms {
        /// The size of a grid room. On each axis, -1 (auto) is the view's size, and 0 means no walls.
        #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
        #[init(val = Vector2::splat(-1.0))]
        room_size: Vector2,
        /// The top-left corner of any one grid room.
        #[export]
        #[var(hint = NONE, hint_string = "suffix:px")]
        grid_origin: Vector2,
        /// How long the slide to another room takes. 0 cuts.
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "s"))]
        #[init(val = 0.55)]
        slide_time: f64,
        /// How far the target must go back into the room that it just left, so that a wiggle in a
        /// doorway is one switch. -1 (auto) is 1/32 of the view's shorter side.
        #[export(range = (-1.0, 128.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
        #[init(val = -1.0)]
        return_margin: f64,
        /// Pauses the scene tree while the current camera slides to another room, and then restores the
        /// pause state that it found.
        #[export]
        pause_during_slide: bool,
    }
    follow_rate = 0.0
    api {
        /// Emitted when the target enters another room, with that room's rectangle in the world. The
        /// room that the camera starts in does not count.
        #[signal]
        fn room_changed(room: Rect2);

        /// Emitted when the view has arrived after [signal room_changed], also by a cut. A slide that
        /// another room interrupts ends with that one's.
        #[signal]
        fn slide_finished();
    }
}

impl Configures<Rooms> for RoomCamera2D {
    fn configure_technique(&self, rooms: &mut Rooms, check: &mut Warnings) {
        rooms.size = [self.room_size.x, self.room_size.y]
            .map(|side| check.distance("room_size", side.into()));
        rooms.origin = check.vector("grid_origin", self.grid_origin);
        rooms.slide_time = check.amount("slide_time", self.slide_time);
        rooms.return_margin = check.distance("return_margin", self.return_margin);
        rooms.pause_during_slide = self.pause_during_slide;
    }
}

#[derive(Default)]
pub struct Rooms {
    size: [Distance; 2],
    origin: DVec2,
    slide_time: f64,
    return_margin: Distance,
    pause_during_slide: bool,
    tracker: RoomTracker,
    regions: Shortlist,
    /// The room that the game last heard of, once it has heard of any.
    announced: Option<Option<RoomId>>,
    owes_slide_finished: bool,
    /// The freeze starts after the signals' handlers, so that it finds and keeps a pause of theirs.
    owes_freeze: bool,
    freeze: Option<Freeze>,
}

impl Rooms {
    fn grid(&self, lens: &Lens) -> Grid {
        let ([width, height], view) = (self.size, lens.view());
        Grid {
            origin: self.origin,
            size: DVec2::new(width.unwrap_or(view.x), height.unwrap_or(view.y)),
        }
    }
}

fn tell_region(room: Option<RoomId>, signal: &str) {
    if let Some(mut region) = room.and_then(regions::node) {
        emit_later(&mut region, signal, None);
    }
}

impl Technique for Rooms {
    fn room(&mut self, subject: &Subject, lens: &Lens, tick: Tick) -> Option<Placement> {
        let (target, grid) = (subject.position, self.grid(lens));
        let margin = lens.resolve(self.return_margin, 4.0);
        let tracker = &mut self.tracker;
        if tick.is_cut {
            tracker.forget(target, lens.view().max_element());
        }
        regions::with_catalog(|catalog| {
            let world = (!catalog.is_empty()).then(|| subject.world()).flatten();
            // The current room is looked for too, as it may have been moved, resized or freed.
            let current = tracker
                .current()
                .map_or(target, |room| room.rect.nearest(target));
            let area = Rect::at(target).including(current);
            let nearby =
                world.and_then(|world| self.regions.near(catalog, world, area, lens.view() * 2.0));
            if let Some(nearby) = nearby {
                tracker.refresh(|id| nearby.clone().find(|room| room.id == id).copied());
                tracker.follow(target, nearby.copied(), margin);
            } else {
                tracker.refresh(|id| grid.room_with(id));
                tracker.follow(target, std::iter::once(grid.room_at(target)), margin);
            }
        });
        Some(Placement {
            room: tracker.current(),
            slide_time: self.slide_time,
        })
    }

    fn announce(&mut self, camera: &mut Camera2D, is_sliding: bool) {
        let room = self.tracker.current();
        let id = room.map(|room| room.id);
        let last = self.announced.replace(id);
        if last != Some(id) {
            tell_region(last.flatten(), "exited");
            tell_region(id, "entered");
            if let Some(room) = room.filter(|_| last.is_some()) {
                emit_later(
                    camera,
                    "room_changed",
                    Some(narrow_rect(room.rect).to_variant()),
                );
                self.owes_slide_finished = true;
                if is_sliding && self.pause_during_slide {
                    self.owes_freeze = true;
                    settle_later(camera);
                }
            }
        } else if std::mem::take(&mut self.owes_freeze)
            && is_sliding
            && self.freeze.is_none()
            && camera.is_current()
        {
            self.freeze = Freeze::start(camera);
        }
        if !is_sliding && std::mem::take(&mut self.owes_slide_finished) {
            self.let_go(camera);
            emit_later(camera, "slide_finished", None);
        }
    }

    fn let_go(&mut self, camera: &mut Camera2D) {
        if let Some(freeze) = self.freeze.take() {
            freeze.end(camera);
        }
    }

    fn sketch(&self, backdrop: &Backdrop, sketch: &mut Sketch) {
        const ROOMS_EACH_WAY: i32 = 2;
        if regions::sketch_all(backdrop.camera.get_canvas().to_u64(), sketch) {
            return;
        }
        let grid = self.grid(backdrop.lens);
        let in_reach = Rect::around(backdrop.target, DVec2::splat(1e5));
        let mut draw = |x: i32, y: i32, color| {
            let room = grid
                .room_at(backdrop.target + DVec2::new(x.into(), y.into()) * grid.size)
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

//! Rooms of any size and place.

use crate::convert::number_of;
use crate::read::level::Region;
use crate::read::warnings::Warnings;
use crate::runtime::filing::Filing;
use crate::runtime::globals::globals;
use crate::write::sketch;
use followcam_core::camera_2d::room_tracker::{Room, RoomId};
use followcam_core::geometry::rect::Rect;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::classes::{Camera2D, CanvasLayer};
use godot::prelude::*;

/// A rectangular room for [RoomCamera2D].
///
/// Place it in the level with its top-left corner at its position, and drag its handles to resize it.
/// It needs no physics. Once a world has a region, its room cameras use regions instead of their grid.
/// Hiding a region hides only its outline.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct RoomRegion2D {
    /// The room's width and height. A room with no area is ignored.
    #[export(range = (0.0, 4096.0, 1.0, or_greater, suffix = "px"))]
    #[var(pub, set)]
    #[init(val = Vector2::new(320.0, 180.0))]
    size: Vector2,
    /// Multiplies the camera's zoom in this room: 2 is twice as close. It eases with the slide.
    #[export(range = (0.05, 20.0, 0.001, exp))]
    #[var(set)]
    #[init(val = 1.0)]
    zoom: f64,
    /// Where rooms overlap, the highest priority wins. Among equals, the camera stays in its room, or
    /// else takes the smallest.
    #[export]
    #[var(set)]
    priority: i64,

    filing: Filing,
    warnings: Warnings,
    base: Base<Node2D>,
}

#[godot_api]
impl RoomRegion2D {
    /// Emitted when a [RoomCamera2D] takes this as its room, also at the start.
    #[signal]
    fn entered();

    /// Emitted when a [RoomCamera2D] leaves this room for another.
    #[signal]
    fn exited();

    #[func]
    pub fn set_size(&mut self, size: Vector2) {
        self.size = size;
        self.refile();
    }

    #[func]
    fn set_zoom(&mut self, zoom: f64) {
        self.zoom = zoom;
        self.refile();
    }

    #[func]
    fn set_priority(&mut self, priority: i64) {
        self.priority = priority;
        self.refile();
    }

    fn refile(&mut self) {
        let mut node = self.to_gd().upcast::<Node2D>();
        if !self.filing.is_due(&mut node) {
            return;
        }
        let region = self.region(&node);
        let has_area = self.filing.file(&globals().level.regions, &node, region);
        if !self.filing.is_on_canvas() {
            return;
        }
        if !has_area {
            let advice = "gives this room no area, so it is ignored. Make both sides, and the \
                node's scale, more than 0.";
            self.warnings.report("size", advice);
        }
        if godot::init::is_editor_hint() {
            check_placement(&node, node.get_global_transform(), &mut self.warnings);
            node.queue_redraw();
        }
        self.warnings.publish(&mut node);
    }

    fn region(&mut self, node: &Gd<Node2D>) -> Option<Region> {
        let zoom = if self.zoom > 0.0 {
            self.warnings.within("zoom", self.zoom, 0.05, 20.0)
        } else {
            self.warnings
                .report("zoom", "is not above 0, so it counts as 1. Set it above 0.");
            1.0
        };
        let local = Rect2::new(Vector2::ZERO, self.size).abs();
        let room = Room {
            id: RoomId::Region(number_of(node.instance_id())),
            rect: Rect::EVERYWHERE,
            scale: zoom.recip(),
            priority: self.priority,
        };
        local.has_area().then_some(Region { local, room })
    }

    fn draw_outline(&mut self) {
        let rect = Rect2::new(Vector2::ZERO, self.size);
        if rect.is_finite() {
            let mut node = self.base_mut();
            node.draw_rect(rect, sketch::ROOM.with_alpha(0.06));
            node.draw_rect_ex(rect, sketch::ROOM).filled(false).done();
        }
    }
}

#[godot_api]
impl INode2D for RoomRegion2D {
    fn on_notification(&mut self, what: Notification) {
        if what == Notification::DRAW && godot::init::is_editor_hint() {
            self.draw_outline();
        }
        let mut node = self.base().clone();
        if self
            .filing
            .notified(|| &globals().level.regions, &mut node, what)
        {
            self.refile();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings.listed()
    }
}

fn check_placement(region: &Node2D, transform: Transform2D, warnings: &mut Warnings) {
    let ancestors = std::iter::successors(region.get_parent(), |node| node.get_parent());
    let mut ancestors = ancestors.take_while(|node| node.is_part_of_edited_scene());
    let is_off_level = |node: Gd<Node>| {
        let not_camera = node.try_cast::<Camera2D>().err();
        not_camera.is_none_or(|node| node.try_cast::<CanvasLayer>().is_ok())
    };
    if ancestors.any(is_off_level) {
        let advice = "is under a camera or a CanvasLayer, so it does not stay put in the world. Move \
            it into the level.";
        warnings.report("RoomRegion2D", advice);
    }
    if transform.a.y.abs() > 1e-4 || transform.b.x.abs() > 1e-4 {
        let advice = "is not 0, here or on a parent, so the room is the upright box round this one. \
            Set it to 0.";
        warnings.report("rotation", advice);
    }
}

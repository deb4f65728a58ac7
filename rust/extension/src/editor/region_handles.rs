//! Lets a `RoomRegion2D` be resized by dragging in the editor.

use crate::read::node_ref::Resolved;
use crate::write::sketch;
use godot::classes::{
    Control, EditorPlugin, IEditorPlugin, InputEvent, InputEventMouseButton, InputEventMouseMotion,
};
use godot::global::MouseButton;
use godot::prelude::*;

/// Where the handles are, as shares of the size.
const HANDLES: [Vector2; 8] = [
    Vector2::new(1.0, 1.0),
    Vector2::new(1.0, 0.5),
    Vector2::new(0.5, 1.0),
    Vector2::new(1.0, 0.0),
    Vector2::new(0.0, 1.0),
    Vector2::new(0.5, 0.0),
    Vector2::new(0.0, 0.5),
    Vector2::new(0.0, 0.0),
];
const HANDLE_RADIUS: real = 6.0;
/// With Ctrl or Cmd held, sides move in steps that suit most tile sizes.
const COARSE_STEP: real = 8.0;

#[derive(Clone, Copy)]
struct Drag {
    handle: Vector2,
    transform: Transform2D,
    to_screen: Transform2D,
    size: Vector2,
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct FollowcamRegionHandles {
    region: Resolved<Node2D>,
    drag: Option<Drag>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for FollowcamRegionHandles {
    fn handles(&self, object: Gd<Object>) -> bool {
        object.is_class("RoomRegion2D")
    }

    fn edit(&mut self, object: Option<Gd<Object>>) {
        self.drag = None;
        self.region
            .point_at(object.map(|object| object.instance_id()));
        self.base().update_overlays();
    }

    fn forward_canvas_draw_over_viewport(&mut self, overlay: Option<Gd<Control>>) {
        if let (Some(mut overlay), Some(region)) = (overlay, self.shown_region()) {
            for (_, position) in handles_on_screen(&region) {
                overlay.draw_circle(position, HANDLE_RADIUS, Color::WHITE);
                overlay.draw_circle(position, HANDLE_RADIUS - 1.5, sketch::ROOM);
            }
        }
    }

    fn forward_canvas_gui_input(&mut self, event: Option<Gd<InputEvent>>) -> bool {
        let (Some(event), Some(region)) = (event, self.shown_region()) else {
            return false;
        };
        let is_handled = match_class! { event,
            button @ InputEventMouseButton => self.click(region, &button),
            motion @ InputEventMouseMotion => {
                self.drag.map(|drag| drag.resize(region, &motion)).is_some()
            },
            _ => false,
        };
        if is_handled {
            self.base().update_overlays();
        }
        is_handled
    }
}

impl FollowcamRegionHandles {
    fn shown_region(&self) -> Option<Gd<Node2D>> {
        let region = self
            .region
            .get()
            .filter(|region| region.is_visible_in_tree());
        region
            .filter(|region| to_screen(region).determinant().is_normal())
            .cloned()
    }

    fn click(&mut self, mut region: Gd<Node2D>, button: &InputEventMouseButton) -> bool {
        match (button.get_button_index(), button.is_pressed(), self.drag) {
            (MouseButton::LEFT, true, _) => {
                let is_hit =
                    |at: Vector2| at.distance_to(button.get_position()) <= HANDLE_RADIUS * 1.5;
                let hit = handles_on_screen(&region).find(|(_, position)| is_hit(*position));
                self.drag = hit.map(|(handle, _)| Drag {
                    handle,
                    transform: region.get_transform(),
                    to_screen: to_screen(&region),
                    size: size_of(&region),
                });
                return self.drag.is_some();
            }
            (MouseButton::LEFT, false, Some(drag)) => self.commit(&region, drag),
            (MouseButton::RIGHT, true, Some(drag)) => {
                region.set_position(drag.transform.origin);
                region.set("size", &drag.size.to_variant());
            }
            _ => return false,
        }
        self.drag = None;
        true
    }

    fn commit(&mut self, region: &Gd<Node2D>, drag: Drag) {
        let size = size_of(region);
        let plugin = self.base();
        let Some(mut history) = plugin.get_undo_redo().filter(|_| size != drag.size) else {
            return;
        };
        history.create_action("Resize RoomRegion2D");
        for (property, before, after) in [
            ("position", drag.transform.origin, region.get_position()),
            ("size", drag.size, size),
        ] {
            history.add_do_property(region, property, &after.to_variant());
            history.add_undo_property(region, property, &before.to_variant());
        }
        history.commit_action();
    }
}

impl Drag {
    fn resize(self, mut region: Gd<Node2D>, motion: &InputEventMouseMotion) {
        let step = if motion.is_command_or_control_pressed() {
            COARSE_STEP
        } else {
            1.0
        };
        let cursor =
            (self.to_screen.affine_inverse() * motion.get_position()).snapped(Vector2::splat(step));
        let (mut start, mut end) = (Vector2::ZERO, self.size);
        for axis in [Vector2Axis::X, Vector2Axis::Y] {
            match self.handle[axis] {
                0.0 => start[axis] = cursor[axis].min(end[axis] - step),
                1.0 => end[axis] = cursor[axis].max(step),
                _ => {}
            }
        }
        region.set_position(self.transform * start);
        region.set("size", &(end - start).to_variant());
    }
}

fn to_screen(region: &Node2D) -> Transform2D {
    region.get_viewport_transform() * region.get_global_transform()
}

fn handles_on_screen(region: &Gd<Node2D>) -> impl Iterator<Item = (Vector2, Vector2)> + use<> {
    let (transform, size) = (to_screen(region), size_of(region));
    HANDLES
        .into_iter()
        .map(move |handle| (handle, transform * (handle * size)))
}

fn size_of(region: &Node2D) -> Vector2 {
    region.get("size").try_to().unwrap_or_default()
}

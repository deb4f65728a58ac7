//! Lets a region or a zone be shaped by dragging in the editor.

use super::area_handles_3d::FollowcamZoneHandles;
use super::areas::corners;
use crate::read::node_ref::Resolved;
use crate::write::sketch;
use godot::classes::{
    Control, EditorPlugin, IEditorPlugin, InputEvent, InputEventMouseButton, InputEventMouseMotion,
};
use godot::global::MouseButton;
use godot::prelude::*;

/// Where a rectangle's handles are, as shares of its size: each corner, and the middle of the next side.
const SHARES: [(real, real); 8] = [
    (0.0, 0.0),
    (0.5, 0.0),
    (1.0, 0.0),
    (1.0, 0.5),
    (1.0, 1.0),
    (0.5, 1.0),
    (0.0, 1.0),
    (0.0, 0.5),
];
const HANDLE_RADIUS: real = 6.0;
/// With Ctrl or Cmd held, handles move in steps that suit most tile sizes.
const COARSE_STEP: real = 8.0;

/// All that a drag can change.
#[derive(Clone, PartialEq)]
struct Form {
    position: Vector2,
    size: Vector2,
    outline: PackedVector2Array,
}

struct Drag {
    before: Form,
    /// The index of a rectangle's handle, or of an outline's corner.
    index: usize,
    transform: Transform2D,
    to_screen: Transform2D,
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct FollowcamRegionHandles {
    area: Resolved<Node2D>,
    drag: Option<Drag>,
    in_3d: Option<Gd<FollowcamZoneHandles>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for FollowcamRegionHandles {
    fn enter_tree(&mut self) {
        let in_3d = FollowcamZoneHandles::create(self.base().get_undo_redo());
        self.base_mut().add_node_3d_gizmo_plugin(&in_3d);
        self.in_3d = Some(in_3d);
    }

    fn exit_tree(&mut self) {
        if let Some(in_3d) = self.in_3d.take() {
            self.base_mut().remove_node_3d_gizmo_plugin(&in_3d);
        }
    }

    fn handles(&self, object: Gd<Object>) -> bool {
        object.is_class("RoomRegion2D") || object.is_class("ShotZone2D")
    }

    fn edit(&mut self, object: Option<Gd<Object>>) {
        self.drag = None;
        self.area
            .point_at(object.map(|object| object.instance_id()));
        self.base().update_overlays();
    }

    fn forward_canvas_draw_over_viewport(&mut self, overlay: Option<Gd<Control>>) {
        let (Some(mut overlay), Some(area)) = (overlay, self.shown_area()) else {
            return;
        };
        let form = Form::of(&area);
        let color = if area.is_class("ShotZone2D") {
            sketch::ZONE
        } else {
            sketch::ROOM
        };
        for (index, handle) in form.handles().into_iter().enumerate() {
            let adds_a_corner = index % 2 == 1 && !form.outline.is_empty();
            let (at, radius) = (
                to_screen(&area) * handle,
                HANDLE_RADIUS - if adds_a_corner { 2.0 } else { 0.0 },
            );
            overlay.draw_circle(at, radius, Color::WHITE);
            overlay.draw_circle(at, radius - 1.5, color);
        }
    }

    fn forward_canvas_gui_input(&mut self, event: Option<Gd<InputEvent>>) -> bool {
        let (Some(event), Some(area)) = (event, self.shown_area()) else {
            return false;
        };
        let is_handled = match_class! { event,
            button @ InputEventMouseButton => self.click(area, &button),
            motion @ InputEventMouseMotion => {
                self.drag.as_ref().map(|drag| drag.follow(area, &motion)).is_some()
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
    fn shown_area(&self) -> Option<Gd<Node2D>> {
        let area = self.area.get().filter(|area| area.is_visible_in_tree());
        area.filter(|area| to_screen(area).determinant().is_normal())
            .cloned()
    }

    fn click(&mut self, mut area: Gd<Node2D>, button: &InputEventMouseButton) -> bool {
        let mut form = Form::of(&area);
        let is_hit = |handle: &Vector2| {
            (to_screen(&area) * *handle).distance_to(button.get_position()) <= HANDLE_RADIUS * 1.5
        };
        // Of several in reach, the bottom-right one, so that a rectangle with no size can be pulled open.
        let hit = form
            .handles()
            .iter()
            .enumerate()
            .filter(|(_, handle)| is_hit(handle))
            .map(|(index, _)| index)
            .min_by_key(|index| index.abs_diff(4));
        match (
            button.get_button_index(),
            button.is_pressed(),
            &self.drag,
            hit,
        ) {
            (MouseButton::LEFT, true, None, Some(mut index)) => {
                let before = form.clone();
                if button.is_shift_pressed() || !form.outline.is_empty() {
                    index = form.take_corner(index);
                    form.apply(&mut area);
                }
                self.drag = Some(Drag {
                    before,
                    index,
                    transform: area.get_transform(),
                    to_screen: to_screen(&area),
                });
                return true;
            }
            (MouseButton::LEFT, false, Some(drag), _) => self.commit(&area, &drag.before, &form),
            (MouseButton::RIGHT, true, Some(drag), _) => drag.before.apply(&mut area),
            (MouseButton::RIGHT, true, None, Some(index))
                if index % 2 == 0 && form.outline.len() > 3 =>
            {
                let before = form.clone();
                form.outline.remove(index / 2);
                self.commit(&area, &before, &form);
            }
            _ => return false,
        }
        self.drag = None;
        true
    }

    fn commit(&self, area: &Gd<Node2D>, before: &Form, after: &Form) {
        let Some(mut history) = self.base().get_undo_redo().filter(|_| before != after) else {
            return;
        };
        history.create_action(&format!("Reshape {}", area.get_class()));
        for ((property, before), (_, after)) in
            before.properties().into_iter().zip(after.properties())
        {
            history.add_do_property(area, property, &after);
            history.add_undo_property(area, property, &before);
        }
        history.commit_action();
    }
}

impl Form {
    fn of(area: &Node2D) -> Self {
        Self {
            position: area.get_position(),
            size: area.get("size").try_to().unwrap_or_default(),
            outline: area.get("outline").try_to().unwrap_or_default(),
        }
    }

    fn properties(&self) -> [(&'static str, Variant); 3] {
        [
            ("position", self.position.to_variant()),
            ("size", self.size.to_variant()),
            ("outline", self.outline.to_variant()),
        ]
    }

    fn apply(&self, area: &mut Node2D) {
        self.properties()
            .iter()
            .for_each(|(property, value)| area.set(*property, value));
    }

    /// Each corner, and then the middle of the side that starts there.
    fn handles(&self) -> Vec<Vector2> {
        let corners = corners(self.size, &self.outline).to_vec();
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        sides
            .flat_map(|(from, to)| [*from, (*from + *to) / 2.0])
            .collect()
    }

    /// Makes this an outline with a corner at that handle, and returns the corner's index.
    fn take_corner(&mut self, handle: usize) -> usize {
        let (at, index) = (self.handles()[handle], handle.div_ceil(2));
        self.outline = corners(self.size, &self.outline);
        if handle % 2 == 1 {
            self.outline.insert(index, at);
        }
        index
    }
}

impl Drag {
    fn follow(&self, mut area: Gd<Node2D>, motion: &InputEventMouseMotion) {
        let step = if motion.is_command_or_control_pressed() {
            COARSE_STEP
        } else {
            1.0
        };
        let cursor =
            (self.to_screen.affine_inverse() * motion.get_position()).snapped(Vector2::splat(step));
        let mut form = Form::of(&area);
        if let Some(corner) = form.outline.as_mut_slice().get_mut(self.index) {
            *corner = cursor;
        } else if let Some(&(x, y)) = SHARES.get(self.index) {
            let (mut start, mut end) = (Vector2::ZERO, self.before.size);
            for (axis, share) in [(Vector2Axis::X, x), (Vector2Axis::Y, y)] {
                match share {
                    0.0 => start[axis] = cursor[axis].min(end[axis] - step),
                    1.0 => end[axis] = cursor[axis].max(step),
                    _ => {}
                }
            }
            (form.position, form.size) = (self.transform * start, end - start);
        }
        form.apply(&mut area);
    }
}

fn to_screen(area: &Node2D) -> Transform2D {
    area.get_viewport_transform() * area.get_global_transform()
}

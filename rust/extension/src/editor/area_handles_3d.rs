//! Lets a 3D zone be picked by its edges, and sized by dragging its faces, in the editor.

use crate::read::spatial_3d::inverse;
use godot::classes::{
    Camera3D, EditorNode3DGizmo, EditorNode3DGizmoPlugin, EditorUndoRedoManager,
    IEditorNode3DGizmoPlugin, Input,
};
use godot::global::Key;
use godot::prelude::*;

/// The way out through each face, in the order of the handles' numbers.
const FACES: [Vector3; 6] = [
    Vector3::RIGHT,
    Vector3::LEFT,
    Vector3::UP,
    Vector3::DOWN,
    Vector3::BACK,
    Vector3::FORWARD,
];
const FINE_STEP: real = 0.01;
/// With Ctrl or Cmd held.
const COARSE_STEP: real = 0.5;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorNode3DGizmoPlugin)]
pub struct FollowcamZoneHandles {
    history: Option<Gd<EditorUndoRedoManager>>,
    /// The zone's size and its transform in its parent when the drag began.
    before: (Vector3, Transform3D),
    base: Base<EditorNode3DGizmoPlugin>,
}

impl FollowcamZoneHandles {
    pub fn create(history: Option<Gd<EditorUndoRedoManager>>) -> Gd<Self> {
        let mut handles = Self::new_gd();
        handles.bind_mut().history = history;
        handles.create_handle_material("handles");
        handles
    }
}

#[godot_api]
impl IEditorNode3DGizmoPlugin for FollowcamZoneHandles {
    fn get_gizmo_name(&self) -> GString {
        "ShotZone3D".into()
    }

    fn has_gizmo(&self, node: Option<Gd<Node3D>>) -> bool {
        node.is_some_and(|node| node.is_class("ShotZone3D"))
    }

    /// The zone draws its own edges, as the game sees them: without any shear.
    fn redraw(&mut self, gizmo: Option<Gd<EditorNode3DGizmo>>) {
        let Some((zone, mut gizmo)) = zone_of(&gizmo).zip(gizmo) else {
            return;
        };
        gizmo.clear();
        let reach = size_of(&zone).abs() / 2.0;
        let material = self.base_mut().get_material("handles");
        if let Some(material) = material.filter(|_| reach.is_finite()) {
            gizmo.add_collision_segments(&edges(reach));
            let handles = FACES.map(|face| face * reach).into();
            gizmo.add_handles(&handles, &material, &PackedInt32Array::new());
        }
    }

    fn get_handle_name(&self, _: Option<Gd<EditorNode3DGizmo>>, _: i32, _: bool) -> GString {
        "Size".into()
    }

    fn get_handle_value(&self, gizmo: Option<Gd<EditorNode3DGizmo>>, _: i32, _: bool) -> Variant {
        zone_of(&gizmo).map_or_else(Variant::nil, |zone| zone.get("size"))
    }

    fn begin_handle_action(&mut self, gizmo: Option<Gd<EditorNode3DGizmo>>, _: i32, _: bool) {
        if let Some(zone) = zone_of(&gizmo) {
            self.before = (size_of(&zone), zone.get_transform());
        }
    }

    /// The opposite face stays where it is.
    fn set_handle(
        &mut self,
        gizmo: Option<Gd<EditorNode3DGizmo>>,
        handle: i32,
        _: bool,
        camera: Option<Gd<Camera3D>>,
        cursor: Vector2,
    ) {
        let (Some(mut zone), Some(camera), Some(&face)) =
            (zone_of(&gizmo), camera, FACES.get(handle as usize))
        else {
            return;
        };
        let (size, transform) = (self.before.0.abs(), self.before.1);
        let Some(into_zone) = inverse(zone.get_transform()) else {
            return;
        };
        let in_world = zone.get_global_transform() * into_zone * transform;
        let (outward, ray) = (in_world.basis * face, camera.project_ray_normal(cursor));
        let across_ray = outward - ray * outward.dot(ray);
        let to_ray = camera.project_ray_origin(cursor) - in_world.origin;
        let reach = to_ray.dot(across_ray) / outward.dot(across_ray);

        let input = Input::singleton();
        let is_coarse = input.is_key_pressed(Key::CTRL) || input.is_key_pressed(Key::META);
        let step = if is_coarse { COARSE_STEP } else { FINE_STEP };
        let before = size.dot(face.abs());
        let growth = ((reach + before / 2.0) / step).round().max(1.0) * step - before;
        if reach.is_finite() {
            zone.set("size", &(size + face.abs() * growth).to_variant());
            zone.set_position(transform * (face * growth / 2.0));
        }
    }

    fn commit_handle(
        &mut self,
        gizmo: Option<Gd<EditorNode3DGizmo>>,
        _: i32,
        _: bool,
        _: Variant,
        is_cancelled: bool,
    ) {
        let (Some(mut zone), Some(history)) = (zone_of(&gizmo), &mut self.history) else {
            return;
        };
        let before = [("size", self.before.0), ("position", self.before.1.origin)];
        let before = before.map(|(property, value)| (property, value.to_variant()));
        if is_cancelled {
            return before.iter().for_each(|(name, it)| zone.set(*name, it));
        }
        history.create_action("Reshape ShotZone3D");
        for (property, value) in before {
            history.add_do_property(&zone, property, &zone.get(property));
            history.add_undo_property(&zone, property, &value);
        }
        history.commit_action();
    }
}

fn zone_of(gizmo: &Option<Gd<EditorNode3DGizmo>>) -> Option<Gd<Node3D>> {
    gizmo.as_ref()?.get_node_3d()
}

fn size_of(zone: &Node3D) -> Vector3 {
    zone.get("size").try_to().unwrap_or_default()
}

/// Each edge joins a face to one that comes later in the list, and is not its opposite.
fn edges(reach: Vector3) -> PackedVector3Array {
    let pairs = (0..6).flat_map(|a| (a / 2 * 2 + 2..6).map(move |b| (FACES[a], FACES[b])));
    let ends = pairs.flat_map(|(a, b)| [a + b + a.cross(b), a + b - a.cross(b)]);
    ends.map(|end| end * reach).collect()
}

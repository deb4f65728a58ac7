//! Shows a 3D camera and all that it carries after a move at the end of a frame.
//!
//! By then Godot has sent this frame's transforms to the renderer, and has run its interpolation.
//! <https://github.com/godotengine/godot-proposals/issues/11837>

use crate::read::spatial_3d::basis_of;
use crate::read::spatial_3d::orientation;
use godot::classes::{Camera3D, RenderingServer, VisualInstance3D};
use godot::prelude::*;

/// `drawn` is the camera's transform in the world for this frame.
pub fn redraw_late(camera: &mut Camera3D, drawn: Transform3D) {
    camera.force_update_transform();
    if camera.get_parent_node_3d().is_some() {
        // Godot has taken a parent that it interpolates where its last tick left it.
        look_from(camera, drawn);
    }
    redraw_children(camera, drawn);
}

/// Moves the renderer's camera, and leaves the node where it is.
pub fn look_from(camera: &Camera3D, place: Transform3D) {
    let offset = Vector3::new(camera.get_h_offset(), camera.get_v_offset(), 0.0);
    if let Some(basis) = orientation(place.basis).map(basis_of) {
        let eye = Transform3D::new(basis, place.origin).translated_local(offset);
        RenderingServer::singleton().camera_set_transform(camera.get_camera_rid(), eye);
    }
}

fn redraw_children(parent: &Node, drawn: Transform3D) {
    let children = (0..parent.get_child_count()).filter_map(|index| parent.get_child(index));
    for mut child in children.filter_map(|it| it.try_cast::<Node3D>().ok()) {
        if child.is_set_as_top_level() || !child.is_inside_tree() {
            continue;
        }
        let drawn = drawn * child.get_transform();
        child.force_update_transform();
        // With interpolation on, that does not reach the renderer. Particles place themselves.
        if let Ok(visual) = child.clone().try_cast::<VisualInstance3D>()
            && drawn.is_finite()
            && !visual.is_class("CPUParticles3D")
        {
            RenderingServer::singleton().instance_set_transform(visual.get_instance(), drawn);
        }
        redraw_children(&child, drawn);
    }
}

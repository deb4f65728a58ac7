//! Gizmo lines in a 3D world, drawn over the level.

use crate::convert::narrow_3d;
use crate::read::classes::FOR_GIZMOS;
use followcam_core::camera_3d::shot::Shot3D;
use glam::{DQuat, DVec3, dvec2};
use godot::classes::base_material_3d::{Flags, ShadingMode, Transparency};
use godot::classes::mesh::PrimitiveType;
use godot::classes::{ImmediateMesh, RenderingServer, StandardMaterial3D};
use godot::prelude::*;

/// The editor's viewports see this layer, and the panel's viewfinder does not.
const EDITORS_GIZMOS: u32 = 1 << 26;

#[derive(Default, PartialEq)]
pub struct Sketch3D {
    lines: Vec<(Color, [DVec3; 2])>,
}

impl Sketch3D {
    pub fn line(&mut self, from: DVec3, to: DVec3, color: Color) {
        self.lines.push((color, [from, to]));
    }

    pub fn cross(&mut self, centre: DVec3, reach: f64, color: Color) {
        for arm in DVec3::AXES.map(|axis| axis * reach) {
            self.line(centre - arm, centre + arm, color);
        }
    }

    /// `reach` is half its size.
    pub fn cuboid(&mut self, centre: DVec3, rotation: DQuat, reach: DVec3, color: Color) {
        let [x, y, z] = DVec3::AXES.map(|axis| rotation * (axis * reach));
        for (along, a, b) in [(x, y, z), (y, z, x), (z, x, y)] {
            for middle in [a + b, a - b, b - a, -a - b].map(|offset| centre + offset) {
                self.line(middle - along, middle + along, color);
            }
        }
    }

    /// Round the Y axis of `rotation`.
    pub fn ring(&mut self, centre: DVec3, rotation: DQuat, radius: f64, color: Color) {
        const SIDES: u8 = 48;
        let point = |side: u8| {
            let turn =
                DQuat::from_rotation_y(f64::from(side) * std::f64::consts::TAU / f64::from(SIDES));
            centre + rotation * turn * DVec3::Z * radius
        };
        (0..SIDES).for_each(|side| self.line(point(side), point(side + 1), color));
    }

    pub fn sphere(&mut self, centre: DVec3, radius: f64, color: Color) {
        for axis in DVec3::AXES {
            self.ring(
                centre,
                DQuat::from_rotation_arc(DVec3::Y, axis),
                radius,
                color,
            );
        }
    }

    /// What the shot takes in, up to `depth`.
    pub fn frustum(&mut self, shot: &Shot3D, depth: f64, color: Color) {
        let corners = [
            dvec2(1.0, 1.0),
            dvec2(-1.0, 1.0),
            dvec2(-1.0, -1.0),
            dvec2(1.0, -1.0),
        ];
        let at = |index: usize, depth: f64| {
            let corner = shot.lens.reach(depth) * corners[index % 4];
            shot.position + shot.orientation * corner.extend(-depth)
        };
        for index in 0..4 {
            self.line(at(index, 0.0), at(index, depth), color);
            self.line(at(index, depth), at(index + 1, depth), color);
        }
    }
}

/// Known only to the renderer, so that it is never saved, picked or listed among a node's children.
#[derive(Default)]
pub struct Overlay3D {
    drawing: Option<(Rid, Gd<ImmediateMesh>, Gd<StandardMaterial3D>)>,
    shown: Sketch3D,
}

impl Overlay3D {
    /// Redraws only on a change, so that an idle editor stays idle.
    pub fn show(&mut self, node: &Node3D, sketch: Sketch3D) {
        let is_seen = node.is_visible_in_tree() && !sketch.lines.is_empty() && FOR_GIZMOS.are_met();
        let Some(world) = node.get_world_3d().filter(|_| is_seen) else {
            return self.clear();
        };
        if sketch == self.shown {
            return;
        }
        let (_, mesh, material) = self.drawing.get_or_insert_with(|| {
            let mesh = ImmediateMesh::new_gd();
            let instance =
                RenderingServer::singleton().instance_create2(mesh.get_rid(), world.get_scenario());
            if godot::init::is_editor_hint() {
                RenderingServer::singleton().instance_set_layer_mask(instance, EDITORS_GIZMOS);
            }
            (instance, mesh, material())
        });
        mesh.clear_surfaces();
        mesh.surface_begin_ex(PrimitiveType::LINES)
            .material(&*material)
            .done();
        for (color, ends) in &sketch.lines {
            mesh.surface_set_color(*color);
            ends.iter()
                .for_each(|end| mesh.surface_add_vertex(narrow_3d(*end)));
        }
        mesh.surface_end();
        self.shown = sketch;
    }

    pub fn is_shown(&self) -> bool {
        self.drawing.is_some()
    }

    /// Call when the node leaves the tree.
    pub fn clear(&mut self) {
        if let Some((instance, ..)) = self.drawing.take() {
            RenderingServer::singleton().free_rid(instance);
            self.shown = Sketch3D::default();
        }
    }
}

fn material() -> Gd<StandardMaterial3D> {
    let mut material = StandardMaterial3D::new_gd();
    material.set_shading_mode(ShadingMode::UNSHADED);
    material.set_transparency(Transparency::ALPHA);
    for flag in [
        Flags::DISABLE_DEPTH_TEST,
        Flags::ALBEDO_FROM_VERTEX_COLOR,
        Flags::SRGB_VERTEX_COLOR,
        Flags::DISABLE_FOG,
    ] {
        material.set_flag(flag, true);
    }
    material
}

//! A 3D camera's gizmos, in the editor and for `debug_draw`.

use super::picture::Dimension3D;
use super::reader::Reader;
use crate::runtime::views::panes_3d::has_view;
use crate::write::sketch::{self, faint};
use crate::write::sketch_3d::Sketch3D;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::snapshot::Driver;
use glam::DVec3;
use godot::classes::Camera3D;

const CROSS_REACH: f64 = 0.2;

/// What is round the target: the points that the camera goes by, and what limits it.
pub fn sketch(Reader { scene, parts, .. }: &Reader, camera: &Camera) -> Sketch3D {
    let (mut sketch, pose) = (Sketch3D::default(), camera.pipeline().pose());
    if scene.driver.is_rail() {
        return sketch;
    }
    if let Some(look) = scene.look_target {
        sketch.line(pose.pivot, look.position, faint(sketch::FRAMING));
        sketch.ring(
            look.position,
            pose.upright,
            look.radius.max(CROSS_REACH),
            sketch::FRAMING,
        );
    }
    let target = match scene.driver {
        Driver::Player(pivot) => pivot,
        _ => scene.target.position,
    };
    sketch.cross(target, CROSS_REACH, sketch::MARGIN);
    sketch.cross(pose.pivot, CROSS_REACH, sketch::GOAL);
    if let Some(((middle, reach), arm)) = parts.body.dead_zone().zip(scene.arm) {
        let frame = arm.level_frame(pose.upright);
        sketch.cuboid(target + middle, frame, reach, sketch::ROOM);
    }
    if let Some(bounds) = scene.bounds {
        sketch.cuboid(bounds.centre, bounds.rotation, bounds.reach, sketch::BOUNDS);
    }
    for (centre, radius) in parts.techniques.iter().flat_map(|(_, it)| it.rings(target)) {
        if centre == target {
            sketch.ring(centre, pose.upright, radius, sketch::LEAN);
        } else {
            sketch.ring(centre, pose.upright, radius, sketch::FRAMING);
            sketch.line(target, centre, faint(sketch::FRAMING));
        }
    }
    sketch
}

/// Adds the camera itself, for a view from somewhere else.
pub fn add_camera(sketch: &mut Sketch3D, reader: &Reader, camera: &Camera, shot: &Shot3D) {
    let (pose, colour) = (camera.pipeline().pose(), faint(sketch::ROOM));
    let depth = shot.depth.filter(|_| reader.takes_rotation());
    sketch.frustum(shot, depth.unwrap_or(0.6), sketch::ROOM);
    sketch.line(pose.pivot, shot.position, colour);
    if pose.goes_round && reader.scene.track.is_none() {
        let arm = shot.position - pose.pivot;
        let rise = arm.project_onto_normalized(pose.upright * DVec3::Y);
        sketch.ring(pose.pivot + rise, pose.upright, arm.distance(rise), colour);
    }
}

fn debug_sketch(dimension: &Dimension3D) -> Option<Sketch3D> {
    Some(sketch(&dimension.reader, dimension.camera.as_ref()?))
}

impl Dimension3D {
    /// Shows the guides and the caption of `debug_draw`, or takes them away.
    pub(super) fn draw_debug(&mut self, node: &mut Camera3D) {
        if self.reader.debug_draw || self.caption.is_shown() {
            let camera = self
                .camera
                .as_ref()
                .filter(|_| self.reader.debug_draw && has_view(node) && node.is_visible_in_tree());
            self.caption.show(
                self.viewport
                    .as_deref()
                    .zip(camera.map(|it| it.account(&self.reader.scene).text())),
            );
        }
        match self.reader.debug_draw.then(|| debug_sketch(self)).flatten() {
            Some(sketch) => self.overlay.show(node, sketch),
            None => self.overlay.clear(),
        }
    }
}

//! A 3D camera's gizmos, in the editor and for `debug_draw`.

use super::flow::Flow;
use super::reader::Reader;
use crate::write::sketch::{self, faint};
use crate::write::sketch_3d::Sketch3D;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::mounts::Mount;
use followcam_core::camera_3d::shot::Shot3D;
use glam::DVec3;

const CROSS_REACH: f64 = 0.2;

/// What is round the target: the points that the camera goes by, and what limits it.
pub fn sketch(reader: &Reader, camera: &Camera) -> Sketch3D {
    let (mut sketch, scene, pose) = (Sketch3D::default(), &reader.scene, camera.pipeline().pose());
    if scene.dolly.is_some() {
        return sketch;
    }
    let target = scene.target.position;
    sketch.cross(target, CROSS_REACH, sketch::MARGIN);
    sketch.cross(pose.pivot, CROSS_REACH, sketch::GOAL);
    if let Mount::Tracking(tracking) = scene.mount
        && tracking.dead_zone != DVec3::ZERO
    {
        let (centre, frame) = (
            camera.pipeline().anchor_point(),
            tracking.frame(pose.upright),
        );
        sketch.cuboid(centre, frame, tracking.dead_zone / 2.0, sketch::ROOM);
    }
    if let Some(bounds) = scene.bounds {
        sketch.cuboid(bounds.centre, bounds.rotation, bounds.reach, sketch::BOUNDS);
    }
    for lead in reader
        .techniques
        .leads
        .iter()
        .filter(|lead| !lead.is_retired)
    {
        sketch.ring(target, pose.upright, lead.settings.distance, sketch::LEAN);
    }
    for member in &reader.techniques.group.members {
        sketch.ring(
            member.position,
            pose.upright,
            member.settings.padding,
            sketch::FRAMING,
        );
        sketch.line(target, member.position, faint(sketch::FRAMING));
    }
    sketch
}

/// Adds the camera itself, for a view from somewhere else.
pub fn add_camera(sketch: &mut Sketch3D, reader: &Reader, camera: &Camera, shot: &Shot3D) {
    let pose = camera.pipeline().pose();
    let depth = match reader.scene.mount {
        Mount::Tracking(_) => shot.depth.unwrap_or(1.0),
        _ => 0.6,
    };
    sketch.frustum(shot, depth, sketch::ROOM);
    sketch.line(pose.pivot, shot.position, faint(sketch::ROOM));
    let goes_round = match reader.scene.mount {
        Mount::Chase(chase) => chase.swings(),
        mount => matches!(mount, Mount::Orbit(_)),
    };
    if goes_round && reader.techniques.track.is_none() {
        let arm = shot.position - pose.pivot;
        let rise = arm.project_onto_normalized(pose.upright * DVec3::Y);
        sketch.ring(
            pose.pivot + rise,
            pose.upright,
            arm.distance(rise),
            faint(sketch::ROOM),
        );
    }
}

pub fn debug_sketch(flow: &Flow) -> Option<Sketch3D> {
    Some(sketch(&flow.reader, flow.camera.as_ref()?))
}

//! Previews a 3D camera in the editor. It only ever reads the scene, so saving changes nothing.

use super::camera_2d::pixels_in_game;
use super::viewfinder;
use crate::convert::narrow_3d;
use crate::convert::number_of;
use crate::read::spatial_3d::position;
use crate::read::spatial_3d::{basis_of, orientation};
use crate::runtime::director::plain_cameras::PlainCameras;
use crate::runtime::event::{Event, Notification, Update};
use crate::runtime::rig_3d::gizmo::{add_camera, sketch};
use crate::runtime::rig_3d::picture::Dimension3D;
use crate::runtime::rig_3d::plain_cameras::PlainCameras3D;
use crate::write::late_3d::look_from;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::snapshot::Driver;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::{Step, Tick};
use glam::DVec3;
use godot::classes::Camera3D;
use godot::prelude::*;

pub fn handle(dimension: &mut Dimension3D, camera: &mut Gd<Camera3D>, event: Event) {
    match event {
        // Polling notices every change, whichever node it is made on.
        Event::Update(Update::Phase(Phase::Frame)) => preview(dimension, camera),
        Event::Notification(Notification::ChildrenChanged) => {
            dimension.reader.leans.forget_children()
        }
        Event::Notification(Notification::LeftTree) => dimension.overlay.clear(),
        _ => {}
    }
}

/// Draws the gizmos round the view that the camera would start with.
fn preview(dimension: &mut Dimension3D, node: &mut Camera3D) {
    let reader = &mut dimension.reader;
    reader.target.target.recheck();
    let status = reader
        .target
        .target
        .look(&dimension.link.camera, &mut reader.warnings);
    let is_found = status.is_found()
        && reader
            .target
            .locate(None, Default::default(), false)
            .is_some();
    let has_rail = reader.rail.read(&mut reader.warnings).is_some();
    if reader.target.target.node().is_none()
        && !has_rail
        && reader.browser.is_none()
        && !PlainCameras3D::is_a_zones_camera(number_of(dimension.link.id()))
    {
        let advice = "is empty. Assign the node that the camera should follow.";
        reader.warnings.report("target", advice);
    }
    let (rotation, pixels) = (
        orientation(node.get_global_basis()).unwrap_or_default(),
        viewfinder::pixels_for(dimension.link.id()).unwrap_or_else(|| pixels_in_game(node)),
    );
    reader.stand_at(position(node));
    let is_browsed = reader.browser.is_some() && !is_found && !has_rail;
    let ahead = reader.scene.arm.unwrap_or_default().rotation * DVec3::NEG_Z;
    reader.scene.driver = match position(node).filter(|_| is_browsed) {
        Some(at) => Driver::Player(at + ahead * at.y / (-ahead.y).max(0.3)),
        None if has_rail && !is_found => Driver::Rail(rotation),
        None => Driver::Target,
    };
    reader.rail.is_progress_set = true;
    reader.read(node, Tick::CUT);
    if let Some(controls) = &reader.controls {
        controls.borrow_mut().steering.arrive(None);
    }

    reader.read_aim(|| rotation);
    reader
        .controls
        .iter()
        .for_each(|it| _ = it.borrow_mut().poll(Some(node), 0.0, &mut reader.warnings));
    reader.scene.lens = dimension.writer.lens.base(node, pixels.x / pixels.y);
    reader.warnings.publish(node);
    if !(is_found || has_rail || is_browsed) {
        look_from(
            node,
            Transform3D::new(basis_of(rotation), node.get_global_position()),
        );
        return dimension.overlay.clear();
    }

    let mut at_rest = Camera::starting_as(rotation);
    reader.step(&mut at_rest, node, Step::CUT);
    let (mut sketch, shot) = (sketch(reader, &at_rest), at_rest.shot(&reader.scene, 1.0));
    add_camera(&mut sketch, reader, &at_rest, &shot);
    dimension.overlay.show(node, sketch);
    viewfinder::show(dimension.link.id(), || {
        let (lens, why) = (shot.lens, at_rest.account(&reader.scene).text());
        let transform = Transform3D::new(basis_of(shot.orientation), narrow_3d(shot.eye()));
        vdict! { "transform" => transform, "projection" => i32::from(lens.is_orthogonal()), "fov" => lens.fov, "size" => lens.size, "pivot" => narrow_3d(at_rest.pipeline().pose().pivot), "why" => why }
    });
    look_from(
        node,
        Transform3D::new(basis_of(shot.orientation), narrow_3d(shot.position)),
    );
}

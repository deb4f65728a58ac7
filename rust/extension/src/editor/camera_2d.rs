//! Previews a 2D camera in the editor. It only ever reads the scene, so saving changes nothing.

use super::viewfinder;
use crate::convert::narrow;
use crate::convert::number_of;
use crate::convert::{usable, wide};
use crate::read::camera_2d::lens_of;
use crate::runtime::director::plain_cameras::PlainCameras;
use crate::runtime::event::{Event, Notification, Update};
use crate::runtime::globals::globals;
use crate::runtime::rig_2d::gizmo::sketch;
use crate::runtime::rig_2d::picture::Dimension2D;
use crate::runtime::rig_2d::plain_cameras::PlainCameras2D;
use crate::runtime::rig_2d::reader::Reader;
use crate::runtime::rig_2d::technique::Lead;
use crate::write::camera_2d::canvas_of;
use followcam_core::camera_2d::camera::Camera;
use followcam_core::camera_2d::easing::NoEasing;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::camera_2d::snapshot::Presence;
use followcam_core::geometry::window::WHOLE;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DVec2;
use godot::classes::{Camera2D, ProjectSettings, SubViewport};
use godot::prelude::*;

/// The lens that auto distances of a node in the level are shown for.
pub fn edited_lens(node: &Node) -> Lens {
    let is_open = |id| Gd::<Node>::try_from_instance_id(id).is_ok_and(|node| node.is_inside_tree());
    let of_camera = globals()
        .edited_lens
        .get()
        .filter(|(camera, _)| is_open(*camera));
    of_camera.map_or_else(
        || Lens {
            pixels: pixels_in_game(node),
            zoom: DVec2::ONE,
            offset: DVec2::ZERO,
            anchored_top_left: false,
            window: WHOLE,
        },
        |(_, lens)| lens,
    )
}

pub fn handle(dimension: &mut Dimension2D, camera: &mut Gd<Camera2D>, event: Event) {
    match event {
        // Polling notices every change, whichever node it is made on.
        Event::Update(Update::Phase(Phase::Frame)) => preview(dimension, camera),
        Event::Notification(Notification::ChildrenChanged) => {
            dimension.techniques.forget_children()
        }
        Event::Notification(Notification::LeftTree) => dimension.overlay.clear(),
        _ => {}
    }
}

/// Draws the gizmos round the view that the camera would start with.
fn preview(dimension: &mut Dimension2D, camera: &mut Gd<Camera2D>) {
    let pixels = viewfinder::pixels_for(camera.instance_id())
        .filter(|_| own_viewport(camera).is_none())
        .unwrap_or_else(|| pixels_in_game(camera));
    let lens = lens_of(camera, pixels, dimension.writer.loans.bases(camera));
    globals()
        .edited_lens
        .set(Some((camera.instance_id(), lens)));
    let reader = &mut dimension.reader;
    reader.viewport.use_own(camera);
    reader.target.target.recheck();
    let status = reader
        .target
        .target
        .look(&dimension.link.camera, &mut reader.warnings);
    if !status.is_found() || reader.target.locate(None, Default::default()).is_none() {
        reader.target.stand_in(
            Presence::Absent,
            usable(camera.get_global_position()).unwrap_or_default(),
        );
    }
    let lead = dimension.techniques.lead(camera, &reader.target.target);
    if let Some(Lead::Group(middle, ..)) = lead {
        reader.target.stand_in(Presence::Group, middle);
    }
    let needs_target = lead.is_none()
        && reader.rail.wanted.is_none()
        && !PlainCameras2D::is_a_zones_camera(number_of(camera.instance_id()));
    if needs_target && reader.target.target.node().is_none() {
        reader.warnings.report(
            "target",
            "is empty. Assign the node that the camera should follow.",
        );
    }
    reader.placed_at = usable(camera.get_global_position());
    reader.target.restart();
    let properties = reader.properties(camera, lens);
    check_likely_mistakes(reader, camera);
    let snapshot = reader.snapshot(camera, properties);
    reader.fill(&mut dimension.techniques, camera, &snapshot);

    let mut at_rest = Camera::default();
    at_rest.step(
        &snapshot,
        &mut dimension.techniques,
        &mut NoEasing,
        Step::CUT,
    );
    let mut view = at_rest.pipeline().result().pose;
    view.centre += lens.offset;
    viewfinder::show(camera.instance_id(), || {
        let shot = Shot2D::plain(view.centre, lens.zoom / view.scale, view.angle);
        vdict! { "canvas" => canvas_of(shot, pixels), "pixels" => narrow(pixels), "why" => at_rest.pipeline().account.text() }
    });
    let sketch = sketch(dimension, camera, &snapshot, view, snapshot.target.position);
    if let Some(viewport) = dimension.reader.viewport.get() {
        dimension.overlay.show(camera, viewport, sketch);
    }
    dimension.reader.warnings.publish(camera);
}

/// Settings that are valid, but probably not what was meant.
fn check_likely_mistakes(reader: &mut Reader, camera: &Camera2D) {
    let project_snaps =
        project_setting("rendering/2d/snap/snap_2d_transforms_to_pixel").booleanize();
    let snaps = own_viewport(camera).map_or(project_snaps, |viewport| {
        viewport.is_snap_2d_transforms_to_pixel_enabled()
    });
    if reader.settings.pixel_snap == Some(true) && !snaps {
        let advice = "is On, but sprites are drawn between pixels, so the target may shake. Turn on \
                the project setting `rendering/2d/snap/snap_2d_transforms_to_pixel`, or choose Auto.";
        reader.warnings.report("pixel_snap", advice);
    }
}

/// A SubViewport of the edited scene, as opposed to the editor's own.
fn own_viewport(node: &Node) -> Option<Gd<SubViewport>> {
    let viewport = node.get_viewport()?.try_cast::<SubViewport>().ok()?;
    viewport.is_part_of_edited_scene().then_some(viewport)
}

pub fn pixels_in_game(node: &Node) -> DVec2 {
    let number = |name| project_setting(name).try_to_relaxed::<f64>().unwrap_or(1.0);
    let pixels = match own_viewport(node) {
        Some(viewport) => wide(viewport.get_visible_rect().size),
        None => {
            let size = [
                "display/window/size/viewport_width",
                "display/window/size/viewport_height",
            ];
            DVec2::from(size.map(number)) / number("display/window/stretch/scale")
        }
    };
    pixels.max(DVec2::ONE)
}

fn project_setting(name: &str) -> Variant {
    ProjectSettings::singleton().get_setting_with_override(name)
}

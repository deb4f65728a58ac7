//! What a director needs of 2D viewports, and of a plain Camera2D.

use crate::convert::{narrow, number_of};
use crate::read::class_of::class_of;
use crate::read::node_ref::Resolved;
use crate::read::plain_camera_2d::IdleCamera;
use crate::read::viewport::{pixels, shot_of};
use crate::runtime::director::plain_cameras::{BlendWalls, IdleShot, PlainCameras};
use crate::runtime::globals::globals;
use crate::write::built_in_easing::skip_smoothing;
use crate::write::camera_2d::canvas_of;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::camera_2d::transit::Level;
use followcam_core::director::shake::Jolt;
use followcam_core::director::shot::CameraId;
use followcam_core::director::tremor;
use followcam_core::geometry::patch::Patch;
use glam::{DVec2, DVec3};
use godot::classes::camera_2d::AnchorMode;
use godot::classes::{Camera2D, Viewport};
use godot::prelude::*;

#[derive(Default)]
pub struct PlainCameras2D {
    /// The plain camera's own canvas transform, and the one that was shown in its place.
    replaced: Option<(Transform2D, Transform2D)>,
    asked: Resolved<Camera2D>,
}

impl PlainCameras2D {
    /// The engine writes the transform only when it evaluates the camera, which is not on every frame.
    fn own_canvas(&self, viewport: &Viewport) -> Transform2D {
        let canvas = viewport.get_canvas_transform();
        let untouched = self.replaced.filter(|(_, shown)| *shown == canvas);
        untouched.map_or(canvas, |(own, _)| own)
    }
}

impl PlainCameras for PlainCameras2D {
    type Shot = Shot2D;
    type Walls = Outlines;

    fn current_camera(viewport: &Viewport) -> Option<InstanceId> {
        Some(viewport.get_camera_2d()?.instance_id_unchecked())
    }

    fn is_current(&mut self, camera: InstanceId) -> bool {
        self.asked.point_at(Some(camera));
        self.asked
            .get()
            .map(class_of)
            .is_some_and(Camera2D::is_current)
    }

    fn is_on(camera: &Gd<Node>, viewport: &Gd<Viewport>) -> bool {
        camera.is_inside_tree() && camera.is_in_group(&camera_group(viewport))
    }

    fn is_enabled(camera: &Gd<Node>) -> bool {
        let camera = camera.clone().try_cast::<Camera2D>();
        camera.is_ok_and(|camera| camera.is_enabled())
    }

    fn engines_pick(viewport: &Viewport) -> Option<InstanceId> {
        let group = viewport
            .get_tree_or_null()?
            .get_nodes_in_group(&camera_group(viewport));
        let first = group.iter_shared().find(Self::is_enabled);
        first.map(|camera| camera.instance_id())
    }

    fn is_a_zones_camera(camera: CameraId) -> bool {
        let zones = globals().level.zones.catalog();
        (zones.items()).any(|registered| registered.item.zone.camera == Some(camera))
    }

    fn make_current(plain_camera: Gd<Node>) {
        if let Ok(mut camera) = plain_camera.try_cast::<Camera2D>() {
            camera.set_enabled(true);
            camera.make_current();
            skip_smoothing(&mut camera);
            camera.reset_physics_interpolation();
            camera.force_update_scroll();
        }
    }

    fn world(viewport: &Viewport) -> Option<u64> {
        Some(number_of(viewport.find_world_2d()?.instance_id()))
    }

    fn watch(camera: Gd<Node>, drawn: Option<Shot2D>) -> IdleShot<Shot2D> {
        let mut idle = camera
            .try_cast()
            .ok()
            .map(|camera| IdleCamera::new(camera, drawn));
        Box::new(move |viewport| idle.as_mut()?.shot(pixels(viewport)))
    }

    fn own_shot(&mut self, viewport: &Viewport) -> Option<Shot2D> {
        shot_of(self.own_canvas(viewport), pixels(viewport))
    }

    fn shake_distance(viewport: &Viewport, shot: Shot2D) -> f64 {
        Shot2D::shake_distance(pixels(viewport) / shot.zoom.abs())
    }

    fn tremor_radius(viewport: &Viewport, shot: Shot2D) -> f64 {
        tremor::auto_radius(pixels(viewport) / shot.zoom.abs())
    }

    fn extent(shot: Shot2D) -> (DVec3, f64) {
        (shot.centre.extend(0.0), 0.0)
    }

    fn show(&mut self, viewport: &mut Viewport, shot: Shot2D, jolt: Jolt) {
        let canvas = canvas_of(shot.jolted(jolt), pixels(viewport));
        self.replaced = Some((self.own_canvas(viewport), canvas));
        put_up(viewport, canvas);
    }

    fn give_back(&mut self, viewport: &mut Viewport) {
        if let Some((own, shown)) = self.replaced.take()
            && viewport.get_canvas_transform() == shown
        {
            put_up(viewport, own);
        }
    }
}

#[derive(Default)]
pub struct Outlines;

impl BlendWalls for Outlines {
    type Shot = Shot2D;
    /// A room and bounds, where they are no rectangles.
    type Own = [Option<Patch>; 2];

    fn join([room, bounds]: Self::Own, second: &Self::Own) -> Self::Own {
        [
            room.or_else(|| second[0].clone()),
            bounds.or_else(|| second[1].clone()),
        ]
    }

    fn with<R>(
        &mut self,
        viewport: &Gd<Viewport>,
        walls: &Self::Own,
        work: impl FnOnce(&mut Level) -> R,
    ) -> R {
        let upscaling = globals().upscaling(viewport.instance_id_unchecked());
        work(&mut Level {
            walls: walls.each_ref().map(Option::as_ref),
            pixels: (pixels(viewport) - 2.0 * upscaling.unwrap_or_default().border).max(DVec2::ONE),
        })
    }
}

/// The group that the engine puts a viewport's cameras and parallax layers in.
pub fn camera_group(viewport: &Viewport) -> StringName {
    StringName::from(&format!(
        "__cameras_{}",
        viewport.get_viewport_rid().to_u64()
    ))
}

/// Tells the parallax layers as Camera2D does, so that the game's own camera stays untouched.
pub fn put_up(viewport: &mut Viewport, canvas: Transform2D) {
    viewport.set_canvas_transform(canvas);
    let half = narrow(pixels(viewport) / 2.0);
    let is_centred = |camera: Gd<Camera2D>| camera.get_anchor_mode() == AnchorMode::DRAG_CENTER;
    let anchor = if viewport.get_camera_2d().is_some_and(is_centred) {
        half
    } else {
        Vector2::ZERO
    };
    if let Some(mut tree) = viewport
        .get_tree_or_null()
        .filter(|_| canvas.determinant().is_normal())
    {
        let corner = canvas.affine_inverse() * half - half;
        tree.call_group(
            &camera_group(viewport),
            "_camera_moved",
            vslice![canvas, anchor, corner],
        );
    }
}

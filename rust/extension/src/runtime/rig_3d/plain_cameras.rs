//! What a director needs of 3D viewports, and of a plain Camera3D.

use crate::convert::number_of;
use crate::read::class_of::class_of;
use crate::read::node_ref::Resolved;
use crate::read::spatial_3d::aspect_of;
use crate::read::walls_3d::{Settings, WallReader};
use crate::runtime::director::plain_cameras::{BlendWalls, IdleShot, PlainCameras};
use crate::runtime::globals::globals;
use crate::runtime::views::panes_3d::has_view;
use crate::runtime::views::panes_3d::pane_where;
use crate::write::plain_camera_3d::PlainCamera;
use crate::write::saved_values_3d;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::snapshot::Figure;
use followcam_core::director::shake::Jolt;
use followcam_core::director::shot::{CameraId, Shot};
use followcam_core::director::tremor;
use glam::DVec3;
use godot::classes::{Camera3D, Viewport};
use godot::prelude::*;

#[derive(Default)]
pub struct PlainCameras3D {
    /// The plain camera that was last seen to be current.
    camera: Resolved<Camera3D>,
    plain: PlainCamera,
    asked: Resolved<Camera3D>,
}

impl PlainCameras3D {
    fn find_camera(&mut self, viewport: &Viewport) -> Option<Gd<Camera3D>> {
        let camera = viewport.get_camera_3d()?;
        if self.camera.id() != Some(camera.instance_id()) {
            self.release();
            self.camera.point_at(Some(camera.instance_id()));
            saved_values_3d::restore(&mut camera.clone());
        }
        Some(camera)
    }

    fn release(&mut self) {
        let mut plain = std::mem::take(&mut self.plain);
        if let Some(mut camera) = self.camera.get().filter(|_| plain.is_borrowed()).cloned() {
            plain.give_back(&mut camera);
            saved_values_3d::discard(&mut camera);
        }
    }
}

impl PlainCameras for PlainCameras3D {
    type Shot = Shot3D;
    type Walls = WallReader;

    fn current_camera(viewport: &Viewport) -> Option<InstanceId> {
        let pane =
            pane_where(|pane| pane.viewport.get_viewport_rid() == viewport.get_viewport_rid());
        pane.map(|it| it.camera)
            .or_else(|| Some(viewport.get_camera_3d()?.instance_id_unchecked()))
    }

    fn is_current(&mut self, camera: InstanceId) -> bool {
        self.asked.point_at(Some(camera));
        self.asked.get().map(class_of).is_some_and(has_view)
    }

    fn is_on(camera: &Gd<Node>, viewport: &Gd<Viewport>) -> bool {
        camera.is_inside_tree() && camera.get_viewport().as_ref() == Some(viewport)
    }

    fn is_a_zones_camera(camera: CameraId) -> bool {
        let zones = globals().level.zones_3d.borrow();
        (zones.items()).any(|zone| zone.node.camera().map(number_of) == Some(camera))
    }

    fn make_current(plain_camera: Gd<Node>) {
        if let Ok(mut camera) = plain_camera.try_cast::<Camera3D>() {
            camera.make_current();
        }
    }

    fn world(viewport: &Viewport) -> Option<u64> {
        Some(number_of(viewport.find_world_3d()?.instance_id()))
    }

    fn watch(camera: Gd<Node>, _drawn: Option<Shot3D>) -> IdleShot<Shot3D> {
        let camera = camera.try_cast::<Camera3D>().ok();
        Box::new(move |viewport| {
            let camera = camera
                .as_ref()
                .filter(|camera| camera.is_instance_valid())?;
            PlainCamera::default().own_shot(camera, aspect_of(viewport))
        })
    }

    fn own_shot(&mut self, viewport: &Viewport) -> Option<Shot3D> {
        let camera = self.find_camera(viewport)?;
        self.plain.own_shot(&camera, aspect_of(viewport))
    }

    fn shake_distance(_viewport: &Viewport, shot: Shot3D) -> f64 {
        shot.shake_distance()
    }

    fn tremor_radius(_viewport: &Viewport, shot: Shot3D) -> f64 {
        let view = shot.lens.reach(shot.depth.unwrap_or(0.0)) * 2.0;
        tremor::auto_radius(view).max(tremor::LEAST_AUTO_RADIUS_3D)
    }

    fn extent(shot: Shot3D) -> (DVec3, f64) {
        (shot.position, shot.depth.unwrap_or(0.0))
    }

    fn show(&mut self, viewport: &mut Viewport, shot: Shot3D, jolt: Jolt) {
        if let Some((own, mut camera)) = self.own_shot(viewport).zip(self.find_camera(viewport)) {
            self.plain
                .show(&mut camera, &own, &shot.jolted(jolt).with_real_lens());
            if let Some(own_values) = self.plain.own_values(&camera) {
                saved_values_3d::write(&mut camera, own_values);
            }
        }
    }

    fn give_back(&mut self, _viewport: &mut Viewport) {
        self.release();
    }
}

/// How a camera that avoids walls finds them.
#[derive(Clone, Copy)]
pub struct OwnWalls {
    pub settings: Settings,
    pub target: InstanceId,
    pub figure: Figure,
}

impl BlendWalls for WallReader {
    type Shot = Shot3D;
    type Own = Option<OwnWalls>;

    fn join(first: Self::Own, second: &Self::Own) -> Self::Own {
        first.or(*second)
    }

    fn with<R>(
        &mut self,
        _viewport: &Gd<Viewport>,
        own: &Self::Own,
        work: impl FnOnce(&mut <Shot3D as Shot>::Level<'_>) -> R,
    ) -> R {
        self.settings = own.map(|own| own.settings);
        let target = own.and_then(|own| Gd::<Node3D>::try_from_instance_id(own.target).ok());
        let both = own.zip(target.as_ref().filter(|target| target.is_inside_tree()));
        let mut walls = both.and_then(|(own, target)| self.walls(target, target, own.figure));
        work(&mut walls.as_mut().map(|walls| walls as _))
    }
}

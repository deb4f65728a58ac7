//! Gathers a 2D camera's snapshot.

use super::technique_list::TechniqueList;
use crate::read::bounds::BoundsReader;
use crate::read::camera_2d::CameraReader;
use crate::read::scene::Scene;
use crate::read::target_2d::TargetReader;
use crate::read::viewport::{Upscaling, ViewportRef, view_rect};
use crate::read::warnings::Warnings;
use crate::runtime::globals::globals;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::snapshot::{self, Bounds, Properties, Snapshot};
use followcam_core::timing::tick::Tick;
use godot::classes::Camera2D;
use godot::prelude::*;

/// The properties that every 2D camera has, checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub follow: snapshot::Settings,
    pub ground_lock: bool,
    pub bounds: Option<InstanceId>,
    pub bounds_margin: f64,
    pub pixel_snap: Option<bool>,
    pub auto_clock: bool,
    pub debug_draw: bool,
}

#[derive(Default)]
pub struct Reader {
    pub settings: Settings,
    pub warnings: Warnings,
    pub target: TargetReader,
    pub viewport: ViewportRef,
    pub node: CameraReader,
    bounds: BoundsReader,
}

impl Reader {
    pub fn properties(&mut self, camera: &Camera2D, lens: Lens) -> Properties {
        self.node
            .read(camera, lens, self.target.position, &mut self.warnings)
    }

    pub fn upscaling(&self) -> Option<Upscaling> {
        globals().upscaling(self.viewport.get()?.instance_id_unchecked())
    }

    pub fn view_rect(&self) -> Rect2 {
        let border = self.upscaling().unwrap_or_default().border;
        self.viewport
            .get()
            .map(|viewport| view_rect(viewport, border))
            .unwrap_or_default()
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        let Settings {
            bounds,
            bounds_margin,
            ..
        } = self.settings;
        self.bounds
            .read(bounds, bounds_margin, globals().frame(), &mut self.warnings)
    }

    pub fn snapshot(&mut self, properties: Properties) -> Snapshot {
        Snapshot {
            settings: self.settings.follow,
            properties,
            target: self
                .target
                .read(self.settings.ground_lock, &mut self.warnings),
            bounds: self.bounds(),
            motion_scale: globals().motion_scale(),
        }
    }

    /// Has each technique read its own part of the scene.
    pub fn fill(
        &mut self,
        techniques: &mut TechniqueList,
        camera: &Camera2D,
        snapshot: &Snapshot,
        tick: Tick,
    ) {
        let mut warnings = std::mem::take(&mut self.warnings);
        if let Some(scene) = self.scene(camera, snapshot, tick) {
            techniques.read(camera, &scene, &mut warnings);
        }
        self.warnings = warnings;
    }

    pub fn scene<'a>(
        &'a self,
        camera: &'a Camera2D,
        snapshot: &'a Snapshot,
        tick: Tick,
    ) -> Option<Scene<'a>> {
        Some(Scene {
            level: &globals().level,
            viewport: self.viewport.get()?,
            border: self.upscaling().unwrap_or_default().border,
            lens: &snapshot.properties.lens,
            target: &snapshot.target,
            target_id: self.target.target.wanted,
            followed: self
                .target
                .target
                .present()
                .map_or::<&godot::classes::CanvasItem, _>(camera, |node| node),
            tick,
            markers_are_taken: false.into(),
        })
    }
}

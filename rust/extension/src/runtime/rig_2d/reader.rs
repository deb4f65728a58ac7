//! Gathers a 2D camera's snapshot.

use super::technique_list::TechniqueList;
use crate::convert::usable;
use crate::read::bounds::BoundsReader;
use crate::read::camera_2d::CameraReader;
use crate::read::class_of::class_of;
use crate::read::rail::RailReader;
use crate::read::scene::Scene;
use crate::read::target_2d::TargetReader;
use crate::read::viewport::{Upscaling, ViewportRef, view_rect};
use crate::read::warnings::Warnings;
use crate::read::zones::ZoneReader;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::globals::globals;
use crate::runtime::views::placement::SafeArea;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::snapshot::{self, Bounds, Properties, Snapshot};
use followcam_core::camera_2d::snapshot::{Heading, Target};
use followcam_core::camera_2d::stages::zones::Zone;
use followcam_core::geometry::rail_ride::Track;
use glam::DVec2;
use godot::classes::{Camera2D, Path2D, Viewport};
use godot::prelude::*;
use std::cell::Cell;

/// The properties that every 2D camera has, checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub follow: snapshot::Settings,
    pub ground_lock: bool,
    pub rotate_with_target: bool,
    pub bounds: Option<InstanceId>,
    pub bounds_margin: f64,
    pub pixel_snap: Option<bool>,
    pub debug_draw: bool,
}

#[derive(Default)]
pub struct Reader {
    pub settings: Settings,
    pub warnings: Warnings,
    pub target: TargetReader,
    pub viewport: ViewportRef,
    pub node: CameraReader,
    pub rail: RailReader<Path2D>,
    /// Where the game has put the node since the last step.
    pub placed_at: Option<DVec2>,
    /// The zones of the last snapshot, whose memory the next one takes over.
    pub zones: Vec<Zone>,
    needs_drop: Cell<bool>,
    zone_reader: ZoneReader,
    pub bounds: BoundsReader,
    pub inherited_bounds: Option<BoundsRef>,
    pub use_zones: bool,
    pub safe_area: SafeArea,
}

impl Reader {
    pub fn properties(&mut self, camera: &Camera2D, lens: Lens) -> Properties {
        self.node.read(
            camera,
            Lens {
                window: self.safe_area.window.rect(),
                ..lens
            },
            self.target.position,
            self.settings.follow.follow_rate > 0.0,
            &mut self.warnings,
        )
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

    pub fn bounds_ref(&self) -> Option<BoundsRef> {
        let own = self.settings.bounds.zip(Some(self.settings.bounds_margin));
        own.or(self
            .inherited_bounds
            .filter(|_| self.target.target.present().is_some()))
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        let (node, margin) = self.bounds_ref().unzip();
        let (margin, frame) = (margin.unwrap_or(0.0), globals().frame());
        let bounds = self.bounds.read(node, margin, frame, &mut self.warnings)?;
        if self.settings.bounds.is_none() && !bounds.hold(self.target.position) {
            self.inherited_bounds = None;
            return None;
        }
        Some(bounds)
    }

    pub fn rail(&mut self) -> Option<Track> {
        self.rail.read(&mut self.warnings)
    }

    pub fn snapshot(&mut self, camera: &Camera2D, properties: Properties) -> Snapshot {
        let mut zones = std::mem::take(&mut self.zones);
        let world = || self.target.followed(camera).get_canvas().to_u64();
        self.zone_reader.read(
            &globals().level,
            world,
            self.target.position,
            properties.lens.view(),
            &mut zones,
        );
        zones.retain(|_| self.use_zones);
        let looks_below = self.settings.ground_lock || self.needs_drop.take();
        let looks_below = looks_below.then(|| properties.lens.view().y);
        let target = self
            .target
            .read(self.settings.ground_lock, looks_below, &mut self.warnings);
        Snapshot {
            settings: self.settings.follow,
            properties,
            target,
            heading: self.heading(camera, &target),
            bounds: self.bounds(),
            zones,
            rail: self.rail(),
            placed_at: self.placed_at.take(),
            motion_scale: globals().motion_scale(),
        }
    }

    /// The node's own rotation is added, for a car whose art does not face up.
    fn heading(&mut self, camera: &Camera2D, target: &Target) -> Option<Heading> {
        if !self.settings.rotate_with_target {
            return None;
        }
        let node = (self.target.target.present()).filter(|it| it.is_inside_tree())?;
        let own_down = usable(node.get_global_transform().b)
            .and_then(DVec2::try_normalize)
            .filter(|down| down.distance(DVec2::Y) > 1e-6);
        let down = own_down
            .or(target.footing.map(|it| it.down))
            .unwrap_or(DVec2::Y);
        let added = if camera.is_ignoring_rotation() {
            0.0
        } else {
            self.warnings
                .number("rotation", camera.get_rotation().into())
        };
        Some(Heading {
            angle: DVec2::Y.angle_to(down) + added,
            speed: self.warnings.amount(
                "rotation_smoothing_speed",
                camera.get_rotation_smoothing_speed().into(),
            ),
        })
    }

    pub fn snaps_to_pixels(&self) -> bool {
        let holds_target = self.upscaling().map(|upscaling| upscaling.holds_target);
        holds_target
            .or(self.settings.pixel_snap)
            .unwrap_or_else(|| {
                self.viewport.get().is_some_and(|it| {
                    class_of::<Viewport>(it).is_snap_2d_transforms_to_pixel_enabled()
                })
            })
    }

    /// Has each technique read its own part of the scene.
    pub fn fill(&mut self, techniques: &mut TechniqueList, camera: &Camera2D, snapshot: &Snapshot) {
        let mut warnings = std::mem::take(&mut self.warnings);
        if let Some(scene) = self.scene(camera, snapshot) {
            techniques.read(camera, &scene, &mut warnings);
        }
        self.warnings = warnings;
    }

    pub fn scene<'a>(&'a self, camera: &'a Camera2D, snapshot: &'a Snapshot) -> Option<Scene<'a>> {
        Some(Scene {
            level: &globals().level,
            camera,
            viewport: self.viewport.get()?,
            border: self.upscaling().unwrap_or_default().border,
            lens: &snapshot.properties.lens,
            target: &snapshot.target,
            target_reader: &self.target,
            needs_drop: &self.needs_drop,
            pixel_snap: self.settings.pixel_snap,
            markers_are_taken: false.into(),
            rooms_are_taken: false.into(),
        })
    }
}

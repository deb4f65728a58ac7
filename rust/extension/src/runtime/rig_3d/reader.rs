//! Makes a 3D camera's snapshots, from its node's settings and the scene, and steps it with them.

use super::leans::Leans;
use super::occluders::Occluders;
use crate::convert::number_of;
use crate::read::bounds_3d::BoundsReader;
use crate::read::controls_3d::Controls;
use crate::read::look_target::LookTargetReader;
use crate::read::rail::RailReader;
use crate::read::target_3d::TargetReader;
use crate::read::walls_3d::WallReader;
use crate::read::warnings::Warnings;
use crate::read::zones_3d::ZoneReader;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::globals::globals;
use crate::runtime::rig_3d::browsing::Browser;
use crate::runtime::views::placement::SafeArea;
use followcam_core::camera_3d::bodies::browse::Browse;
use followcam_core::camera_3d::bodies::stand::Stand;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::parts::Parts;
use followcam_core::camera_3d::pose::Arm;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::snapshot::Snapshot;
use followcam_core::timing::tick::{Step, Tick};
use glam::{DQuat, DVec3};
use godot::classes::Path3D;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct Reader {
    /// The node copies its settings straight into these two, and the rest is read before each step.
    pub scene: Snapshot,
    pub parts: Parts,
    pub warnings: Warnings,
    pub target: TargetReader,
    pub bounds: BoundsReader,
    /// Its own `bounds`, if it is a camera that can have any.
    pub own_bounds: Option<Option<BoundsRef>>,
    pub inherited_bounds: Option<BoundsRef>,
    pub use_zones: bool,
    pub rail: RailReader<Path3D>,
    pub zones: ZoneReader,
    pub leans: Leans,
    pub walls: WallReader,
    pub look_target: LookTargetReader,
    /// It has a `look_target` and no target, so it stays where it is.
    pub stands: bool,
    pub safe_area: SafeArea,
    /// For a camera that the player turns.
    pub controls: Option<Rc<RefCell<Controls>>>,
    pub browser: Option<Browser>,
    pub turns_target: bool,
    pub ground_lock: bool,
    pub collision_mask: u32,
    /// A recentring or the move basis needs to know whether the target travels by itself.
    pub watches_travel: bool,
    pub debug_draw: bool,
    /// The arm that walls were last looked for with.
    aimed: Option<Arm>,
}

impl Reader {
    /// Returns whether the camera has its own parts. One that only watches does not.
    pub fn look_at(&mut self, mut look_target: Option<InstanceId>) -> bool {
        let wanted = &mut self.target.target.wanted;
        if look_target.take_if(|id| Some(*id) == *wanted).is_some() {
            let advice = "is the camera's own target, so it is ignored. Clear one of the two.";
            self.warnings.report("look_target", advice);
        }
        self.look_target.node.point_at(look_target);
        self.stands = wanted.is_none() && look_target.is_some();
        if self.stands {
            *wanted = look_target;
            self.parts.body::<Stand>();
            (
                self.parts.aim,
                self.scene.arm,
                self.controls,
                self.own_bounds,
            ) = (None, None, None, None);
            (self.walls.settings, self.turns_target) = (None, false);
        }
        !self.stands
    }

    /// Says where the camera is, in case it `stands`.
    pub fn stand_at(&mut self, position: Option<DVec3>) {
        if self.stands {
            self.parts.body::<Stand>().position = position;
        }
    }

    /// Reads the level for a step.
    pub fn read(&mut self, camera: &Node3D, tick: Tick) {
        let (node, margin) = self.bounds_ref().unzip();
        (self.bounds.wanted, self.bounds.margin) = (node, margin.unwrap_or(0.0));
        let (scene, warnings) = (&mut self.scene, &mut self.warnings);
        scene.track = self.rail.read(warnings);
        self.rail.is_progress_set = false;
        if scene.driver.is_player() {
            return scene.zones.clear();
        }
        if scene.driver.is_rail() {
            // As without a rail, a lost target has not left its zones.
            return scene.zones.retain(|_| self.target.target.wanted.is_some());
        }
        self.leans.read(camera, &mut self.parts);
        if !self.parts.techniques.is_empty() || self.watches_travel {
            self.target.read_platform();
        }
        self.target.read_figure(tick.is_cut);
        self.target.read_floor(self.ground_lock, warnings);
        let fades = self
            .parts
            .techniques_of::<Occluders>()
            .filter(|it| it.is_on);
        self.walls.faded_groups.clear();
        self.walls
            .faded_groups
            .extend(fades.map(|it| it.group.clone()));
        scene.target = self.target.seen;
        scene.bounds = self
            .bounds
            .read(scene.target.position, tick.is_cut, warnings);
        let target = scene.target.position;
        if self.own_bounds == Some(None) && scene.bounds.take_if(|it| !it.hold(target)).is_some() {
            self.inherited_bounds = None;
        }
        scene.motion_scale = globals().motion_scale();
        let zones = globals().level.zones_3d.borrow();
        (self.zones).read(&zones, camera, scene.target.position, &mut scene.zones);
        scene.zones.retain(|_| self.use_zones);
        scene.look_target = self.look_target.read(tick.is_cut);
        if self.stands {
            // Its shapes may be to one side of its origin.
            let middle = scene.look_target.take().map(|it| it.position);
            self.parts.body::<Stand>().point = middle.unwrap_or(target);
        } else if self.browser.is_some() {
            self.parts.body::<Browse>().bounds = scene.bounds.take();
        }
    }

    pub fn bounds_ref(&self) -> Option<BoundsRef> {
        self.own_bounds?.or(self.inherited_bounds)
    }

    /// Adds what a blend needs to know, and core does not.
    pub fn name_subject(&self, shot: &mut Shot3D) {
        if let Some(subject) = &mut shot.subject {
            subject.id = self.target.target.wanted.map_or(0, number_of);
            let turn = self
                .controls
                .as_ref()
                .map(|it| it.borrow().steering.players_turn);
            subject.players_turn = turn.unwrap_or_default().map(f64::to_radians);
        }
    }

    /// Reads which way the player or the game has turned the camera, which can change on any frame.
    pub fn read_aim(&mut self, own_rotation: impl FnOnce() -> DQuat) {
        if let Some(controls) = &self.controls {
            self.scene.arm = Some(controls.borrow().steering.arm());
        } else if let Some(arm) = &mut self.scene.arm {
            arm.rotation = own_rotation();
        }
    }

    /// The same, and returns whether that has changed since walls were looked for.
    pub fn is_turned(&mut self, own_rotation: impl FnOnce() -> DQuat) -> bool {
        self.read_aim(own_rotation);
        self.aimed != self.scene.arm
    }

    /// Whether the camera keeps the rotation that the game gives its node.
    pub fn takes_rotation(&self) -> bool {
        self.scene.arm.is_some() && self.controls.is_none()
    }

    /// Whether the view depends on which way the target faces.
    pub fn heeds_turns(&self) -> bool {
        self.parts.body.heeds_turns()
    }

    /// Whether the target has moved so far that the next step should be a cut.
    pub fn is_teleport(&self, camera: &Camera) -> bool {
        camera.is_teleport(&self.scene, &self.parts)
    }

    /// Returns whether the picture has jumped.
    pub fn step(&mut self, camera: &mut Camera, node: &Node3D, step: Step) -> bool {
        let mut walls = self.walls.of_target(node, &self.target);
        let walls = walls.as_mut().map(|walls| walls as _);
        let has_jumped = camera.step(&self.scene, &mut self.parts, walls, step);
        if self.scene.track.is_some() && !godot::init::is_editor_hint() {
            self.rail.progress = camera.pipeline().ride().progress();
        }
        self.aimed = self.scene.arm;
        has_jumped
    }

    /// Returns whether the camera had to move.
    pub fn look_for_walls(&mut self, camera: &mut Camera, node: &Node3D, fraction: f64) -> bool {
        self.aimed = self.scene.arm;
        let mut walls = self.walls.of_target(node, &self.target);
        camera.look_for_walls(&self.scene, walls.as_mut().map(|it| it as _), fraction)
    }

    pub fn meet_walls_afresh(&mut self, camera: &mut Camera, node: &Node3D) {
        self.aimed = self.scene.arm;
        let mut walls = self.walls.of_target(node, &self.target);
        camera.meet_walls_afresh(&self.scene, walls.as_mut().map(|it| it as _));
    }
}

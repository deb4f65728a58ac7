//! Makes a 3D camera's snapshots, from its node's settings and the scene, and steps it with them.

use super::leans::Leans;
use super::occluders::Occluders;
use crate::convert::number_of;
use crate::read::bounds_3d::BoundsReader;
use crate::read::controls_3d::Controls;
use crate::read::node_ref::Resolved;
use crate::read::rail::RailReader;
use crate::read::spatial_3d::position;
use crate::read::target_3d::TargetReader;
use crate::read::walls_3d::WallReader;
use crate::read::warnings::Warnings;
use crate::read::zones_3d::ZoneReader;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::globals::globals;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::parts::Parts;
use followcam_core::camera_3d::pose::Arm;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::snapshot::{LookTarget, Snapshot};
use followcam_core::timing::tick::{Step, Tick};
use glam::DQuat;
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
    pub look_target: Resolved<Node3D>,
    /// For a camera that the player turns.
    pub controls: Option<Rc<RefCell<Controls>>>,
    pub ground_lock: bool,
    /// A recentring or the move basis needs to know whether the target travels by itself.
    pub watches_travel: bool,
    pub debug_draw: bool,
    /// The arm that walls were last looked for with.
    aimed: Option<Arm>,
}

impl Reader {
    /// Reads the level for a step.
    pub fn read(&mut self, camera: &Node3D, tick: Tick) {
        let (node, margin) = self.bounds_ref().unzip();
        (self.bounds.wanted, self.bounds.margin) = (node, margin.unwrap_or(0.0));
        let (scene, warnings) = (&mut self.scene, &mut self.warnings);
        scene.track = self.rail.read(warnings);
        self.rail.is_progress_set = false;
        if scene.dolly.is_some() {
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
        scene.look_target = self.look_target.get().and_then(|node| {
            let id = number_of(node.instance_id_unchecked());
            position(node).map(|position| LookTarget { id, position })
        });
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
        if self.scene.track.is_some() {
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

    /// Moves an orbit on by one frame of the stick, the zoom and any recentring. `listener` is the
    /// camera's node, if the player has a say in it.
    pub fn steer(&mut self, camera: Option<&Camera>, listener: Option<&Node>, tick: Tick) {
        let Some(controls) = &self.controls else {
            return;
        };
        let mut controls = controls.borrow_mut();
        let camera = camera.filter(|_| self.target.target.present().is_some());
        let rotation = self.target.seen.rotation;
        let behind =
            camera.and_then(|it| it.facing().behind(rotation, it.pipeline().pose().upright));
        self.watches_travel |= controls.steering.settings.recenter_delay.is_some();
        if tick.is_cut {
            return controls.steering.arrive(behind);
        }
        let stick = controls.tilt(listener, &mut self.warnings);
        let is_moving = camera.is_some_and(|it| it.facing().is_moving);
        controls.steering.step(stick, behind, is_moving, tick);
    }

    /// A stick that was tilted while the camera heard nothing sends no event until it moves again.
    pub fn look_for_sticks(&self) {
        self.controls
            .iter()
            .for_each(|it| it.borrow_mut().sticks.ask_all());
    }

    pub fn needs_steering(&self) -> bool {
        (self.controls.as_ref()).is_some_and(|controls| !controls.borrow().is_idle())
    }
}

//! Makes a 3D camera's snapshots, from its node's settings and the scene.

use super::leans::Leans;
use crate::convert::number_of;
use crate::read::bounds_3d::BoundsReader;
use crate::read::controls_3d::Controls;
use crate::read::input::Name;
use crate::read::node_ref::Resolved;
use crate::read::rail::RailReader;
use crate::read::spatial_3d::position;
use crate::read::target_3d::TargetReader;
use crate::read::walls_3d::{self, WallProbe, Walls};
use crate::read::warnings::Warnings;
use crate::read::zones_3d::ZoneReader;
use crate::runtime::globals::globals;
use followcam_core::camera_3d::mounts::Mount;
use followcam_core::camera_3d::mounts::chase::Lock;
use followcam_core::camera_3d::mounts::heading::Heading;
use followcam_core::camera_3d::orientation::yaw_of;
use followcam_core::camera_3d::snapshot::{Snapshot, Techniques};
use followcam_core::timing::tick::Tick;
use glam::DQuat;
use godot::classes::Path3D;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Reader {
    /// The node copies its settings straight in, and the rest is read before each step.
    pub scene: Snapshot,
    pub techniques: Techniques,
    pub warnings: Warnings,
    pub target: TargetReader,
    pub bounds: BoundsReader,
    pub rail: RailReader<Path3D>,
    pub zones: ZoneReader,
    pub leans: Leans,
    pub walls: WallReader,
    pub look_target: Resolved<Node3D>,
    pub look_back_action: Name,
    /// Only an orbiting camera has them.
    pub controls: Option<Rc<RefCell<Controls>>>,
    pub debug_draw: bool,
}

#[derive(Default)]
pub struct WallReader {
    pub settings: Option<walls_3d::Settings>,
    probe: Option<WallProbe>,
}

impl WallReader {
    pub fn walls<'a>(&'a mut self, camera: &Node3D, target: &'a TargetReader) -> Option<Walls<'a>> {
        let (settings, target) = (self.settings?, target.target.present()?);
        self.probe
            .get_or_insert_default()
            .walls(camera, target, settings)
    }

    pub fn answers_only_in_ticks(&self) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.only_in_ticks)
    }
}

impl Reader {
    pub fn new(mount: Mount) -> Self {
        Self {
            scene: Snapshot::new(mount),
            techniques: Techniques::default(),
            warnings: Warnings::default(),
            target: TargetReader::default(),
            bounds: BoundsReader::default(),
            rail: RailReader::default(),
            zones: ZoneReader::default(),
            leans: Leans::default(),
            walls: WallReader::default(),
            look_target: Resolved::default(),
            look_back_action: Name::default(),
            controls: None,
            debug_draw: false,
        }
    }

    /// Takes the node's settings, and keeps the way that the camera was last turned.
    pub fn set_mount(&mut self, mount: Mount) {
        let rotation = match std::mem::replace(&mut self.scene.mount, mount) {
            Mount::Tracking(tracking) => tracking.rotation,
            _ => DQuat::IDENTITY,
        };
        self.read_aim(|| rotation);
    }

    /// Whether the view depends on which way the target faces.
    pub fn heeds_turns(&self) -> bool {
        let turns = |heading| matches!(heading, Heading::Target | Heading::Yaw);
        matches!(self.scene.mount, Mount::Chase(chase) if turns(chase.heading))
    }

    /// Reads the level for a step.
    pub fn read(&mut self, camera: &Node3D, tick: Tick) {
        let Self {
            scene,
            techniques,
            warnings,
            ..
        } = self;
        techniques.track = self.rail.read(warnings);
        self.rail.is_progress_set = false;
        if scene.dolly.is_some() {
            // As without a rail, a lost target has not left its zones.
            return techniques
                .zones
                .retain(|_| self.target.target.wanted.is_some());
        }
        self.leans.read(camera, techniques);
        if !techniques.leads.is_empty() {
            self.target.read_platform();
        }
        scene.target = self.target.seen;
        scene.bounds = self.bounds.read(tick.is_cut, warnings);
        scene.motion_scale = globals().motion_scale();
        let zones = globals().level.zones_3d.borrow();
        self.zones
            .read(&zones, camera, scene.target.position, &mut techniques.zones);
        if let Mount::Chase(chase) = &mut scene.mount {
            chase.looks_back |= self.look_back_action.strength("look_back_action", warnings) > 0.5;
            let other = self
                .look_target
                .get()
                .filter(|_| self.look_target.id() != self.target.target.wanted);
            chase.lock = other.and_then(|node| {
                Some(Lock {
                    id: number_of(node.instance_id_unchecked()),
                    position: position(node)?,
                })
            });
        }
        if let Some(controls) = self.controls.as_ref().filter(|_| tick.is_cut) {
            let steering = &mut controls.borrow_mut().steering;
            steering.shoulder = steering.settings.shoulder;
        }
    }

    /// Reads which way the player or the game has turned the camera, which can change on any frame.
    pub fn read_aim(&mut self, own_rotation: impl FnOnce() -> DQuat) {
        match (&mut self.scene.mount, &self.controls) {
            (Mount::Tracking(tracking), _) => tracking.rotation = own_rotation(),
            (Mount::Orbit(orbit), Some(controls)) => {
                let steering = &controls.borrow().steering;
                orbit.yaw = steering.orbit.yaw.to_radians();
                orbit.pitch = steering.pitch().to_radians();
                (orbit.distance, orbit.shoulder) = (steering.orbit.distance, steering.shoulder);
            }
            _ => {}
        }
    }

    /// Moves an orbit on by one frame of the stick, the zoom and any recentring.
    pub fn steer(&mut self, is_current: bool, upright: DQuat, tick: Tick) {
        if let Some(controls) = &self.controls {
            let mut controls = controls.borrow_mut();
            let stick = controls.tilt(is_current, &mut self.warnings);
            let is_there = self.target.target.present().is_some();
            let behind = yaw_of(self.target.seen.rotation.z_axis, upright).filter(|_| is_there);
            controls.steering.step(stick, behind, tick);
        }
    }

    pub fn needs_steering(&self) -> bool {
        self.controls
            .as_ref()
            .is_some_and(|controls| !controls.borrow().is_idle())
    }
}

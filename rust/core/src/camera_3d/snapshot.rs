//! All that a step knows of the scene, as plain data.

use super::bounds::Bounds;
use super::easing::Smoothing;
use super::group::Group;
use super::lens::Lens;
use super::look_ahead::LookAhead;
use super::mounts::Mount;
use super::zones::Zone;
use crate::geometry::rail_ride::Track;
use glam::{DMat3, DQuat, DVec3};

#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub settings: Settings,
    pub mount: Mount,
    /// The game's own.
    pub lens: Lens,
    pub target: Target,
    /// Set while there is a rail and no target: the rotation that the game has given the camera.
    pub dolly: Option<DQuat>,
    pub bounds: Option<Bounds>,
    /// From 0 to 1: how much of a lean to show a player who gets motion sick.
    pub motion_scale: f64,
}

/// The settings that every 3D camera has.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub smoothing: Smoothing,
    pub ease_axes: DVec3,
    pub max_lag: Option<f64>,
    /// A unit vector.
    pub up: DVec3,
    pub teleport_distance: Option<f64>,
    /// How far the camera stays from walls, if it avoids them.
    pub wall_radius: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Target {
    pub position: DVec3,
    pub rotation: DMat3,
    /// Its own velocity while a platform carries it.
    pub velocity_on_platform: Option<DVec3>,
}

/// The parts of a snapshot that have no fixed size, and the state that goes with them.
#[derive(Clone, Debug, Default)]
pub struct Techniques {
    pub leads: Vec<LookAhead>,
    pub group: Group,
    pub track: Option<Track>,
    /// Those that the target is in.
    pub zones: Vec<Zone>,
}

/// How the target moved in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Travel {
    pub velocity: DVec3,
    pub seconds: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            smoothing: Smoothing::default(),
            ease_axes: DVec3::ONE,
            max_lag: None,
            up: DVec3::Y,
            teleport_distance: None,
            wall_radius: None,
        }
    }
}

impl Snapshot {
    /// A target at the origin of an empty level.
    pub fn new(mount: Mount) -> Self {
        Self {
            settings: Settings::default(),
            mount,
            lens: Lens::default(),
            target: Target::default(),
            dolly: None,
            bounds: None,
            motion_scale: 1.0,
        }
    }
}

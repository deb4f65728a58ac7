//! All that a step knows of the scene, as plain data.

use super::bounds::Bounds;
use super::easing::Smoothing;
use super::lens::Lens;
use super::motion::Motion;
use super::pose::{Arm, LookTarget};
use super::view::View;
use super::zones::Zone;
use crate::geometry::rail_ride::Track;
use crate::timing::tick::Tick;
use glam::{DMat3, DQuat, DVec3};

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub settings: Settings,
    /// `None` for a camera that only steps can move.
    pub arm: Option<Arm>,
    /// The game's own.
    pub lens: Lens,
    pub target: Target,
    pub look_target: Option<LookTarget>,
    pub track: Option<Track>,
    pub driver: Driver,
    pub bounds: Option<Bounds>,
    /// Those that the target is in.
    pub zones: Vec<Zone>,
    /// From 0 to 1: how much of a lean to show a player who gets motion sick.
    pub motion_scale: f64,
}

/// What moves the view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Driver {
    #[default]
    Target,
    /// A rail with no target. This is the rotation that the game has given the camera.
    Rail(DQuat),
    /// The player's hand, which has put the pivot here.
    Player(DVec3),
}

/// The settings that every 3D camera has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub smoothing: Smoothing,
    /// `None` eases alike on every axis.
    pub ease_axes: Option<DVec3>,
    pub max_lag: Option<f64>,
    /// A unit vector. `None` is the world's Y.
    pub up: Option<DVec3>,
    /// `None` is auto, and 0 is never.
    pub teleport_distance: Option<f64>,
    pub keep_on_screen: bool,
    /// How far the camera stays from walls, if it avoids them.
    pub wall_radius: Option<f64>,
    pub wall_steering: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Target {
    pub position: DVec3,
    pub rotation: DMat3,
    /// Its own velocity while a platform carries it.
    pub velocity_on_platform: Option<DVec3>,
    pub figure: Figure,
    /// `None` without a ground lock.
    pub is_on_floor: Option<bool>,
}

/// What a target's class and collision shapes say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    pub kind: Kind,
    /// How far above its origin its shapes begin and end.
    pub heights: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Other,
    Ball,
    Vehicle {
        faces_z: bool,
    },
}

/// All that a part may read. It holds no other part's result, so their order cannot matter.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub scene: &'a Snapshot,
    pub motion: Motion,
    /// The view that the last step left.
    pub view: &'a View,
    /// The frame whose Y is up.
    pub upright: DQuat,
    pub tick: Tick,
}

impl Snapshot {
    /// Whether the view goes where the target is.
    pub fn follows(&self) -> bool {
        self.driver == Driver::Target
    }
}

impl Driver {
    pub fn rails_rotation(self) -> Option<DQuat> {
        match self {
            Self::Rail(rotation) => Some(rotation),
            _ => None,
        }
    }

    pub fn is_rail(self) -> bool {
        matches!(self, Self::Rail(_))
    }

    pub fn is_player(self) -> bool {
        matches!(self, Self::Player(_))
    }
}

impl Target {
    /// The middle of its shapes.
    pub fn middle(&self, up: DVec3) -> DVec3 {
        let [feet, head] = self.figure.heights.unwrap_or_default();
        self.position + up * feet.midpoint(head)
    }
}

impl Figure {
    /// One that has no shapes is taken for a person.
    pub fn height(&self) -> f64 {
        self.heights.map_or(2.0, |[feet, head]| head - feet)
    }

    /// How far above its origin its shoulders are.
    pub fn shoulders(&self) -> Option<f64> {
        self.heights.map(|[feet, head]| feet + (head - feet) * 0.75)
    }
}

impl Context<'_> {
    pub fn up(&self) -> DVec3 {
        self.upright * DVec3::Y
    }

    /// The target's feet and head.
    pub fn target_ends(&self) -> [DVec3; 2] {
        let Target {
            position, figure, ..
        } = self.scene.target;
        (figure.heights.unwrap_or_default()).map(|height| position + self.up() * height)
    }
}

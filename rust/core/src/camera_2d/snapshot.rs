//! All that a step knows of the scene, as plain data.

use super::flight::Footing;
use super::lens::{Distance, Lens, Pose};
use super::stages::zones::Zone;
use crate::geometry::angle::lerp_angle;
use crate::geometry::patch::Patch;
use crate::geometry::rail_ride::Track;
use crate::geometry::rect::Rect;
use crate::timing::tick::Tick;
use glam::{BVec2, DVec2};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub settings: Settings,
    pub properties: Properties,
    pub target: Target,
    pub bounds: Option<Bounds>,
    /// The zones that the target is in.
    pub zones: Vec<Zone>,
    pub rail: Option<Track>,
    /// Set while the view turns with the target.
    pub heading: Option<Heading>,
    /// Where the game has put the camera's node since the last step.
    pub placed_at: Option<DVec2>,
    /// From 0 to 1: how much of a lean to show a player who gets motion sick.
    pub motion_scale: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub angle: f64,
    /// That of Camera2D's rotation smoothing.
    pub speed: f64,
}

/// The settings that every 2D camera has.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub follow_offset: DVec2,
    pub follow_rate: f64,
    /// The game has chosen `follow_rate`, so that wins over Godot's smoothing.
    pub overrides_smoothing: bool,
    pub ease_axes: DVec2,
    pub fall_ease: f64,
    /// `None` eases the leans that nothing else does.
    pub lean_rate: Option<f64>,
    pub screen_margin: f64,
    pub keep_on_screen: bool,
    /// Someone will read the account of each step.
    pub is_explained: bool,
    /// The direction in which the view never goes back, or zero.
    pub one_way: DVec2,
    pub teleport_distance: Distance,
}

/// What the game has set on Camera2D itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Properties {
    pub lens: Lens,
    /// How much of the zoom of rooms, zones and framing to show. The game's own writes can hide it.
    pub zoom_share: f64,
    /// The node's rotation, unless the camera ignores it.
    pub angle: Option<f64>,
    pub limits: Option<Rect>,
    pub limit_smoothed: bool,
    /// The axes that have drag margins.
    pub drags: BVec2,
    /// How far the drag offsets put the view from the node.
    pub drag_shift: DVec2,
    /// The speed of each kind of smoothing that is on.
    pub smoothing: Option<f64>,
    pub rotation_smoothing: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    pub position: DVec2,
    pub presence: Presence,
    /// The velocity that a body gives itself.
    pub own_velocity: Option<DVec2>,
    /// A platform carries it.
    pub is_riding: bool,
    /// If it can tell when it is on a floor.
    pub footing: Option<Footing>,
    pub has_ground_lock: bool,
    /// How far it will fall before it lands, where that has been looked for.
    pub drop: Option<f64>,
    /// The box round its collision shapes, from its position.
    pub extent: Option<Rect>,
}

impl Target {
    /// Its footing, if the camera follows the ground.
    pub fn ground_lock(&self) -> Option<Footing> {
        self.footing.filter(|_| self.has_ground_lock)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Presence {
    #[default]
    Node,
    /// The middle of a group that has no leader.
    Group,
    /// The camera goes its own way, and the position is only where it is looking.
    Absent,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    /// Tells other bounds, which are slid to, from the same ones changed.
    pub id: u64,
    pub patch: Patch,
    /// Changes when a point of its outline is edited.
    pub edition: u32,
    /// Its last move is drawn spread over the tick, so the walls between steps must be too.
    pub is_interpolated: bool,
    /// They are the level itself, which the target can stand on top of.
    pub is_solid: bool,
}

impl Default for Settings {
    /// Locked on.
    fn default() -> Self {
        Self {
            follow_offset: DVec2::ZERO,
            follow_rate: 0.0,
            ease_axes: DVec2::ONE,
            fall_ease: 1.0,
            overrides_smoothing: false,
            lean_rate: None,
            screen_margin: 0.0,
            is_explained: false,
            keep_on_screen: false,
            one_way: DVec2::ZERO,
            teleport_distance: None,
        }
    }
}

impl Bounds {
    pub fn upright(id: u64, rect: Rect) -> Self {
        Self {
            id,
            patch: rect.into(),
            edition: 0,
            is_interpolated: false,
            is_solid: false,
        }
    }
}

impl Snapshot {
    /// A target at the origin of an empty level.
    pub fn new(settings: Settings, properties: Properties) -> Self {
        Self {
            settings,
            properties,
            target: Target::default(),
            bounds: None,
            zones: Vec::new(),
            rail: None,
            heading: None,
            placed_at: None,
            motion_scale: 1.0,
        }
    }

    /// The speed of Godot's smoothing, if that is what eases the view.
    pub fn smoothing(&self) -> Option<f64> {
        let speed = self.properties.smoothing;
        speed.filter(|_| !self.settings.overrides_smoothing)
    }
}

impl Properties {
    /// The view's angle, one tick after it was `last`.
    pub fn eased_angle(&self, last: f64, tick: Tick) -> f64 {
        let to = self.angle.unwrap_or(0.0);
        (self.rotation_smoothing).map_or(to, |speed| lerp_angle(last, to, tick.linear_share(speed)))
    }

    /// A Camera2D with nothing set.
    pub const fn plain(lens: Lens) -> Self {
        Self {
            lens,
            zoom_share: 1.0,
            angle: None,
            limits: None,
            limit_smoothed: false,
            drags: BVec2::FALSE,
            drag_shift: DVec2::ZERO,
            smoothing: None,
            rotation_smoothing: None,
        }
    }

    /// From the node's position to the centre of the view.
    pub fn shift(&self, pose: Pose) -> DVec2 {
        self.lens.anchor_shift(pose.scale, pose.angle) + self.drag_shift
    }

    /// The speed at which limits that move in push the view, if they do not do so at once.
    pub fn limit_smoothing(&self) -> Option<f64> {
        self.smoothing.filter(|_| self.limit_smoothed)
    }
}

impl Bounds {
    /// Whether a target there is in the level, or on top of a solid one.
    pub fn hold(&self, target: DVec2) -> bool {
        let top = if self.is_solid {
            self.patch.rect.min.y
        } else {
            target.y
        };
        self.patch.contains(target.with_y(target.y.max(top)))
    }
}

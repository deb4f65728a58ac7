//! All that can happen to a camera, by where it comes from.

use super::director::member::BoundsRef;
use super::director::switching::Arrival;
use crate::convert::{narrow, narrow_3d, wide, wide_3d};
use followcam_core::recording::Moment;
use followcam_core::timing::clock::Phase;
use glam::DVec3;
use godot::builtin::Vector2;
use godot::builtin::Vector3;
use godot::classes::notify::NodeNotification;
use godot::obj::InstanceId;

/// A notification of our own, clear of the engine's numbers.
pub const NOTIFICATION_UPDATE: i32 = 0x0F0C_A000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Update(Update),
    Notification(Notification),
    Call(Call),
    /// The frame's picture is final.
    ViewUpdated,
}

/// A chance to step or to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Update {
    Phase(Phase),
    /// Whatever asked for a cut has finished moving things.
    Deferred,
    /// The scripts that a step was waiting for have run.
    Resume,
    /// The director, or the game's code, has changed the picture after the camera's last step.
    Redraw,
    /// The game has paused after moving the target, and before the camera's step.
    CatchUp,
    /// A call cannot wait for a cut that is pending.
    Call,
    /// The camera has been activated. A stopped one has not seen its target move.
    Activated {
        is_stopped: bool,
    },
}

impl Update {
    pub fn phase(self) -> Option<Phase> {
        match self {
            Self::Phase(phase) => Some(phase),
            _ => None,
        }
    }
}

/// From the engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notification {
    EnteredTree,
    LeftTree,
    Paused,
    Unpaused,
    Enabled,
    ChildrenChanged,
    InterpolationReset,
    /// The engine's own camera update ran.
    EngineUpdated,
}

/// From the game, or from the director on its behalf.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Snap,
    /// The game asks about the view, so a cut that is pending cannot wait.
    FinishCut,
    Shake(f64),
    /// In 2D, Z is 0.
    Kick(Vector3),
    /// In degrees, to the right and up.
    KickTurn(Vector2),
    Activate(f64),
    Deactivate(f64),
    /// The game is about to turn `current` or `enabled` off.
    SwitchOff,
    /// It has written a setting that the director must know of at once.
    Reweigh,
    /// From the director. Without an arrival, the camera only has to become current again.
    TakeView(Option<Arrival>),
    /// From the director: the bounds of the camera that it will take over from.
    Inherit(Option<BoundsRef>),
    /// From a split screen, which has given it another viewport.
    ChangeViewport,
    /// From the director: there is no camera for `deactivate` to go back to.
    Stay,
    ShiftOrigin(Vector3),
    /// Another camera of that viewport was told of such a shift.
    FollowShift(InstanceId, DVec3),
    /// A recording is about to start, so the camera gives the game's values back.
    Stop,
    /// It then follows from nothing but its settings, as it will in a replay.
    Restart,
}

impl Call {
    /// The method and the arguments that a recording has for one of the game's calls.
    pub fn recorded(self) -> Option<(&'static str, DVec3)> {
        let number = |it| DVec3::X * it;
        Some(match self {
            Self::Snap => ("snap", DVec3::ZERO),
            Self::FinishCut => ("finish_cut", DVec3::ZERO),
            Self::SwitchOff => ("switch_off", DVec3::ZERO),
            Self::Shake(amount) => ("shake", number(amount)),
            Self::Activate(seconds) => ("activate", number(seconds)),
            Self::Deactivate(seconds) => ("deactivate", number(seconds)),
            Self::Kick(push) => ("kick", wide_3d(push)),
            Self::KickTurn(degrees) => ("kick_turn", wide(degrees).extend(0.0)),
            Self::ShiftOrigin(by) => ("shift_origin", wide_3d(by)),
            _ => return None,
        })
    }

    pub fn replayed(method: &str, arguments: DVec3) -> Option<Self> {
        let (number, vector) = (arguments.x, narrow_3d(arguments));
        let all = [
            Self::Snap,
            Self::FinishCut,
            Self::SwitchOff,
            Self::Shake(number),
            Self::Activate(number),
            Self::Deactivate(number),
            Self::Kick(vector),
            Self::KickTurn(narrow(arguments.truncate())),
            Self::ShiftOrigin(vector),
        ];
        all.into_iter()
            .find(|it| it.recorded().is_some_and(|it| it.0 == method))
    }
}

impl Event {
    pub const FRAME_END: Self = Self::Update(Update::Phase(Phase::FrameEnd));

    pub fn phase(self) -> Option<Phase> {
        match self {
            Self::Update(update) => update.phase(),
            _ => None,
        }
    }

    /// Cameras run on notifications, because a user's script with `_ready` or `_physics_process`
    /// silently replaces a Rust virtual of that name: <https://github.com/godotengine/godot/pull/83583>.
    pub fn from_notification(notification: i32) -> Option<Self> {
        use NodeNotification as N;
        Some(Self::Notification(match N::from(notification) {
            N::PHYSICS_PROCESS => return Some(Self::Update(Update::Phase(Phase::Tick))),
            N::PROCESS => return Some(Self::Update(Update::Phase(Phase::Frame))),
            _ if notification == NOTIFICATION_UPDATE => {
                return Some(Self::Update(Update::Deferred));
            }
            N::ENTER_TREE => Notification::EnteredTree,
            N::EXIT_TREE => Notification::LeftTree,
            N::PAUSED => Notification::Paused,
            N::UNPAUSED => Notification::Unpaused,
            N::ENABLED => Notification::Enabled,
            N::CHILD_ORDER_CHANGED => Notification::ChildrenChanged,
            N::RESET_PHYSICS_INTERPOLATION => Notification::InterpolationReset,
            N::INTERNAL_PROCESS | N::INTERNAL_PHYSICS_PROCESS => Notification::EngineUpdated,
            _ => return None,
        }))
    }
}

pub fn moment_of(phase: Phase) -> Moment {
    match phase {
        Phase::Tick => Moment::Tick,
        Phase::TickEnd => Moment::TickEnd,
        Phase::Frame => Moment::Frame,
        Phase::FrameEnd => Moment::FrameEnd,
    }
}

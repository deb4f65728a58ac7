//! Where the judge draws each line, and why.
//!
//! A *share* is a share of the screen's shorter side, so 0.01 is 1.8 px at 320 × 180. In 3D it is
//! measured at the subject's distance.

use super::frame::Movement;

/// A view on whole pixels can be half a pixel past a wall, which is 0.4% of a screen 128 px high.
pub const ROUNDING: f64 = 0.005;

/// A pillar that passes in front of the subject is part of a 3D picture. One that stays is not.
pub const HIDDEN_SECONDS: f64 = 1.0;

/// Faults of one kind that are closer together than this look like one.
pub const EPISODE_GAP_SECONDS: f64 = 0.25;

/// The most that the picture may do in one frame, beyond what it was doing already and what the
/// subject and the player explain.
///
/// An ease starts at its full speed. A look-ahead that changes sides moves by 0.03 in its first
/// frame and looks smooth, and a jump of 12 px in 180 does not. A zoom of 6% or a turn of 3° moves
/// the edges of the picture by about as much as the shift.
pub const POP: Movement = Movement {
    shift: 0.04,
    turn: 3.0,
    zoom: 0.06,
};

/// The frame that [`POP`] is for. A longer one may move further in proportion.
pub const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// A lean adds to the subject's own motion, so the view may move this many times as far.
pub const SUBJECT_GAIN: f64 = 1.5;

/// A cause explains what the picture does for this long. Interpolation draws a tick late, and
/// without it only some frames have a tick.
pub const CAUSE_SECONDS: f64 = 0.06;

/// The smallest swing that shows. Stairs and whole pixels make smaller ones.
pub const SWING: Movement = Movement {
    shift: 0.01,
    turn: 1.0,
    zoom: 0.05,
};

/// So many turns back, beyond those of the subject, are a swing. One is an overshoot, and two are
/// a look aside.
pub const SWINGS: usize = 4;

/// The time in which [`SWINGS`] are counted. Slower ones read as separate moves.
pub const SWING_SECONDS: f64 = 2.0;

/// An ease with a rate of 2, which is very slow, has 0.25% of its way left after this time.
pub const SETTLE_SECONDS: f64 = 3.0;

/// A settled view may creep by this much in a second: a pixel or two, as an ease ends.
pub const CREEP: Movement = Movement {
    shift: 0.02,
    turn: 1.0,
    zoom: 0.02,
};

/// A subject that moves by a smaller share in a second is at rest.
pub const REST_SPEED: f64 = 0.005;

/// A move of this share in one frame, from a far lower speed, is a single step such as a blink.
pub const SINGLE_STEP: f64 = 0.15;

/// The time that a view has to find the subject after a single step. An ease with a rate of 2
/// takes 1.1 s to close a gap of two screens.
pub const CATCH_UP_SECONDS: f64 = 1.5;

/// The part of the screen, on each side, in which a subject is at the edge. It is twice the
/// default `screen_margin`.
pub const EDGE: f64 = 0.1;

/// A subject whose box is within this share of two rooms is at a door, where a slide may start.
/// Cameras wait for 1/32 before they go back to the room that they came from.
pub const DOOR: f64 = 0.04;

/// A jump has left its room for good when it has risen this share above it, as the manual says.
pub const JUMP_HEIGHT: f64 = 0.5;

/// A jump has also left its room for good when it has been above it for this long.
pub const JUMP_SECONDS: f64 = 1.0;

/// A camera can tell a hold on a ladder from a jump only after this long.
pub const GRAB_SECONDS: f64 = 0.3;

/// In 3D the screen counts as at least this many times as high as the subject. Else a camera that
/// is pressed against the subject would pop with each centimetre.
pub const LEAST_VIEW: f64 = 2.0;

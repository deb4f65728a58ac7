//! What a named camera or a lean node adds to the pipeline.

use super::flight::{Descent, Flight};
use super::lens::Lens;
use super::room_tracker::Room;
use super::stages::framing::{Pool, Stage};
use super::stages::given::Given;
use super::walls::Walls;
use crate::account::Cause;
use crate::timing::tick::Tick;
use glam::DVec2;

/// One method for each stage that a technique can fill. All are optional.
pub trait Technique {
    /// What its lean is called when the camera explains itself.
    fn cause(&self) -> Cause {
        Cause::new("Lean", "lean_rate")
    }

    /// The room that holds the view.
    fn area(&mut self, _given: &Given) -> Option<Area> {
        None
    }

    /// Lets the player move or zoom the view by hand.
    fn steer(&mut self, _controls: &Controls) -> Option<Steering> {
        None
    }

    /// An offset in world pixels. It is added to the others, then capped, eased and confined.
    fn lean(&mut self, _context: &Context) -> DVec2 {
        DVec2::ZERO
    }

    /// For a lean that eases itself and must get ahead of the target: what it needs of the easing.
    fn haste(&self) -> Option<Haste> {
        None
    }

    /// An offset from the view as walls have left it.
    fn peek(&mut self, _context: &Context) -> Option<Peek> {
        None
    }

    /// Who else must stay in view.
    fn frame(&mut self, _stage: &Stage, _tick: Tick) -> Option<Pool> {
        None
    }

    /// Moves any place in the world that it remembers, as the game has moved the world.
    fn shift(&mut self, _by: DVec2) {}
}

/// A camera's techniques, however they are stored.
pub trait Techniques {
    /// The camera's own comes first.
    fn each(&mut self, visit: impl FnMut(&mut dyn Technique));

    /// Changes whenever one comes or goes.
    fn version(&self) -> usize;
}

impl Techniques for Vec<Box<dyn Technique>> {
    fn each(&mut self, mut visit: impl FnMut(&mut dyn Technique)) {
        self.iter_mut()
            .for_each(|technique| visit(&mut **technique));
    }

    fn version(&self) -> usize {
        self.len()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Area {
    pub room: Option<Room>,
    pub slide_time: f64,
    pub pauses_game: bool,
    /// The room's scale stands, even where that shows past the bounds.
    pub shows_whole_room: bool,
    /// The target has left the room for a distant one, and the view follows it across.
    pub is_in_gap: bool,
}

/// The view that the player is steering.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a> {
    pub centre: DVec2,
    pub has_target: bool,
    pub lens: &'a Lens,
    pub angle: f64,
    /// That of the room and the zone.
    pub scale: f64,
    pub walls: &'a Walls,
    pub tick: Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Steering {
    /// `None` leaves the camera following.
    pub centre: Option<DVec2>,
    pub scale: f64,
}

/// Keeps the camera's lag from eating a lead. Each axis has its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haste {
    /// The least rate that the camera may ease at.
    pub least_rate: DVec2,
    /// From 0 to 1: how much of a dead zone's slack to take up.
    pub grip: DVec2,
    /// How quickly those two come and go.
    pub rate: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Peek {
    pub offset: DVec2,
    pub rate: f64,
}

/// All that a lean may read. It holds no other lean's result, so their order cannot matter.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The target's position, at ground level under `ground_lock`.
    pub position: DVec2,
    /// `None` in a step in which no game time passed, except for a cut in mid-run.
    pub travel: Option<Travel>,
    pub flight: Option<Flight>,
    /// While the target is in flight, and as it lands.
    pub descent: Option<Descent>,
    /// The camera has had this target only since the last step.
    pub is_new_target: bool,
    pub lens: &'a Lens,
    /// The view's angle, and its size as a multiple of the lens's.
    pub angle: f64,
    pub scale: f64,
    /// The angle of the axes that settings are in.
    pub frame_angle: f64,
    pub tick: Tick,
}

/// How the target moved under its own power in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Travel {
    pub velocity: DVec2,
    pub seconds: f64,
}

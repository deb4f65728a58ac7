//! What a named camera or a lean node adds to the pipeline.

use super::subject::Subject;
use crate::support::sketch::Sketch;
use crate::support::warnings::Warnings;
use followcam_core::confine::Walls;
use followcam_core::framing::Frame;
use followcam_core::lens::{Lens, Pose};
use followcam_core::rooms::Room;
use followcam_core::tick::Tick;
use glam::DVec2;
use godot::classes::{Camera2D, Viewport};
use godot::prelude::*;

/// Holds its settings and its state. Every stage is optional.
pub trait Technique {
    /// Sets the named camera's own defaults on the base class.
    fn preset(_camera: &mut Camera2D)
    where
        Self: Sized,
    {
    }

    /// Reports settings that make no sense together.
    fn inspect(&self, _lens: &Lens, _warnings: &mut Warnings) {}

    fn room(&mut self, _subject: &Subject, _lens: &Lens, _tick: Tick) -> Option<Placement> {
        None
    }

    fn lean(&mut self, _context: &Context) -> Lean {
        Lean::default()
    }

    /// Takes the place of `lean` while a lean node is disabled.
    fn rest(&mut self, _context: &Context) -> Lean {
        Lean::default()
    }

    /// Tells the game what the last step did.
    fn announce(&mut self, _camera: &mut Camera2D, _is_sliding: bool) {}

    /// Gives back whatever it holds, because the camera has stopped stepping.
    fn let_go(&mut self, _camera: &mut Camera2D) {}

    fn sketch(&self, _backdrop: &Backdrop, _sketch: &mut Sketch) {}
}

/// A node that has a technique's settings as properties.
pub trait Configures<T> {
    fn configure_technique(&self, _technique: &mut T, _warnings: &mut Warnings) {}
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub room: Option<Room>,
    pub slide_time: f64,
}

/// All that a lean may read. It holds no other lean's result, so their order cannot matter.
pub struct Context<'a> {
    pub subject: &'a Subject,
    /// The target's position, at ground level under `ground_lock`.
    pub position: DVec2,
    pub lens: &'a Lens,
    pub viewport: &'a Gd<Viewport>,
    /// The camera's angle and scale as it starts this step.
    pub angle: f64,
    pub scale: f64,
    pub room_scale: f64,
    pub walls: Walls,
    pub margin: f64,
    pub camera_eases: bool,
    pub tick: Tick,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lean {
    /// Scaled down for players who get motion sick.
    pub offset: DVec2,
    /// Never scaled, or such a player would lose sight of a partner.
    pub frame: Option<Frame>,
}

impl Lean {
    pub fn by(offset: DVec2) -> Self {
        Self {
            offset,
            frame: None,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        let frame = match (self.frame, other.frame) {
            (Some(a), Some(b)) => Some(Frame {
                lean: a.lean + b.lean,
                scale: a.scale.max(b.scale),
            }),
            (a, b) => a.or(b),
        };
        Self {
            offset: self.offset + other.offset,
            frame,
        }
    }
}

/// What gizmos are drawn against.
pub struct Backdrop<'a> {
    pub camera: &'a Camera2D,
    pub lens: &'a Lens,
    pub target: DVec2,
    /// The view, with the game's offset.
    pub view: Pose,
}

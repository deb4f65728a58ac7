//! Decides when a camera steps, by how much, and whether it cuts.

use crate::read::drawn::Clocks;
use crate::read::warnings::Warnings;
use crate::runtime::main_loop;
use crate::runtime::signals::update_later;
use crate::tape::clock;
use followcam_core::timing::clock::{Clock, Phase};
use followcam_core::timing::tick::{Step, Tick};
use godot::prelude::*;

/// An interpolated target gets a warning after so many moves outside the tick, and none inside.
const STRAYS_WORTH_A_WARNING: u8 = 5;
/// Moves that are more ticks apart than this are teleports, and not a network's packets.
const STRAYS_APART: u64 = 40;

#[derive(Default)]
pub struct StepTimer {
    /// The phase to step in, or `None` to follow the target's.
    pub fixed_phase: Option<Phase>,
    pub ignore_time_scale: bool,
    /// Whether this Godot can interpolate nodes of the camera's dimension.
    engine_interpolates: bool,
    /// The camera steps at the end of each frame, whatever its process settings.
    pub ignores_pause: bool,
    clock: Clock,
    /// Every step until this frame is drawn is a cut, so it does not matter whether the game moves
    /// its player before or after it asks for one.
    cut_frame: Option<u64>,
    watches_frames: bool,
    is_in_frame: bool,
    /// `_process` is off, so the end of this frame stands in for it.
    missed_frame: bool,
    /// How many such moves there have been in a row, and in which tick the last one was.
    strays: (u8, u64),
}

impl StepTimer {
    pub fn new(engine_interpolates: bool) -> Self {
        Self {
            engine_interpolates,
            ..Self::default()
        }
    }

    /// It has forgotten the target's habits.
    pub fn restarted(&self) -> Self {
        Self::new(self.engine_interpolates)
    }

    pub fn phase(&self) -> Phase {
        match self.fixed_phase {
            _ if self.ignores_pause => Phase::FrameEnd,
            Some(phase) => phase,
            _ if self.missed_frame && self.clock.phase() == Phase::Frame => Phase::FrameEnd,
            _ => self.clock.phase(),
        }
    }

    pub fn cut(&mut self, camera: &mut Node) -> Step {
        if !self.is_cutting() {
            self.cut_frame = Some(clock::frames());
            update_later(camera);
        }
        Step::CUT
    }

    pub fn is_cutting(&mut self) -> bool {
        self.cut_frame.take_if(|frame| *frame != clock::frames());
        self.cut_frame.is_some()
    }

    /// Whether the camera is not paused in this phase, which the engine has decided for two of them.
    pub fn begin(&mut self, camera: &Node, phase: Phase) -> bool {
        let was_in_frame = std::mem::replace(&mut self.is_in_frame, phase == Phase::Frame);
        self.missed_frame = phase == Phase::FrameEnd && !was_in_frame;
        match phase {
            _ if self.ignores_pause => phase == Phase::FrameEnd,
            Phase::Tick | Phase::Frame => true,
            Phase::FrameEnd if was_in_frame => true,
            _ => camera.is_inside_tree() && camera.can_process(),
        }
    }

    /// Whether this is the first of the frame's two phases that the camera has seen.
    pub fn is_first_in_frame(&self, phase: Phase) -> bool {
        phase == Phase::Frame || self.missed_frame
    }

    /// Turns `_process` on once the camera has work in it. Until then the end of the frame stands in,
    /// which costs less. It is never turned off, as the user's script may need it.
    pub fn watch_frames(&mut self, camera: &mut Node, has_work: bool) {
        let moves_per_frame =
            !self.phase().is_physics() || self.clock.streak_in(Phase::FrameEnd) > 0;
        if !self.watches_frames && (has_work || moves_per_frame) {
            self.watches_frames = true;
            camera.set_process(true);
        }
    }

    /// Whether the end of a frame can go by unused, as long as the target has not moved.
    pub fn rests_between_ticks(&mut self) -> bool {
        self.phase().is_physics() && !self.is_cutting()
    }

    /// Takes the place of `begin` and `step` for such a frame.
    pub fn skip_frame_end(&mut self) {
        self.is_in_frame = false;
        self.clock.observe(Phase::FrameEnd, false);
    }

    /// The step to take in this phase, given whether the target has moved since the last phase.
    pub fn step(&mut self, camera: &Node, phase: Phase, moved: bool) -> Option<Step> {
        if self.is_cutting() {
            return Some(Step::CUT);
        }
        let is_due = phase == self.phase();
        if self.ignores_pause {
            return Some(self.elapsed(camera, phase));
        }
        // `set_physics_process(false)` stops a camera on any clock.
        if phase != Phase::Tick && (moved || is_due) && !camera.is_physics_processing() {
            return None;
        }
        if moved {
            self.count_stray(phase);
        }
        let is_automatic = self.fixed_phase.is_none();
        if is_automatic {
            if self.missed_frame {
                self.clock.miss(Phase::Frame);
            }
            self.clock.observe(phase, moved);
            if phase == Phase::Tick && self.clock.needs_tick_end() {
                main_loop::request_tick_end();
            }
        }
        if is_due {
            Some(self.elapsed(camera, phase))
        } else {
            (moved && is_automatic).then_some(Step::CATCH_UP)
        }
    }

    fn count_stray(&mut self, phase: Phase) {
        if phase.is_physics() {
            return self.strays.0 = 0;
        }
        let (tick, (count, last)) = (clock::ticks(), self.strays);
        self.strays = (
            if tick.saturating_sub(last) > STRAYS_APART {
                1
            } else {
                count.saturating_add(1)
            },
            tick,
        );
    }

    /// The time since this phase last came round.
    pub fn elapsed(&self, camera: &Node, phase: Phase) -> Step {
        let delta = if phase.is_physics() {
            main_loop::tick_seconds(camera)
        } else {
            clock::frame_seconds(camera)
        };
        let game_seconds = if delta.is_finite() {
            delta.max(0.0)
        } else {
            0.0
        };
        let seconds = match (self.ignore_time_scale, phase.is_physics()) {
            (false, _) => game_seconds,
            (true, true) => main_loop::real_tick_seconds(),
            (true, false) => main_loop::real_frame_seconds(),
        };
        Step {
            tick: Tick::of(seconds),
            game_seconds,
            is_regular: true,
        }
    }

    pub fn clocks(&self, camera: &Node) -> Clocks {
        Clocks {
            tree_interpolates: self.engine_interpolates && main_loop::tree_interpolates(camera),
            moves_per_frame: !self.clock.phase().is_physics(),
        }
    }

    /// Whether the picture lies between two steps, as the target's does if there is one.
    pub fn interpolates<'a>(
        &self,
        camera: &Node,
        target: impl FnOnce() -> Option<&'a Node>,
        warnings: &mut Warnings,
    ) -> bool {
        if !self.clocks(camera).tree_interpolates {
            return false;
        }
        let target = target();
        if !target.is_none_or(Node::is_physics_interpolated) {
            return false;
        }
        if target.is_some() && self.strays.0 >= STRAYS_WORTH_A_WARNING {
            let advice = "has physics interpolation but is moved outside the physics tick, so it \
                jitters. Move it in `_physics_process` or with a physics Tween, or set its \
                `physics_interpolation_mode` to Off.";
            warnings.report("target", advice);
        }
        self.phase().is_physics()
    }
}

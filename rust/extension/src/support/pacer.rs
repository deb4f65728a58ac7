//! Decides when a camera steps, by how much, and whether it cuts.

use super::inbox::settle_later;
use super::main_loop;
use super::warnings::Warnings;
use followcam_core::clock::{Clock, Phase};
use followcam_core::tick::Tick;
use godot::classes::Engine;
use godot::prelude::*;

/// So many frames in a row are no coincidence.
const STREAK_WORTH_A_WARNING: u8 = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    /// The phase to step in, or `None` to follow the target's.
    pub fixed_phase: Option<Phase>,
    pub ignore_time_scale: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub tick: Tick,
    /// The time that passed for the target, which `ignore_time_scale` does not change.
    pub game_seconds: f64,
    /// False for a step that only catches up with a stray move between the regular ones.
    pub is_regular: bool,
}

impl Step {
    pub const CUT: Self = Self {
        tick: Tick::CUT,
        game_seconds: 0.0,
        is_regular: true,
    };
    const CATCH_UP: Self = Self {
        tick: Tick::of(0.0),
        game_seconds: 0.0,
        is_regular: false,
    };
}

#[derive(Default)]
pub struct Pacer {
    pub timing: Timing,
    clock: Clock,
    /// Every step until this frame is drawn is a cut, so it does not matter whether the game moves
    /// its player before or after it asks for one.
    cut_frame: Option<u64>,
    watches_frames: bool,
    is_in_frame: bool,
    /// When the last frame began, counted in physics ticks, which time scale does not affect.
    last_frame_at: Option<f64>,
    unscaled_frame_seconds: f64,
}

impl Pacer {
    pub fn phase(&self) -> Phase {
        self.timing.fixed_phase.unwrap_or(self.clock.phase())
    }

    pub fn cut(&mut self, camera: &mut Node) {
        if !self.is_cutting() {
            self.cut_frame = Some(Engine::singleton().get_process_frames());
            settle_later(camera);
        }
    }

    pub fn is_cutting(&mut self) -> bool {
        self.cut_frame
            .take_if(|frame| *frame != Engine::singleton().get_process_frames());
        self.cut_frame.is_some()
    }

    pub fn forget_last_frame(&mut self) {
        self.last_frame_at = None;
    }

    /// Returns `None` if the camera is paused, and else whether a new frame starts here. That is at
    /// its end while `_process` is off.
    pub fn begin(&mut self, camera: &Node, phase: Phase) -> Option<bool> {
        let was_in_frame = std::mem::replace(&mut self.is_in_frame, phase == Phase::Frame);
        let starts_frame = match phase {
            Phase::Tick => false,
            Phase::Frame => true,
            Phase::FrameEnd if was_in_frame => false,
            _ if !camera.is_inside_tree() || !camera.can_process() => return None,
            _ => phase == Phase::FrameEnd,
        };
        if starts_frame {
            self.measure_frame();
        }
        Some(starts_frame)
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
        self.phase().is_physics() && !self.timing.ignore_time_scale && !self.is_cutting()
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
        // `set_physics_process(false)` stops a camera on any clock.
        if phase != Phase::Tick && (moved || is_due) && !camera.is_physics_processing() {
            return None;
        }
        let is_automatic = self.timing.fixed_phase.is_none();
        if is_automatic {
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

    /// The time since this phase last came round.
    pub fn elapsed(&self, camera: &Node, phase: Phase) -> Step {
        let delta = if phase.is_physics() {
            camera.get_physics_process_delta_time()
        } else {
            camera.get_process_delta_time()
        };
        let game_seconds = if delta.is_finite() {
            delta.max(0.0)
        } else {
            0.0
        };
        let seconds = match (self.timing.ignore_time_scale, phase.is_physics()) {
            (false, _) => game_seconds,
            (true, true) => tick_seconds(),
            (true, false) => self.unscaled_frame_seconds,
        };
        Step {
            tick: Tick::of(seconds),
            game_seconds,
            is_regular: true,
        }
    }

    /// Whether the picture lies between two steps, as the target's does.
    pub fn interpolates(&self, target: &Node, warnings: &mut Warnings) -> bool {
        if !target.is_physics_interpolated_and_enabled() {
            return false;
        }
        if !self.clock.phase().is_physics()
            && self.clock.streak_in(self.clock.phase()) >= STREAK_WORTH_A_WARNING
        {
            let advice = "has physics interpolation but is moved outside the physics tick, so it \
                jitters. Move it in `_physics_process` or with a physics Tween, or set its \
                `physics_interpolation_mode` to Off.";
            warnings.report("target", advice);
        }
        self.phase().is_physics()
    }

    pub fn measure_frame(&mut self) {
        let now = self.timing.ignore_time_scale.then(|| {
            let engine = Engine::singleton();
            engine.get_physics_frames() as f64 + engine.get_physics_interpolation_fraction()
        });
        self.unscaled_frame_seconds = match (self.last_frame_at, now) {
            (Some(last), Some(now)) => (now - last).max(0.0) * tick_seconds(),
            _ => 0.0,
        };
        self.last_frame_at = now;
    }
}

fn tick_seconds() -> f64 {
    1.0 / f64::from(Engine::singleton().get_physics_ticks_per_second())
}

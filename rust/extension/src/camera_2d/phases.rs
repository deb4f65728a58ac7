//! Decides what a camera does in each phase of the main loop: step, hold, redraw or nothing.

use super::built_in::{skip_smoothing, stop_overshoot};
use super::present::Following;
use super::rig::Rig;
use super::screen::angle_of;
use super::technique::Technique;
use crate::support::pacer::{Step, Timing};
use crate::support::target::Sight;
use followcam_core::clock::Phase;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;

impl Rig {
    pub fn end_frame_quietly(&mut self, camera: &Camera2D) -> bool {
        let is_quiet = self.is_presented
            && self.pacer.rests_between_ticks()
            && !(self.effects.are_active() || self.settings.debug_draw || self.overlay.is_shown())
            && !self.interpolates()
            && self.subject.is_unmoved()
            && !self.is_stale(camera);
        if is_quiet {
            self.pacer.skip_frame_end();
            self.last_drawn = self.screen.canvas_as_left();
        }
        is_quiet
    }

    pub(super) fn run_phase(
        &mut self,
        camera: &mut Camera2D,
        technique: &mut dyn Technique,
        phase: Phase,
    ) {
        self.pacer.timing = Timing {
            fixed_phase: (!self.settings.auto_clock).then(|| match camera.get_process_callback() {
                Camera2DProcessCallback::PHYSICS => Phase::Tick,
                _ => Phase::Frame,
            }),
            ignore_time_scale: self.settings.ignore_time_scale,
        };
        if let Some(starts_frame) = self.pacer.begin(camera, phase) {
            if starts_frame && self.effects.are_active() {
                self.advance_effects(camera, phase);
            }
            self.update(camera, technique, Some(phase));
            self.pacer
                .watch_frames(camera, self.interpolates() || self.effects.are_active());
        } else if phase == Phase::FrameEnd && self.effects.outlast_pause() {
            self.pacer.measure_frame();
            self.advance_effects(camera, phase);
            self.update(camera, technique, None);
        }
        if phase == Phase::FrameEnd && self.is_in_tree {
            self.is_presented &= !self.interpolates();
            self.last_drawn = self.screen.canvas();
            self.draw_debug(camera, technique);
        }
    }

    fn interpolates(&self) -> bool {
        self.following
            .as_ref()
            .is_some_and(|following| following.interpolates)
    }

    fn advance_effects(&mut self, camera: &mut Camera2D, phase: Phase) {
        if !camera.is_current() {
            self.effects.abandon_blend();
        }
        let seconds = self.pacer.elapsed(camera, phase).tick.seconds;
        self.effects.advance(camera, &self.settings.shake, seconds);
        self.is_presented = false;
    }

    /// Steps if this phase calls for it, and brings the picture up to date. Without a phase, it
    /// steps only to make a cut.
    pub(super) fn update(
        &mut self,
        camera: &mut Camera2D,
        technique: &mut dyn Technique,
        phase: Option<Phase>,
    ) {
        let sight = self.subject.target.look(camera, &mut self.warnings);
        let moved = match sight {
            Sight::Unset | Sight::Missing => None,
            Sight::Found | Sight::Switched => self.subject.locate(),
        };
        // A game that moves the camera by hand, once its target is gone, wants a plain one.
        let is_moved_by_hand = sight == Sight::Missing
            && self
                .held_at
                .is_some_and(|position| position != camera.get_position());
        if sight == Sight::Unset || is_moved_by_hand {
            self.stop_following(camera, technique);
        }
        if self.following.is_none() {
            if moved.is_none() {
                return self.update_plain(camera);
            }
            self.pacer.cut(camera);
        }
        if sight == Sight::Switched {
            self.subject.restart();
        }

        let step = match phase {
            Some(phase) => self.pacer.step(camera, phase, moved == Some(true)),
            None => self.pacer.is_cutting().then_some(Step::CUT),
        };
        if step.is_none() && phase.is_some() && self.is_presented && !self.is_stale(camera) {
            return;
        }
        let Some(reading) = self.screen.read(camera) else {
            return;
        };
        let in_physics = phase.is_some_and(Phase::is_physics);
        if let Some(following) = self.following.as_mut().filter(|_| !in_physics) {
            following.catch_up_with_rotation(&reading);
        }
        match step {
            Some(step) if moved.is_some() => self.follow(camera, technique, &reading, step),
            _ => self.hold(step),
        }
        if self.leans.run_scripts() && !camera.is_inside_tree() {
            return;
        }
        self.present(camera, &reading);
        self.is_presented = true;
        self.held_at = (sight == Sight::Missing).then(|| camera.get_position());
        // Until a cut is drawn, the game may still move its player to another room.
        if let Some(following) = &self.following
            && (phase == Some(Phase::FrameEnd) || !self.pacer.is_cutting())
        {
            technique.announce(camera, following.now.is_sliding());
        }
    }

    pub(super) fn present_again(&mut self, camera: &mut Camera2D) {
        if camera.can_process()
            && let Some(reading) = self.screen.read(camera)
        {
            self.hold(None);
            self.present(camera, &reading);
        }
    }

    fn update_plain(&mut self, camera: &mut Camera2D) {
        if self.pacer.is_cutting() && camera.is_current() {
            camera.align();
            skip_smoothing(camera);
            camera.reset_physics_interpolation();
        }
        stop_overshoot(camera);
        if !self.effects.are_active() {
            return self.screen.give_back(camera);
        }
        self.screen.take_interpolation(camera);
        if let Some(reading) = self.screen.read(camera) {
            self.present_plain(camera, &reading);
        }
    }

    /// Whether the game has changed something that the picture depends on.
    fn is_stale(&mut self, camera: &Camera2D) -> bool {
        let Some(Following {
            now, node_angle, ..
        }) = &self.following
        else {
            return true;
        };
        let (angle, bounds) = (*node_angle, now.walls.bounds);
        self.screen.is_disturbed(camera)
            || angle.is_some_and(|angle| angle != angle_of(camera))
            || bounds.is_some() && self.read_bounds().map(|(_, rect)| rect) != bounds
    }
}

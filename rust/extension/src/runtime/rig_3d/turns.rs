//! Decides what a 3D camera does with a turn: step, hold, redraw or nothing.

use super::announcer::Announcer;
use super::flow::Flow;
use crate::read::target::TargetStatus;
use crate::runtime::main_loop::request_tick_end;
use crate::runtime::pacer::Pacer;
use crate::runtime::signals::emit_later;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use godot::classes::{Camera3D, Engine};
use godot::prelude::*;

#[derive(Default)]
pub struct Turns {
    pub pacer: Pacer,
    /// The camera is being activated. It cuts to a new target, and the blend takes the view there.
    pub wakes: bool,
    /// The target's interpolation was reset after its move in this tick, so the camera's must be too.
    pub skips_interpolation: bool,
    pub last_tick: Option<u64>,
    announcer: Announcer,
}

impl Turns {
    /// Steps if the phase calls for it, and brings the picture up to date. Without a phase, it only
    /// makes a cut that is pending.
    pub fn take(&mut self, flow: &mut Flow, node: &mut Camera3D, phase: Option<Phase>) {
        if phase == Some(Phase::Tick) {
            self.stop_if_switched_back_on(flow);
        }
        let moved = self.find_target(flow, node, phase);
        self.wakes = false;
        if flow.camera.is_none() && moved.is_some() {
            flow.start_following(node);
            self.pacer.cut(node);
        }
        let is_scrubbed = flow.reader.rail.is_progress_set;
        let step = moved.and_then(|moved| match phase {
            Some(phase) => self.pacer.step(node, phase, moved || is_scrubbed),
            None => self.pacer.is_cutting().then_some(Step::CUT),
        });
        let time_passes = |phase| self.pacer.elapsed(node, phase).tick.seconds > 0.0;
        let step = step.filter(|step| {
            step.tick.is_cut || step.tick.seconds > 0.0 || phase.is_some_and(time_passes)
        });
        match step {
            Some(step) => self.follow(flow, node, step),
            None if phase == Some(Phase::TickEnd) => {}
            None if phase == Some(Phase::Tick) => {
                if flow.reader.walls.answers_only_in_ticks() {
                    flow.look_for_walls(node);
                }
            }
            None => flow.draw(node),
        }
        // Until a cut is drawn, the game may still move its player to another zone.
        let is_cutting = self.pacer.is_cutting();
        if step.is_some() && (phase == Some(Phase::FrameEnd) || !is_cutting) {
            self.announcer.announce(flow, node, is_cutting);
        }
    }

    /// A gap in the ticks that no pause explains is a `set_physics_process(false)`.
    fn stop_if_switched_back_on(&mut self, flow: &mut Flow) {
        let tick = Engine::singleton().get_physics_frames();
        if self
            .last_tick
            .replace(tick)
            .is_some_and(|last| tick > last + 1)
        {
            flow.camera.iter_mut().for_each(Camera::stop);
        }
    }

    /// Returns whether the target has moved, or `None` if there is nothing to follow.
    fn find_target(
        &mut self,
        flow: &mut Flow,
        node: &mut Camera3D,
        phase: Option<Phase>,
    ) -> Option<bool> {
        let (heeds_turns, reader) = (flow.reader.heeds_turns(), &mut flow.reader);
        let target = &mut reader.target;
        let status = target.target.look(&flow.seat.camera, &mut reader.warnings);
        let locate = || target.locate(phase, self.pacer.moves_per_frame(), heeds_turns);
        let moved = status.is_found().then(locate).flatten();
        if phase == Some(Phase::Tick) && target.drawn.is_mixed() {
            request_tick_end();
        }
        let is_alone = !status.is_found();
        let turned = is_alone.then(|| flow.find_dolly(node)).flatten();
        let reader = &mut flow.reader;
        let target = &mut reader.target;
        let was_dolly = reader.scene.dolly.take_if(|_| turned.is_none()).is_some();
        let is_asleep = || !(node.can_process() && node.is_physics_processing());
        match (status, &mut flow.camera) {
            (TargetStatus::Found, _) if self.wakes && is_asleep() => self.pacer.cut(node),
            (TargetStatus::Switched | TargetStatus::Respawned, Some(camera)) => {
                target.drawn.restart();
                reader.scene.target = target.seen;
                let is_teleport =
                    status == TargetStatus::Respawned && !was_dolly && reader.is_teleport(camera);
                camera.switch_target(reader.scene.target.position);
                if self.wakes || is_teleport {
                    self.pacer.cut(node);
                }
            }
            (TargetStatus::JustLost, _) => emit_later(node, "target_lost", None),
            _ if turned.is_some() => {}
            // A game that moves the camera by hand, once its target is gone, wants a plain one.
            (TargetStatus::Missing, Some(_)) if flow.writer.is_moved_by_game(node) => {
                self.stop_following(flow, node)
            }
            (TargetStatus::Unset, Some(_)) => self.stop_following(flow, node),
            _ => {}
        }
        moved.or(turned)
    }

    fn follow(&mut self, flow: &mut Flow, node: &mut Camera3D, mut step: Step) {
        let reader = &mut flow.reader;
        reader.scene.target = reader.target.seen;
        if flow
            .camera
            .as_ref()
            .is_some_and(|camera| reader.is_teleport(camera))
        {
            self.pacer.cut(node);
            step = Step::CUT;
        }
        let skips = std::mem::take(&mut self.skips_interpolation);
        let target = reader.target.target.present();
        flow.interpolates = match target {
            _ if skips => false,
            Some(target) => {
                !reader.target.drawn.is_mixed()
                    && self.pacer.interpolates(target, &mut reader.warnings)
            }
            None => self.pacer.interpolates_alone(node),
        };
        if let Some(target) = target.filter(|_| step.tick.is_cut) {
            // Or the target would be drawn on its way from where it was.
            target.clone().reset_physics_interpolation();
            reader.target.drawn.restart();
        }
        flow.step(node, step);
        flow.draw_step(node, step.tick.is_cut);
    }

    pub fn stop_following(&mut self, flow: &mut Flow, node: &mut Camera3D) {
        self.announcer.sign_off(flow);
        flow.stop_following(node);
    }
}

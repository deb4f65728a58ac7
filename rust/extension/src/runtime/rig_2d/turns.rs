//! Decides what a 2D camera does with a turn: step, hold, redraw or nothing.

use super::flow::{Flow, NodeState};
use super::room_signals::RoomSignals;
use crate::read::target::TargetStatus;
use crate::runtime::event::{Event, Turn};
use crate::runtime::globals::globals;
use crate::runtime::main_loop::request_tick_end;
use crate::runtime::pacer::Pacer;
use crate::runtime::signals::{emit_later, run_later};
use crate::write::built_in_easing::{skip_smoothing, stop_overshoot};
use followcam_core::camera_2d::motion::Change;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use godot::classes::Camera2D;
use godot::prelude::*;

#[derive(Default)]
pub struct Turns {
    pub pacer: Pacer,
    pub rooms: RoomSignals,
    /// The picture is right for this frame, unless the game has changed something.
    pub is_drawn: bool,
    /// The camera is activated while it takes no steps, so it must cut to a target that has moved.
    pub wakes: bool,
    /// The node's own position while it holds the view for a missing target.
    held_at: Option<Vector2>,
    /// A step that waits for the leans' scripts, and the phase that it belongs to.
    waiting: Option<(Step, Option<Phase>)>,
}

impl Turns {
    /// Steps if the turn calls for it, and brings the picture up to date. Without a turn, it only makes
    /// a cut that is pending.
    pub fn take(&mut self, flow: &mut Flow, node: &mut Gd<Camera2D>, turn: Option<Turn>) {
        let resumed = self.waiting.take_if(|_| turn == Some(Turn::Resume));
        let phase = match turn {
            Some(Turn::Phase(phase)) => Some(phase),
            _ => None,
        };
        let moved = self.find_target(flow, node, phase);
        if std::mem::take(&mut self.wakes) && moved == Some(true) {
            self.pacer.cut(node);
        }
        if flow.camera.is_none() {
            if moved.is_none() {
                return self.stay_plain(flow, node);
            }
            self.pacer.cut(node);
        }
        let (step, phase) = match (phase, resumed) {
            (Some(phase), _) => (
                self.pacer.step(node, phase, moved == Some(true)),
                Some(phase),
            ),
            (_, resumed) => {
                let cut = self.pacer.is_cutting().then_some(Step::CUT);
                (
                    cut.or(resumed.map(|(step, _)| step)),
                    resumed.and_then(|(_, phase)| phase),
                )
            }
        };
        if step.is_none() && phase.is_some() && self.is_drawn && !flow.is_stale(node) {
            return;
        }
        let asks_scripts = moved.is_some() && turn.is_some_and(|turn| turn != Turn::Resume);
        if let Some(step) = step.filter(|_| asks_scripts)
            && self.wait_for_scripts(flow, node, step, phase)
            && !step.tick.is_cut
        {
            return;
        }

        let Some(state) = flow.read_node(node) else {
            return self.rooms.release_game();
        };
        if let Some(camera) = flow
            .camera
            .as_mut()
            .filter(|_| !phase.is_some_and(Phase::is_physics))
        {
            camera.catch_up_with_rotation(&state.properties);
        }
        match step {
            Some(step) if moved.is_some() => self.follow(flow, node, &state, step),
            _ => flow.hold(step),
        }
        flow.draw(node, &state);
        self.is_drawn = true;
        let is_missing = moved.is_none() && flow.reader.target.target.present().is_none();
        self.held_at = is_missing.then(|| node.get_position());
        // Until a cut is drawn, the game may still move its player to another room.
        if let Some(camera) = &flow.camera
            && (phase == Some(Phase::FrameEnd) || !self.pacer.is_cutting())
        {
            self.rooms.announce(
                node,
                camera.pipeline().area(),
                camera.pipeline().is_sliding(),
            );
        }
    }

    pub fn redraw(&mut self, flow: &mut Flow, node: &mut Gd<Camera2D>) {
        if flow.camera.is_none() {
            flow.draw_plain(node);
        } else if let Some(state) = flow.read_node(node) {
            flow.hold(None);
            flow.draw(node, &state);
        }
    }

    pub fn stop_following(&mut self, flow: &mut Flow, node: &mut Gd<Camera2D>) {
        if let Some(camera) = flow.camera.take() {
            flow.interpolates = false;
            self.rooms.announce(node, camera.pipeline().area(), false);
            self.rooms.release_game();
            flow.give_back(node);
        }
    }

    /// Returns whether the target has moved, or `None` if there is nothing to follow.
    fn find_target(
        &mut self,
        flow: &mut Flow,
        node: &mut Gd<Camera2D>,
        phase: Option<Phase>,
    ) -> Option<bool> {
        let target = &mut flow.reader.target;
        let status = target.target.look(node, &mut flow.reader.warnings);
        let moved = status
            .is_found()
            .then(|| target.locate(phase, self.pacer.moves_per_frame()))
            .flatten();
        if phase == Some(Phase::Tick) && target.drawn.is_mixed() {
            request_tick_end();
        }
        match status {
            TargetStatus::Found => {}
            TargetStatus::Switched | TargetStatus::Respawned => {
                target.restart();
                let change = if status == TargetStatus::Switched {
                    Change::Switch
                } else {
                    Change::Respawn
                };
                flow.camera
                    .iter_mut()
                    .for_each(|camera| camera.change_target(change));
            }
            TargetStatus::JustLost => emit_later(node, "target_lost", None),
            // A game that moves the camera by hand, once its target is gone, wants a plain one.
            TargetStatus::Missing if self.held_at.is_none_or(|at| at == node.get_position()) => {}
            TargetStatus::Missing | TargetStatus::Unset => self.stop_following(flow, node),
        }
        moved
    }

    /// Scripts can free anything, so they run once the camera is no longer at work. Returns whether
    /// there are any.
    fn wait_for_scripts(
        &mut self,
        flow: &mut Flow,
        node: &Gd<Camera2D>,
        step: Step,
        phase: Option<Phase>,
    ) -> bool {
        let questions = flow.techniques.questions(node);
        if questions.is_empty() {
            return false;
        }
        self.waiting = Some((step, phase));
        let camera = node.instance_id_unchecked();
        run_later(move || {
            questions.into_iter().for_each(|ask| ask(step.tick.seconds));
            globals().tell(camera, Event::Turn(Turn::Resume));
        });
        true
    }

    fn follow(&mut self, flow: &mut Flow, node: &mut Camera2D, state: &NodeState, mut step: Step) {
        let reader = &mut flow.reader;
        let is_teleport = flow.camera.as_ref().is_some_and(|camera| {
            camera.is_teleport(
                reader.target.position,
                &reader.settings.follow,
                &state.properties.lens,
            )
        });
        if is_teleport {
            self.pacer.cut(node);
            step = Step::CUT;
        }
        let Some(target) = reader.target.target.node() else {
            return;
        };
        flow.interpolates = !reader.target.drawn.is_mixed()
            && self.pacer.interpolates(target, &mut reader.warnings);
        if step.tick.is_cut {
            // Or the target would be drawn on its way from where it was.
            target.clone().reset_physics_interpolation();
            reader.target.restart();
        }
        let snapshot = reader.snapshot(state.properties);
        flow.step(node, state, &snapshot, step);
    }

    fn stay_plain(&mut self, flow: &mut Flow, node: &mut Gd<Camera2D>) {
        if self.pacer.is_cutting() && node.is_current() {
            node.align();
            skip_smoothing(node);
            node.reset_physics_interpolation();
        }
        stop_overshoot(node);
        flow.draw_plain(node);
    }
}

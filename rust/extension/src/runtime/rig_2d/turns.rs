//! Decides what a 2D camera does with a turn: step, hold, redraw or nothing.

use super::announcer::Announcer;
use super::flow::{Flow, NodeState};
use super::subject::{Finding, Subject};
use super::targetless::Targetless;
use crate::runtime::event::{Event, Turn};
use crate::runtime::globals::globals;
use crate::runtime::pacer::Pacer;
use crate::runtime::signals::run_later;
use crate::write::built_in_easing::{skip_smoothing, stop_overshoot};
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use godot::classes::Camera2D;

#[derive(Default)]
pub struct Turns {
    pub pacer: Pacer,
    pub announcer: Announcer,
    subject: Subject,
    targetless: Targetless,
    /// The picture is right for this frame, unless the game has changed something.
    pub is_drawn: bool,
    /// The camera is activated while it takes no steps, so it must cut to a target that has moved.
    pub wakes: bool,
    /// A step that waits for the leans' scripts, and the phase that it belongs to.
    waiting: Option<(Step, Option<Phase>)>,
}

impl Turns {
    /// Steps if the turn calls for it, and brings the picture up to date. Without a turn, it only makes
    /// a cut that is pending.
    pub fn take(&mut self, flow: &mut Flow, node: &mut Camera2D, turn: Option<Turn>) {
        let resumed = self.waiting.take_if(|_| turn == Some(Turn::Resume));
        let phase = match turn {
            Some(Turn::Phase(phase)) => Some(phase),
            _ => None,
        };
        let moved = match self
            .subject
            .find(flow, node, phase, self.pacer.moves_per_frame())
        {
            Finding::Found { has_moved } => Some(has_moved),
            Finding::Missing => None,
            Finding::Nothing => {
                self.stop_following(flow, node);
                None
            }
        };
        if self.subject.is_steered {
            // Input arrives once a frame.
            self.pacer.timing.fixed_phase = Some(Phase::FrameEnd);
        }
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
            return self.announcer.rooms.release_game();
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
        self.subject.note_position(node);
        // Until a cut is drawn, the game may still move its player to another room.
        let is_cutting = self.pacer.is_cutting();
        if phase == Some(Phase::FrameEnd) || !is_cutting {
            self.announcer.announce(flow, node, is_cutting);
        }
    }

    pub fn redraw(&mut self, flow: &mut Flow, node: &mut Camera2D) {
        if flow.camera.is_none() {
            self.targetless.draw(flow, node);
        } else if let Some(state) = flow.read_node(node) {
            flow.hold(None);
            flow.draw(node, &state);
            self.subject.note_position(node);
        }
    }

    pub fn stop_following(&mut self, flow: &mut Flow, node: &mut Camera2D) {
        if flow.camera.is_some() {
            self.announcer.sign_off(flow, node);
            (flow.camera, flow.interpolates) = (None, false);
            flow.give_back(node);
        }
    }

    /// Scripts can free anything, so they run once the camera is no longer at work. Returns whether
    /// there are any.
    fn wait_for_scripts(
        &mut self,
        flow: &mut Flow,
        node: &Camera2D,
        step: Step,
        phase: Option<Phase>,
    ) -> bool {
        let questions = flow.techniques.questions(node);
        if questions.is_empty() {
            return false;
        }
        self.waiting = Some((step, phase));
        let camera = flow.seat.id();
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
        let target = &mut reader.target;
        flow.interpolates = match target.pacemaker() {
            _ if self.subject.is_steered || target.drawn.is_mixed() => false,
            Some(pacemaker) => self.pacer.interpolates(pacemaker, &mut reader.warnings),
            None => self.pacer.interpolates_alone(node),
        };
        if step.tick.is_cut {
            target.reset_interpolation();
            target.restart();
            reader.bounds.wake();
        }
        let snapshot = reader.snapshot(node, state.properties);
        flow.step(node, state, snapshot, step);
    }

    fn stay_plain(&mut self, flow: &mut Flow, node: &mut Camera2D) {
        if self.pacer.is_cutting() && node.is_current() {
            node.align();
            skip_smoothing(node);
            node.reset_physics_interpolation();
        }
        stop_overshoot(node);
        self.targetless.draw(flow, node);
    }
}

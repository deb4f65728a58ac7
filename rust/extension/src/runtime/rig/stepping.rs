//! Decides what a camera does at each chance: step, hold, redraw or nothing.

use super::NEVER;
use super::Rig;
use super::dimension::{Common, Dimension, Finding};
use crate::read::target::TargetStatus;
use crate::runtime::event::{Notification, Update};
use crate::runtime::globals::globals;
use crate::runtime::main_loop::real_frame_seconds;
use crate::runtime::signals::emit_later;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;

impl<D: Dimension> Rig<D> {
    /// Deals with the end of a frame if there is nothing to write, and returns whether so. That is
    /// the usual case, and binding the node would cost as much as the camera's whole step.
    pub fn end_frame_quietly(&mut self, node: &D::Node) -> bool {
        let is_quiet = self.timer.rests_between_ticks()
            && !(self.was_just_paused || self.runs_in_pause || self.dimension.holds_game())
            && !(self.is_away || self.common().link.is_in_a_crowd())
            && !self.common().link.is_busy()
            && self.dimension.is_up_to_date(node);
        if is_quiet {
            self.timer.skip_frame_end();
            self.common().link.member().has_seen_a_frame = true;
        }
        is_quiet
    }

    pub(super) fn run_phase(&mut self, node: &mut D::Node, phase: Phase) {
        let holds_game = self.dimension.holds_game();
        let link = self.dimension.common().link;
        self.runs_in_pause = self.runs_in_pause && (D::is_current(node) || link.is_mixed_in());
        link.settings.ignores_pause = holds_game || self.runs_in_pause;
        let timer = &mut self.timer;
        timer.fixed_phase = (!self.auto_clock).then(|| D::fixed_phase(node));
        timer.ignore_time_scale = link.settings.ignore_time_scale;
        let ignored_pause =
            std::mem::replace(&mut timer.ignores_pause, link.settings.ignores_pause);
        // The frame in which the camera stops the game has had its step.
        let is_running = timer.begin(D::as_node(node), phase) && (ignored_pause || !holds_game);
        if is_running {
            if phase == Phase::Frame && link.is_busy() && D::is_current(node) {
                link.begin_frame(D::as_node(node));
            }
            self.dimension.begin_phase(node, phase, timer);
            self.update(node, Update::Phase(phase));
            let has_work = self.dimension.draws_frames() || self.common().link.is_busy();
            self.timer.watch_frames(D::as_node(node), has_work);
        }
        if phase == Phase::FrameEnd {
            if std::mem::take(&mut self.was_just_paused) && !is_running {
                self.update(node, Update::CatchUp);
                self.dimension.notify(node, Notification::Paused);
                self.redraw(node);
            }
            self.common().link.member().has_seen_a_frame = true;
            let real_seconds = is_running.then(real_frame_seconds);
            self.dimension.end_frame(node, real_seconds);
            self.sleep_if_idle(node);
        }
    }

    /// Steps if the moment calls for it, and brings the picture up to date.
    pub(super) fn update(&mut self, node: &mut D::Node, update: Update) {
        let mut phase = update.phase();
        let moved = self.find_target(node, update);
        if !self.dimension.is_following() {
            if moved.is_none() {
                let is_cut = self.timer.is_cutting();
                return self.dimension.stay_plain(node, phase, is_cut);
            }
            self.timer.cut(D::as_node(node));
        }
        let has_moved = moved == Some(true);
        // A camera that is back in the tree carries on, unless its target has left without it.
        if let Some(left_in) = self.left_in.take()
            && (left_in == NEVER || has_moved && globals().frame() > left_in + 1)
        {
            self.timer.cut(D::as_node(node));
        }
        let step = match update {
            Update::Phase(phase) => self.timer.step(D::as_node(node), phase, has_moved),
            Update::Resume => self.waiting_step.take().map(|(step, of_phase)| {
                phase = of_phase;
                step
            }),
            Update::CatchUp => has_moved.then_some(Step::CATCH_UP),
            _ => None,
        };
        let step = self.timer.is_cutting().then_some(Step::CUT).or(step);
        match step.filter(|_| moved.is_some()) {
            Some(step) => {
                let may_wait = matches!(update, Update::Phase(_) | Update::Deferred);
                if may_wait && self.dimension.run_scripts(node, step) {
                    self.waiting_step = Some((step, phase));
                    if !step.tick.is_cut {
                        return;
                    }
                }
                self.dimension.step(node, step, phase, &mut self.timer);
            }
            None => self.dimension.hold(node, step, phase),
        }
        // Until a cut is drawn, the game may still move its player to another room or zone.
        let is_cutting = self.timer.is_cutting();
        self.publish(is_cutting);
        let Common { link, target, .. } = self.dimension.common();
        (self.first_view.offer(link.id(), target.wanted)).inspect(|offer| link.offer(*offer));
        if phase == Some(Phase::FrameEnd) || !is_cutting {
            self.emit_signals(node);
        }
    }

    pub(super) fn redraw(&mut self, node: &mut D::Node) {
        match self.dimension.is_following() {
            true => self.dimension.hold(node, None, None),
            false => self.dimension.stay_plain(node, None, false),
        }
    }

    pub(super) fn stop_following(&mut self, node: &mut D::Node) {
        if self.dimension.is_following() {
            self.dimension.stop_following(node);
            self.dimension.share_walls();
        }
    }

    /// Returns whether the target has moved, or `None` if there is nothing to follow.
    fn find_target(&mut self, node: &mut D::Node, update: Update) -> Option<bool> {
        let common = self.dimension.common();
        let status = common.target.look(&common.link.camera, common.warnings);
        if status == TargetStatus::JustLost {
            emit_later(D::as_node(node), "target_lost", None);
        }
        match (self.dimension).find(node, status, update.phase(), &mut self.timer) {
            Finding::Found { has_moved } => {
                // The camera cuts, and the blend takes the view there.
                let is_new = matches!(status, TargetStatus::Switched | TargetStatus::Respawned);
                if let Update::Activated { is_stopped } = update
                    && (is_new || is_stopped && has_moved)
                {
                    self.timer.cut(D::as_node(node));
                }
                return Some(has_moved);
            }
            Finding::Missing => {}
            Finding::Nothing if self.dimension.is_following() => {
                self.stop_following(node);
                self.publish(false);
            }
            Finding::Nothing => {}
        }
        None
    }

    fn emit_signals(&mut self, node: &mut D::Node) {
        self.dimension.emit_signals(node);
        let is_at_end = self.dimension.is_at_rails_end();
        if !std::mem::replace(&mut self.is_at_rails_end, is_at_end) && is_at_end {
            emit_later(D::as_node(node), "rail_finished", None);
        }
    }
}

//! Finds what a 3D camera follows now: the player's hand, its target, or a rail alone.

use super::picture::Dimension3D;
use crate::read::target::TargetStatus;
use crate::runtime::main_loop::request_tick_end;
use crate::runtime::rig::dimension::Finding;
use crate::runtime::rig::step_timer::StepTimer;
use followcam_core::timing::clock::Phase;
use godot::classes::Camera3D;

impl Dimension3D {
    pub(super) fn find_subject(
        &mut self,
        node: &mut Camera3D,
        status: TargetStatus,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    ) -> Finding {
        let browsed = self.browse(
            node,
            status.is_found() || self.reader.rail.wanted.is_some(),
            false,
        );
        let was_browsed = std::mem::replace(&mut self.reader.scene.browsed, browsed).is_some();
        if browsed.is_some() {
            // Input arrives once a frame.
            timer.fixed_phase = Some(Phase::FrameEnd);
            return Finding::Found { has_moved: false };
        }
        self.reader.scene.stand = self.writer.stand(node, self.reader.stands);
        let status = if was_browsed && status.is_found() {
            TargetStatus::Switched
        } else {
            status
        };
        let turned = (!status.is_found()).then(|| self.find_dolly(node));
        let (turned, reader) = (turned.flatten(), &mut self.reader);
        let was_dolly = reader.scene.dolly.take_if(|_| turned.is_none()).is_some();
        let heeds_turns = reader.heeds_turns();
        let locate = || (reader.target).locate(phase, timer.clocks(node), heeds_turns);
        let moved = status.is_found().then(locate).flatten();
        if phase == Some(Phase::Tick) && reader.target.drawn.is_mixed() {
            request_tick_end();
        }
        if let (TargetStatus::Switched | TargetStatus::Respawned, Some(camera)) =
            (status, &mut self.camera)
        {
            reader.target.drawn.restart();
            reader.scene.target = reader.target.seen;
            if status == TargetStatus::Respawned && !was_dolly && reader.is_teleport(camera) {
                timer.cut(node);
            }
            camera.switch_target(reader.scene.target.position);
        }
        match (moved.or(turned), status) {
            (Some(moved), _) => Finding::Found {
                has_moved: moved || reader.rail.is_progress_set,
            },
            (_, TargetStatus::Unset) => Finding::Nothing,
            // A game that moves the camera by hand, once its target is gone, wants a plain one.
            (_, TargetStatus::Missing) if self.writer.is_moved_by_game(node) => Finding::Nothing,
            _ => Finding::Missing,
        }
    }
}

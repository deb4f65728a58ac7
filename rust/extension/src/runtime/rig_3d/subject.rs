//! Finds what a 3D camera follows now: the player's hand, its target, or a rail alone.

use super::picture::Dimension3D;
use crate::read::target::TargetStatus;
use crate::runtime::main_loop::request_tick_end;
use crate::runtime::rig::dimension::Finding;
use crate::runtime::rig::step_timer::StepTimer;
use followcam_core::camera_3d::snapshot::Driver;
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
        let last_driver = self.reader.scene.driver;
        if let Some(pivot) = browsed {
            self.reader.scene.driver = Driver::Player(pivot);
            // Input arrives once a frame.
            timer.fixed_phase = Some(Phase::FrameEnd);
            return Finding::Found { has_moved: false };
        }
        let stand = self.writer.stand(node, self.reader.stands);
        self.reader.stand_at(stand);
        let status = if last_driver.is_player() && status.is_found() {
            TargetStatus::Switched
        } else {
            status
        };
        let reader = &mut self.reader;
        let has_rail_alone = !status.is_found() && reader.rail.read(&mut reader.warnings).is_some();
        let rotation = has_rail_alone.then(|| self.writer.own_rotation(node));
        let turned = rotation.map(|now| last_driver.rails_rotation().is_some_and(|it| it != now));
        reader.scene.driver = rotation.map_or(Driver::Target, Driver::Rail);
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
            if status == TargetStatus::Respawned
                && !last_driver.is_rail()
                && reader.is_teleport(camera)
            {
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

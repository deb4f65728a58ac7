//! Finds what a 2D camera follows now: its target, a group, or nothing but its own way.

use super::picture::Dimension2D;
use super::technique::Lead;
use crate::convert::usable;
use crate::read::drawn::Clocks;
use crate::read::target::TargetStatus;
use crate::runtime::main_loop::request_tick_end;
use crate::runtime::rig::dimension::Finding;
use followcam_core::camera_2d::motion::Change;
use followcam_core::camera_2d::snapshot::Presence;
use followcam_core::timing::clock::Phase;
use godot::classes::Camera2D;
use godot::prelude::*;

#[derive(Default)]
pub struct Subject {
    /// The player is moving the view by hand.
    pub is_steered: bool,
    /// The node's position as the camera left it, while the game may put it elsewhere.
    left_at: Option<Vector2>,
    watches_node: bool,
}

impl Subject {
    /// Call after each write to the node.
    pub fn note_position(&mut self, node: &Camera2D) {
        self.left_at = self.watches_node.then(|| node.get_position());
    }
}

impl Dimension2D {
    pub(super) fn find_subject(
        &mut self,
        node: &mut Camera2D,
        status: TargetStatus,
        phase: Option<Phase>,
        clocks: Clocks,
    ) -> Finding {
        let subject = &mut self.subject;
        let lead = self.techniques.lead(node, &self.reader.target.target);
        let is_on_rail = !status.is_found() && self.reader.rail().is_some();
        let is_led = status.is_found() || is_on_rail;
        subject.is_steered =
            matches!(lead, Some(Lead::Player { is_steering }) if is_steering || !is_led);
        subject.watches_node =
            subject.is_steered || !status.is_found() && lead.is_none() && !is_on_rail;
        let is_placed =
            subject.watches_node && subject.left_at.is_some_and(|at| at != node.get_position());
        if subject.is_steered && (is_placed || self.camera.is_none()) {
            self.reader.placed_at = usable(node.get_global_position());
        }

        let target = &mut self.reader.target;
        let (was, members) = (
            target.presence,
            target.group.take().map(|(members, _)| members),
        );
        let has_moved = if let Some(Lead::Group(middle, members, member)) = lead {
            target.group = Some((members, member));
            target.stand_in(Presence::Group, middle)
        } else if status.is_found() {
            let Some(has_moved) = target.locate(phase, clocks) else {
                return Finding::Missing;
            };
            has_moved
        } else if subject.is_steered || is_on_rail {
            let view = self
                .camera
                .as_ref()
                .map(|camera| camera.pipeline().result().pose.centre);
            target.stand_in(
                Presence::Absent,
                view.or(self.reader.placed_at).unwrap_or_default(),
            );
            false
        } else {
            // A game that moves the camera by hand, once its target is gone, wants a plain one. With
            // its whole group gone, a camera holds as for a target.
            let holds = status != TargetStatus::Unset || was == Presence::Group;
            return if holds && !is_placed {
                Finding::Missing
            } else {
                Finding::Nothing
            };
        };

        let change = match (status, target.presence) {
            _ if members != target.group.as_ref().map(|(members, _)| *members) => {
                Some(Change::Regroup)
            }
            (_, now) if now != was => Some(Change::Switch),
            (TargetStatus::Switched, Presence::Node) => Some(Change::Switch),
            (TargetStatus::Respawned, Presence::Node) => Some(Change::Respawn),
            _ => None,
        };
        if let Some(change) = change {
            target.restart();
            self.camera
                .iter_mut()
                .for_each(|camera| camera.change_target(change));
        }
        if phase == Some(Phase::Tick) && target.drawn.is_mixed() {
            request_tick_end();
        }
        // With no target to keep steady, an animation of the progress sets the clock.
        let is_progress_set =
            target.presence == Presence::Absent && self.reader.rail.is_progress_set && is_on_rail;
        Finding::Found {
            has_moved: has_moved || is_progress_set,
        }
    }
}

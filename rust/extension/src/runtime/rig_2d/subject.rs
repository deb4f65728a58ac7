//! Finds what a 2D camera follows in this turn: its target, a group, or nothing but its own way.

use super::flow::Flow;
use super::technique::Lead;
use crate::convert::usable;
use crate::read::target::TargetStatus;
use crate::runtime::main_loop::request_tick_end;
use crate::runtime::signals::emit_later;
use followcam_core::camera_2d::motion::Change;
use followcam_core::camera_2d::snapshot::Presence;
use followcam_core::timing::clock::Phase;
use godot::classes::Camera2D;
use godot::prelude::*;

pub enum Finding {
    Found {
        has_moved: bool,
    },
    /// The view holds.
    Missing,
    /// The camera is a plain one.
    Nothing,
}

#[derive(Default)]
pub struct Subject {
    /// The player is moving the view by hand.
    pub is_steered: bool,
    /// The node's position as the camera left it, while the game may put it elsewhere.
    left_at: Option<Vector2>,
    watches_node: bool,
}

impl Subject {
    pub fn find(
        &mut self,
        flow: &mut Flow,
        node: &mut Camera2D,
        phase: Option<Phase>,
        moves_per_frame: bool,
    ) -> Finding {
        let status = flow
            .reader
            .target
            .target
            .look(&flow.seat.camera, &mut flow.reader.warnings);
        if status == TargetStatus::JustLost {
            emit_later(node, "target_lost", None);
        }
        let lead = flow
            .techniques
            .lead(node, flow.reader.target.target.present());
        let is_on_rail = !status.is_found() && flow.reader.rail().is_some();
        self.is_steered = matches!(lead, Some(Lead::Player { is_steering }) if is_steering || !(status.is_found() || is_on_rail));
        self.watches_node = self.is_steered || !status.is_found() && lead.is_none() && !is_on_rail;
        let is_placed =
            self.watches_node && self.left_at.is_some_and(|at| at != node.get_position());
        if self.is_steered && (is_placed || flow.camera.is_none()) {
            flow.reader.placed_at = usable(node.get_global_position());
        }

        let target = &mut flow.reader.target;
        let (was, members) = (
            target.presence,
            target.group.take().map(|(members, _)| members),
        );
        let has_moved = if let Some(Lead::Group(middle, members, member)) = lead {
            target.group = Some((members, member));
            target.stand_in(Presence::Group, middle)
        } else if status.is_found() {
            let Some(has_moved) = target.locate(phase, moves_per_frame) else {
                return Finding::Missing;
            };
            has_moved
        } else if self.is_steered || is_on_rail {
            let view = flow
                .camera
                .as_ref()
                .map(|camera| camera.pipeline().result().pose.centre);
            target.stand_in(
                Presence::Absent,
                view.or(flow.reader.placed_at).unwrap_or_default(),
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
            flow.camera
                .iter_mut()
                .for_each(|camera| camera.change_target(change));
        }
        if phase == Some(Phase::Tick) && target.drawn.is_mixed() {
            request_tick_end();
        }
        // With no target to keep steady, an animation of the progress sets the clock.
        let is_progress_set =
            target.presence == Presence::Absent && flow.reader.rail.is_progress_set && is_on_rail;
        Finding::Found {
            has_moved: has_moved || is_progress_set,
        }
    }

    /// Call after each write to the node.
    pub fn note_position(&mut self, node: &Camera2D) {
        self.left_at = self.watches_node.then(|| node.get_position());
    }
}

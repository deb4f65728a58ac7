//! A camera's life cycle, the same in 2D and 3D: its response to each event.

pub mod dimension;
mod directing;
pub mod frame_report;
pub mod settings;
mod sleep;
pub mod step_timer;
mod stepping;

use self::dimension::{Common, Dimension};
use self::step_timer::StepTimer;
use super::director::awaiting::end_unless_blending;
use super::director::first_view::FirstView;
use super::director::requests::Request;
use super::event::{Call, Event, Notification, Update};
use crate::runtime::globals::globals;
use crate::runtime::signals::update_later;
use followcam_core::director::claims::Standing;
use followcam_core::director::zone_edges::ZoneEdges;
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DVec3;
use sleep::Sleep;

/// In place of the frame in which a camera left, if it must cut when it is back.
const NEVER: u64 = u64::MAX;

pub struct Rig<D: Dimension> {
    pub dimension: D,
    timer: StepTimer,
    auto_clock: bool,
    is_in_tree: bool,
    /// An `activate` that was called outside the tree.
    waiting_activation: Option<f64>,
    /// It was activated in a pause, and runs for as long as it has a part in the picture.
    runs_in_pause: bool,
    /// The pause began in this frame, so the target may have moved since the last step.
    was_just_paused: bool,
    /// A step that waits for the leans' scripts, and the phase that it belongs to.
    waiting_step: Option<(Step, Option<Phase>)>,
    standing: Standing,
    zone_edges: ZoneEdges,
    /// `shot_weight`, unchecked.
    weight: f64,
    first_view: FirstView,
    is_at_rails_end: bool,
    /// The frame in which it left the tree while following, until it has stepped again.
    left_in: Option<u64>,
    is_away: bool,
    sleep: Sleep,
}

impl<D: Dimension> Rig<D> {
    pub fn new(dimension: D) -> Self {
        Self {
            dimension,
            timer: StepTimer::new(D::engine_interpolates()),
            auto_clock: true,
            is_in_tree: false,
            waiting_activation: None,
            runs_in_pause: false,
            was_just_paused: false,
            waiting_step: None,
            standing: Standing::default(),
            zone_edges: ZoneEdges::default(),
            weight: 0.0,
            first_view: FirstView::default(),
            is_at_rails_end: false,
            left_in: None,
            is_away: false,
            sleep: Sleep::default(),
        }
    }

    pub fn is_cutting(&mut self) -> bool {
        self.timer.is_cutting()
    }

    pub fn common(&mut self) -> Common<'_, D> {
        self.dimension.common()
    }

    pub fn handle(&mut self, node: &mut D::Node, event: Event) {
        self.wake_for(node, event);
        // `reparent` puts the node's transform back after it has entered the tree, so this waits.
        if self.is_in_tree
            && !matches!(event, Event::Notification(_))
            && std::mem::take(&mut self.is_away)
        {
            self.dimension.come_back(node);
        }

        match event {
            Event::Notification(notification) => self.notify(node, notification),
            Event::Call(call) => self.obey(node, call),
            Event::ViewUpdated => {}
            Event::Update(_) if !self.is_in_tree || self.is_asleep() => {}
            Event::Update(Update::Phase(phase)) => self.run_phase(node, phase),
            Event::Update(Update::Redraw) => self.redraw(node),
            Event::Update(update) => self.update(node, update),
        }
        if self.is_in_tree {
            self.common().warnings.publish(D::as_node(node));
        }
    }

    fn notify(&mut self, node: &mut D::Node, notification: Notification) {
        if notification == Notification::LeftTree && self.dimension.is_following() {
            (self.left_in, self.is_away) = (Some(globals().frame()), true);
            self.dimension.leave_tree(node);
        }
        self.dimension.notify(node, notification);
        match notification {
            Notification::EnteredTree => self.enter_tree(node),
            Notification::LeftTree => {
                (self.is_in_tree, self.runs_in_pause) = (false, false);
                self.common().link.leave();
            }
            Notification::ChildrenChanged => self.common().target.recheck(),
            Notification::Paused => self.was_just_paused = true,
            Notification::Unpaused => self.runs_in_pause = false,
            Notification::Enabled
            | Notification::InterpolationReset
            | Notification::EngineUpdated => {}
        }
    }

    fn enter_tree(&mut self, node: &mut D::Node) {
        self.is_in_tree = D::as_node(node).is_inside_tree();
        if self.is_in_tree && self.join_director(node) {
            match self.is_away {
                true => update_later(D::as_node(node)),
                false => _ = self.timer.cut(D::as_node(node)),
            }
            if let Some(seconds) = self.waiting_activation.take() {
                self.activate(node, seconds);
            }
            self.reweigh(node);
        }
    }

    /// Returns false once its viewport is gone.
    fn join_director(&mut self, node: &D::Node) -> bool {
        let viewport = self.dimension.find_viewport(node);
        viewport.map(|it| self.common().link.join(&it)).is_some()
    }

    fn obey(&mut self, node: &mut D::Node, call: Call) {
        let Common { link, warnings, .. } = self.dimension.common();
        match call {
            Call::Shake(amount) => {
                link.shake(|it| it.add(warnings.number("shake(amount)", amount)))
            }
            Call::Kick(push) => link.shake(|it| it.kick(warnings.vector_3d("kick(push)", push))),
            Call::KickTurn(degrees) => {
                let turn = warnings
                    .vector("kick_turn(degrees)", degrees)
                    .map(f64::to_radians);
                link.shake(|it| it.kick_and_turn(DVec3::ZERO, turn));
            }
            Call::Activate(seconds) if self.is_in_tree => self.activate(node, seconds),
            Call::Activate(seconds) => self.waiting_activation = Some(seconds),
            Call::Deactivate(seconds) => {
                self.waiting_activation = None;
                let seconds = warnings.amount("deactivate(seconds)", seconds);
                match self.is_in_tree {
                    true => link.request(Request::Deactivate(link.id(), seconds)),
                    false => end_unless_blending(link.id()),
                }
            }
            Call::Stay => {
                let advice = "has no earlier camera to go back to, so this one stays. Call it only on a \
                    camera that has taken over from another, which is still in the tree.";
                warnings.report("deactivate()", advice);
            }
            Call::SwitchOff if self.is_in_tree && D::is_current(node) => {
                link.request(Request::SwitchOff(link.id()));
            }
            Call::Inherit(bounds) if self.is_in_tree => {
                let has_new_bounds = self.inherit(bounds);
                if has_new_bounds {
                    self.timer.cut(D::as_node(node));
                }
            }
            Call::ChangeViewport if self.is_in_tree => {
                let has_joined = self.join_director(node);
                if has_joined {
                    self.timer.cut(D::as_node(node));
                    self.update(node, Update::Call);
                }
            }
            Call::Stop if self.is_in_tree => {
                let was_following = self.dimension.is_following();
                self.common().rail.is_progress_set |= was_following;
                self.dimension.forget(node);
                self.dimension.share_walls();
            }
            Call::Restart if self.is_in_tree => {
                self.timer = self.timer.restarted();
                self.common().link.calm();
                self.timer.cut(D::as_node(node));
                self.update(node, Update::Call);
            }
            Call::Reweigh if self.is_in_tree => self.reweigh(node),
            Call::TakeView(arrival) if self.is_in_tree => self.take_view(node, arrival),
            Call::ShiftOrigin(by) => {
                let by = warnings.vector_3d("shift_origin(by)", by);
                if link.shift_origin(by) {
                    self.shift_origin(node, by);
                }
            }
            Call::FollowShift(viewport, by) if link.has_shifted(viewport, by) => {
                self.shift_origin(node, by);
            }
            Call::Snap if self.is_in_tree => {
                link.request(Request::Snap(link.id()));
                self.timer.cut(D::as_node(node));
                self.update(node, Update::Call);
            }
            Call::Snap => {
                self.waiting_activation = self.waiting_activation.map(|_| 0.0);
                self.left_in = self.left_in.and(Some(NEVER));
            }
            Call::FinishCut if self.is_in_tree && self.timer.is_cutting() => {
                self.update(node, Update::Call);
            }
            _ => {}
        }
    }

    fn shift_origin(&mut self, node: &mut D::Node, by: DVec3) {
        self.zone_edges.shift(by);
        self.dimension.shift_origin(node, by);
    }
}

//! A 2D camera's share of the life cycle.

use super::picture::Dimension2D;
use super::plain_cameras::PlainCameras2D;
use crate::read::class_of::class_of;
use crate::read::target::TargetStatus;
use crate::runtime::director::visits::place_of;
use crate::runtime::event::Notification;
use crate::runtime::globals::globals;
use crate::runtime::rig::dimension::{Common, Dimension, Finding};
use crate::runtime::rig::frame_report::FrameReport;
use crate::runtime::rig::step_timer::StepTimer;
use crate::runtime::script_answers::ask_scripts;
use crate::tape::News;
use crate::write::built_in_easing::shift_smoothing;
use crate::write::built_in_easing::{skip_smoothing, stop_overshoot};
use crate::write::loans::restart_engine_updates;
use crate::write::loans::stop_engine_updates;
use followcam_core::camera_2d::camera::Camera;
use followcam_core::camera_2d::stages::zones::winner;
use followcam_core::director::claims::{Handover, PlaceId};
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DVec3;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::classes::{Camera2D, Path2D, Viewport};
use godot::prelude::*;

/// A target may sway out of a zone that has a camera by this share of the view.
const SWAY: f64 = 1.0 / 16.0;

impl Dimension for Dimension2D {
    type Node = Camera2D;
    type Target = Node2D;
    type Path = Path2D;
    type Plain = PlainCameras2D;
    const SWITCH: &str = "enabled";

    fn common(&mut self) -> Common<'_, Self> {
        Common {
            link: &mut self.link,
            warnings: &mut self.reader.warnings,
            target: &mut self.reader.target.target,
            rail: &mut self.reader.rail,
            inherited_bounds: &mut self.reader.inherited_bounds,
            use_zones: &mut self.reader.use_zones,
            safe_area: &mut self.reader.safe_area,
        }
    }

    fn as_node(node: &mut Camera2D) -> &mut Node {
        node
    }

    fn is_current(node: &Camera2D) -> bool {
        node.is_current()
    }

    fn enable(node: &mut Camera2D) {
        node.set_enabled(true);
    }

    fn make_current(&mut self, node: &mut Camera2D) {
        node.set_enabled(true);
        if !node.is_current() {
            self.writer.loans.take_interpolation(node);
            node.make_current();
            skip_smoothing(node);
        }
    }

    fn find_viewport(&mut self, node: &Camera2D) -> Option<Gd<Viewport>> {
        self.reader.viewport.find(node);
        self.reader.viewport.get().cloned()
    }

    fn notify(&mut self, node: &mut Camera2D, notification: Notification) {
        match notification {
            Notification::EnteredTree => {
                self.reader.node.attach(node);
                self.techniques.own.enter_tree(node);
            }
            Notification::LeftTree => {
                self.overlay.clear();
                self.caption.show(None);
                self.give_back(node);
            }
            Notification::ChildrenChanged => self.techniques.forget_children(),
            Notification::Paused => {
                // No frame is quiet now, because no tick brings the settings up to date.
                self.is_drawn = false;
                self.camera.as_mut().map(Camera::arrive);
            }
            Notification::InterpolationReset if self.writer.loans.is_taken() => {
                self.camera.as_mut().map(Camera::arrive);
                self.writer.loans.take_interpolation(node);
            }
            Notification::EngineUpdated
                if self.camera.is_some() && self.writer.loans.is_taken() =>
            {
                stop_engine_updates(node)
            }
            _ => {}
        }
    }

    fn fixed_phase(node: &Camera2D) -> Phase {
        match node.get_process_callback() {
            Camera2DProcessCallback::PHYSICS => Phase::Tick,
            _ => Phase::Frame,
        }
    }

    fn holds_game(&self) -> bool {
        self.rooms.holds_game()
    }

    fn begin_phase(&mut self, _node: &mut Camera2D, phase: Phase, _timer: &StepTimer) {
        self.is_drawn &= phase != Phase::Frame || !self.link.is_busy();
    }

    fn find(
        &mut self,
        node: &mut Camera2D,
        status: TargetStatus,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    ) -> Finding {
        let clocks = timer.clocks(node);
        let finding = self.find_subject(node, status, phase, clocks);
        if self.subject.is_steered {
            // Input arrives once a frame.
            timer.fixed_phase = Some(Phase::FrameEnd);
        }
        finding
    }

    /// Scripts can free anything, so they run once the camera is no longer at work.
    fn run_scripts(&mut self, node: &Camera2D, step: Step) -> bool {
        ask_scripts(
            self.link.id(),
            self.reader.target.footing.question(),
            self.techniques.questions(node),
            step,
        )
    }

    fn take_news(&mut self) -> News {
        // The engine reads the drag margins, and all the settings of a camera that follows nothing.
        let is_unread = self.camera.is_none() || self.drawn.is_none_or(|it| it.drags.any());
        let has_lent = std::mem::take(&mut self.writer.loans.has_lent);
        match std::mem::replace(&mut self.recorded, self.drawn) != self.drawn || is_unread {
            true => News::Settings,
            false if has_lent => News::Loans,
            false => News::Place,
        }
    }

    fn is_following(&self) -> bool {
        self.camera.is_some()
    }

    fn stop_following(&mut self, node: &mut Camera2D) {
        self.leave_tree(node);
        (self.camera, self.interpolates) = (None, false);
    }

    fn forget(&mut self, node: &mut Camera2D) {
        if self.is_following() {
            self.stop_following(node);
        }
    }

    fn report_frame(&mut self, node: &Camera2D) -> FrameReport {
        self.frame_report(node).unwrap_or_default()
    }

    fn leave_tree(&mut self, node: &mut Camera2D) {
        self.emit_room_signals(node, false);
        self.rooms.release_game();
        self.give_back(node);
    }

    fn come_back(&mut self, node: &mut Camera2D) {
        self.writer.loans.take_interpolation(node);
        stop_engine_updates(node);
        self.is_drawn = false;
        self.subject.note_position(node);
    }

    fn set_asleep(node: &mut Camera2D, is_asleep: bool) {
        node.set_notify_transform(true);
        match is_asleep {
            true => stop_engine_updates(node),
            false => restart_engine_updates(node),
        }
    }

    fn step(
        &mut self,
        node: &mut Camera2D,
        mut step: Step,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    ) {
        let Some(state) = self.read_for(node, phase) else {
            return;
        };
        let reader = &mut self.reader;
        let (target, lens) = (&mut reader.target, &state.properties.lens);
        let is_far = |it: &Camera| it.is_teleport(target.position, &reader.settings.follow, lens);
        if self.camera.as_ref().is_some_and(is_far) {
            step = timer.cut(node);
        }
        let interpolated_node = || target.interpolated_node().map(class_of);
        self.interpolates = !(self.subject.is_steered || target.drawn.is_mixed())
            && timer.interpolates(node, interpolated_node, &mut reader.warnings);
        if step.tick.is_cut {
            target.reset_interpolation();
            target.restart();
            reader.bounds.wake();
        }
        self.follow(node, &state, step);
        self.draw(node, &state);
    }

    fn hold(&mut self, node: &mut Camera2D, step: Option<Step>, phase: Option<Phase>) {
        if step.is_none() && phase.is_some() && self.is_drawn && !self.is_stale(node) {
            return;
        }
        let Some(state) = self.read_for(node, phase) else {
            return;
        };
        let bounds = self.reader.bounds();
        if let Some(camera) = &mut self.camera {
            camera.hold(step, bounds);
        }
        self.draw(node, &state);
        // A redraw may come after `end_frame`, and must not count for the next frame.
        self.is_drawn &= phase.is_some() || !self.interpolates;
    }

    fn stay_plain(&mut self, node: &mut Camera2D, _phase: Option<Phase>, is_cut: bool) {
        if is_cut && node.is_current() {
            node.align();
            skip_smoothing(node);
            node.reset_physics_interpolation();
        }
        stop_overshoot(node);
        self.draw_without_target(node);
    }

    fn shift_origin(&mut self, node: &mut Camera2D, by: DVec3) {
        if let Some(camera) = &mut self.camera {
            camera.shift(&mut self.techniques, by.truncate());
            self.reader.target.shift(by.truncate());
            self.reader.target.reset_interpolation();
            self.is_drawn = false;
        } else if let Some(state) = self.read_node(node).filter(|it| it.is_current) {
            // An interpolated Camera2D is evaluated only in the tick.
            self.writer.loans.take_interpolation(node);
            shift_smoothing(node, &state.properties, by.truncate());
            self.writer.loans.give_back(node);
        }
    }

    fn draws_frames(&self) -> bool {
        self.interpolates
    }

    fn is_up_to_date(&mut self, node: &Camera2D) -> bool {
        self.is_drawn
            && !(self.interpolates || self.writer.loans.is_changing())
            && !(self.reader.settings.debug_draw
                || self.overlay.is_shown()
                || self.caption.is_shown())
            && self.reader.target.is_unmoved()
            && !self.is_stale(node)
    }

    fn end_frame(&mut self, node: &mut Camera2D, real_seconds: Option<f64>) {
        // Most setters run Godot's smoothing, also in a pause.
        if real_seconds.is_none() && !self.is_following() {
            stop_overshoot(node);
        }
        match real_seconds {
            Some(seconds) => self
                .writer
                .loans
                .advance(seconds, &mut self.reader.warnings),
            None if !self.has_new_lens(node) => {}
            None if self.is_following() => self.hold(node, None, None),
            None => self.draw_without_target(node),
        }
        self.is_drawn &= !(self.interpolates || self.writer.loans.is_changing());
        self.draw_debug(node);
    }

    fn places(&self, places: &mut Vec<PlaceId>) -> Option<Handover> {
        let room = self.camera.as_ref()?.pipeline().area().room.as_ref();
        places.extend(room.and_then(|room| place_of(room.id)));
        places.extend(self.reader.zones.iter().map(|zone| zone.id));
        winner(&self.reader.zones)?.handover()
    }

    fn handover_at(zone: PlaceId, point: DVec3) -> Option<Handover> {
        let zones = globals().level.zones.catalog();
        let found = &zones.items().find(|it| it.item.zone.id == zone)?.item;
        (found.zone.handover())
            .filter(|_| found.is_enabled && found.patch.contains(point.truncate()))
    }

    fn sway(&self) -> (DVec3, f64) {
        let view = (self.camera.as_ref()).map(|it| it.pipeline().result().view);
        (
            self.reader.target.position.extend(0.0),
            view.unwrap_or_default().min_element() * SWAY,
        )
    }

    fn share_walls(&self) {
        let (mut member, pipeline) = (
            self.link.member(),
            self.camera.as_ref().map(Camera::pipeline),
        );
        (member.is_following, member.bounds) = (pipeline.is_some(), self.reader.bounds_ref());
        if !globals().placements.borrow().is_empty() {
            member.enclosure = pipeline.and_then(|it| it.enclosure());
        }
        let room = pipeline.and_then(|it| Some(&it.area().room.as_ref()?.patch));
        let bounds = pipeline.and_then(|it| Some(&it.bounds()?.patch));
        member.walls = [room, bounds].map(|it| it.filter(|it| it.outline.is_some()).cloned());
    }

    fn is_at_rails_end(&self) -> bool {
        (self.camera.as_ref()).is_some_and(|camera| camera.pipeline().ride().is_at_end())
    }

    fn emit_signals(&mut self, node: &mut Camera2D) {
        self.emit_room_signals(node, true);
    }

    fn own_values(&mut self, node: &Camera2D) -> Option<VarDictionary> {
        self.writer.own_values(node)
    }
}

//! A 3D camera's share of the life cycle.

use super::picture::Dimension3D;
use super::plain_cameras::{OwnWalls, PlainCameras3D};
use crate::read::class_of::class_of;
use crate::read::controls_3d::Nudge;
use crate::read::spatial_3d::{self, position};
use crate::read::target::TargetStatus;
use crate::runtime::event::Notification;
use crate::runtime::globals::globals;
use crate::runtime::rig::dimension::{Common, Dimension, Finding};
use crate::runtime::rig::frame_report::FrameReport;
use crate::runtime::rig::step_timer::StepTimer;
use crate::runtime::script_answers::ask_scripts;
use crate::runtime::views::panes_3d::{has_view, pane_of};
use crate::tape::News;
use crate::tape::clock;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::easing::Smoothing;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::zones::winner;
use followcam_core::director::claims::{Handover, PlaceId};
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DVec3;
use godot::classes::{Camera3D, Path3D, Viewport};
use godot::prelude::*;

/// A target that is further than this from where a shift should put it has also made its own move.
const SHIFT_ROUNDING: f64 = 2e-3;

/// A target may sway out of a zone that has a camera by so many metres.
const SWAY: f64 = 0.5;

impl Dimension for Dimension3D {
    type Node = Camera3D;
    type Target = Node3D;
    type Path = Path3D;
    type Plain = PlainCameras3D;
    const SWITCH: &str = "current";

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

    fn as_node(node: &mut Camera3D) -> &mut Node {
        node
    }

    fn is_current(node: &Camera3D) -> bool {
        has_view(node)
    }

    fn engine_interpolates() -> bool {
        spatial_3d::engine_interpolates()
    }

    fn make_current(&mut self, node: &mut Camera3D) {
        if pane_of(node).is_none() {
            node.make_current();
        }
        self.reader.look_for_sticks();
    }

    fn carry_on(&mut self, node: &mut Camera3D, shown: Shot3D, was_seen: bool) {
        self.aim_like(node, shown, was_seen);
    }

    fn find_viewport(&mut self, node: &Camera3D) -> Option<Gd<Viewport>> {
        let pane = pane_of(node);
        if let Some(controls) = &self.reader.controls {
            controls.borrow_mut().pad = pane.as_ref().map(|it| it.index as i32);
            self.reader.look_for_sticks();
        }
        self.viewport = pane.map(|it| it.viewport).or_else(|| node.get_viewport());
        self.viewport.clone()
    }

    fn notify(&mut self, node: &mut Camera3D, notification: Notification) {
        match notification {
            Notification::EnteredTree => {
                self.reader
                    .browser
                    .iter_mut()
                    .for_each(|it| it.input.listen(node));
            }
            Notification::LeftTree => {
                self.overlay.clear();
                self.caption.show(None);
                self.give_back(node);
                self.viewport = None;
            }
            Notification::ChildrenChanged => self.reader.leans.forget_children(),
            Notification::Enabled => self.camera.iter_mut().for_each(Camera::stop),
            Notification::Paused => self.camera.iter_mut().for_each(Camera::arrive),
            Notification::Unpaused => {
                self.last_tick = None;
                self.reader.look_for_sticks();
            }
            _ => {}
        }
    }

    fn fixed_phase(_node: &Camera3D) -> Phase {
        Phase::Tick
    }

    fn begin_phase(&mut self, node: &mut Camera3D, phase: Phase, timer: &StepTimer) {
        if phase == Phase::Tick {
            // A gap in the ticks that no pause explains is a `set_physics_process(false)`. Only a
            // spring has a speed to lose by that.
            let is_spring = matches!(self.reader.scene.settings.smoothing, Smoothing::Spring(_));
            let last = std::mem::replace(&mut self.last_tick, is_spring.then(clock::ticks));
            if (last.zip(self.last_tick)).is_some_and(|(last, now)| now > last + 1) {
                self.camera.iter_mut().for_each(Camera::stop);
            }
        } else if timer.is_first_in_frame(phase) && self.reader.needs_steering() {
            self.take_input(node, phase, timer);
        }
    }

    fn find(
        &mut self,
        node: &mut Camera3D,
        status: TargetStatus,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    ) -> Finding {
        self.find_subject(node, status, phase, timer)
    }

    fn run_scripts(&mut self, node: &Camera3D, step: Step) -> bool {
        let (questions, floor_question) = (
            self.reader.leans.questions(node),
            self.reader.target.floor_question(),
        );
        ask_scripts(self.link.id(), floor_question, questions, step)
    }

    fn take_news(&mut self) -> News {
        let is_lent = self.is_lent();
        match std::mem::replace(&mut self.was_lent, is_lent) || is_lent {
            true => News::Settings,
            false => News::Place,
        }
    }

    fn is_following(&self) -> bool {
        self.camera.is_some()
    }

    fn stop_following(&mut self, node: &mut Camera3D) {
        self.leave_tree(node);
        (self.camera, self.interpolates) = (None, false);
    }

    fn forget(&mut self, node: &mut Camera3D) {
        self.forget_all(node);
    }

    fn report_frame(&mut self, node: &Camera3D) -> FrameReport {
        self.frame_report(node).unwrap_or_default()
    }

    fn nudge(&mut self, nudge: Nudge) {
        self.reader
            .controls
            .iter()
            .for_each(|it| it.borrow_mut().apply(nudge));
    }

    fn leave_tree(&mut self, node: &mut Camera3D) {
        self.leave(node);
    }

    fn come_back(&mut self, node: &mut Camera3D) {
        self.take_up_again(node);
    }

    fn step(
        &mut self,
        node: &mut Camera3D,
        mut step: Step,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    ) {
        let reader = &mut self.reader;
        reader.scene.target = reader.target.seen;
        if (self.camera.as_ref()).is_some_and(|camera| reader.is_teleport(camera)) {
            step = timer.cut(node);
        }
        let target = reader
            .target
            .target
            .present()
            .filter(|_| !reader.scene.driver.is_player());
        let is_mixed = target.is_some() && reader.target.drawn.is_mixed();
        self.interpolates = !(std::mem::take(&mut self.skips_interpolation) || is_mixed)
            && timer.interpolates(node, || target.map(class_of), &mut reader.warnings);
        if let Some(target) = target.filter(|_| step.tick.is_cut) {
            // Or the target would be drawn on its way from where it was.
            target.clone().reset_physics_interpolation();
            reader.target.drawn.restart();
        }
        self.follow(node, step);
        self.turn_target();
        let is_in_tick = phase.map_or_else(clock::is_in_tick, Phase::is_physics);
        self.draw_step(node, step.tick.is_cut, is_in_tick);
        self.fade_occluders(node, step.tick);
    }

    fn hold(&mut self, node: &mut Camera3D, _step: Option<Step>, phase: Option<Phase>) {
        if !phase.is_some_and(Phase::is_physics) {
            self.draw(node);
        } else if phase == Some(Phase::Tick) && self.reader.walls.answers_only_in_ticks() {
            self.look_for_walls(node);
        }
    }

    fn stay_plain(&mut self, node: &mut Camera3D, phase: Option<Phase>, _is_cut: bool) {
        self.hold(node, None, phase);
    }

    fn shift_origin(&mut self, node: &mut Camera3D, by: DVec3) {
        self.reader.zones.asks_all = true;
        self.reader
            .browser
            .iter_mut()
            .for_each(|it| it.hand.shift(by));
        let target = self.reader.target.target.present().cloned();
        if let Some((camera, mut target)) = self.camera.as_ref().zip(target) {
            // Or the target would be drawn on its way from where it was.
            target.reset_physics_interpolation();
            let own_move = position(&target).map_or(0.0, |now| now.distance(camera.target() + by));
            self.skips_interpolation = own_move > SHIFT_ROUNDING && own_move < by.length() / 2.0;
        }
        self.reader.target.drawn = Default::default();
        self.draw_shifted(node, by);
        if self.camera.is_none() {
            node.reset_physics_interpolation();
        }
    }

    fn draws_frames(&self) -> bool {
        self.interpolates && !self.writer.engine_interpolates
    }

    fn is_up_to_date(&mut self, node: &Camera3D) -> bool {
        let reader = &self.reader;
        self.camera.is_some()
            && !(self.interpolates || self.is_lent())
            && !(reader.debug_draw || self.overlay.is_shown() || self.caption.is_shown())
            && !(reader.needs_steering() || reader.rail.is_progress_set)
            && reader.target.is_unmoved()
            && !self.is_turned(node)
    }

    fn end_frame(&mut self, node: &mut Camera3D, real_seconds: Option<f64>) {
        if let Some(seconds) = real_seconds {
            self.writer.lens.advance(seconds, &mut self.reader.warnings);
        } else if self.is_lent() || self.interpolates || self.reader.controls.is_some() {
            // A paused camera still gives back what it has borrowed, and a photo mode can turn it.
            self.draw(node);
        }
        self.draw_debug(node);
    }

    fn places(&self, places: &mut Vec<PlaceId>) -> Option<Handover> {
        let zones = &self.reader.scene.zones;
        places.extend(zones.iter().map(|zone| zone.id));
        winner(zones)?.handover()
    }

    fn handover_at(zone: PlaceId, point: DVec3) -> Option<Handover> {
        let zones = globals().level.zones_3d.borrow();
        zones
            .items()
            .find(|it| it.id == zone)?
            .node
            .zone_at(point)?
            .handover()
    }

    fn sway(&self) -> (DVec3, f64) {
        (self.reader.scene.target.position, SWAY)
    }

    fn share_walls(&self) {
        let (mut member, reader) = (self.link.member(), &self.reader);
        (member.is_following, member.bounds) = (self.camera.is_some(), reader.bounds_ref());
        let target = reader
            .target
            .target
            .wanted
            .filter(|_| reader.scene.track.is_none());
        member.walls = (reader.walls.settings.zip(target)).map(|(settings, target)| OwnWalls {
            settings,
            target,
            figure: reader.target.seen.figure,
        });
    }

    fn is_at_rails_end(&self) -> bool {
        (self.camera.as_ref()).is_some_and(|camera| camera.pipeline().ride().is_at_end())
    }

    fn own_values(&mut self, node: &Camera3D) -> Option<VarDictionary> {
        self.values_to_save(node)
    }
}

//! A 2D camera's response to each event.

use super::flow::Flow;
use super::gizmo::debug_sketch;
use super::technique::SceneTechnique;
use super::technique_list::TechniqueList;
use super::turns::Turns;
use crate::convert::{narrow, usable};
use crate::runtime::director::seat::Order;
use crate::runtime::event::{Call, Event, Notice, Turn};
use crate::runtime::globals::globals;
use crate::runtime::pacer::Timing;
use crate::write::built_in_easing::skip_smoothing;
use crate::write::loans::stop_engine_updates;
use crate::write::sketch::Overlay;
use followcam_core::camera_2d::camera::Camera;
use followcam_core::timing::clock::Phase;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::prelude::*;

pub struct Rig {
    pub flow: Flow,
    pub overlay: Overlay,
    turns: Turns,
    is_in_tree: bool,
}

impl Rig {
    pub fn with(node: Gd<Camera2D>, technique: impl SceneTechnique) -> Self {
        Self {
            flow: Flow::with(node, TechniqueList::with(technique)),
            overlay: Overlay::default(),
            turns: Turns::default(),
            is_in_tree: false,
        }
    }

    pub fn handle(&mut self, node: &mut Camera2D, event: Event) {
        match event {
            Event::Notice(notice) => self.notice(node, notice),
            Event::Call(call) => self.obey(node, call),
            Event::ViewUpdated => {}
            Event::Turn(_) if !self.is_in_tree => {}
            Event::Turn(Turn::Phase(phase)) => self.run_phase(node, phase),
            Event::Turn(Turn::Redraw) => self.turns.redraw(&mut self.flow, node),
            Event::Turn(turn) => self.turns.take(&mut self.flow, node, Some(turn)),
        }
        if self.is_in_tree {
            self.flow.reader.warnings.publish(node);
        }
    }

    pub fn end_frame_quietly(&mut self, node: &Camera2D) -> bool {
        let Self { flow, turns, .. } = self;
        let is_quiet = turns.is_drawn
            && !turns.announcer.rooms.holds_game()
            && turns.pacer.rests_between_ticks()
            && !(flow.interpolates || flow.seat.is_busy())
            && !(flow.reader.settings.debug_draw || self.overlay.is_shown())
            && flow.reader.target.is_unmoved()
            && !flow.is_stale(node);
        if is_quiet {
            turns.pacer.skip_frame_end();
            flow.seat.has_seen_a_frame = true;
        }
        is_quiet
    }

    pub fn own_values(&mut self, node: &Camera2D) -> Option<VarDictionary> {
        self.is_in_tree
            .then(|| self.flow.writer.own_values(node, globals().frame()))?
    }

    pub fn base_zoom(&mut self, node: &Camera2D) -> Vector2 {
        let loans = &mut self.flow.writer.loans;
        if loans.is_taken() {
            narrow(loans.own(node, globals().frame()).0)
        } else {
            node.get_zoom()
        }
    }

    pub fn set_base_zoom(&mut self, node: &mut Camera2D, zoom: Vector2) {
        let Flow { writer, reader, .. } = &mut self.flow;
        match usable(zoom).filter(|zoom| zoom.abs().min_element() > 1e-5) {
            Some(zoom) if writer.loans.is_taken() => {
                writer.loans.set_own_zoom(node, zoom, globals().frame())
            }
            Some(_) => node.set_zoom(zoom),
            None => reader.warnings.report(
                "base_zoom",
                "is 0 or NaN, so it stays as it was. Set it above 0.",
            ),
        }
    }

    fn run_phase(&mut self, node: &mut Camera2D, phase: Phase) {
        let Self { flow, turns, .. } = self;
        let holds_game = turns.announcer.rooms.holds_game();
        let was_holding = turns.pacer.timing.holds_game;
        if holds_game != was_holding {
            flow.seat.set_paused_by_camera(holds_game);
        }
        turns.pacer.timing = Timing {
            fixed_phase: (!flow.reader.settings.auto_clock).then(|| {
                match node.get_process_callback() {
                    Camera2DProcessCallback::PHYSICS => Phase::Tick,
                    _ => Phase::Frame,
                }
            }),
            ignore_time_scale: flow.seat.pace.ignore_time_scale,
            holds_game,
        };
        // The frame in which the pause starts has had its step.
        if turns.pacer.begin(node, phase) && (was_holding || !holds_game) {
            if phase == Phase::Frame && flow.seat.is_busy() && node.is_current() {
                flow.seat.begin_frame(node);
                turns.is_drawn = false;
            }
            turns.take(flow, node, Some(Turn::Phase(phase)));
            turns
                .pacer
                .watch_frames(node, flow.interpolates || flow.seat.is_busy());
        } else if phase == Phase::FrameEnd && flow.has_new_lens(node) {
            turns.redraw(flow, node);
        }
        if phase == Phase::FrameEnd {
            turns.is_drawn &= !flow.interpolates;
            flow.seat.has_seen_a_frame = true;
            self.draw_debug(node);
        }
    }

    fn draw_debug(&mut self, node: &Camera2D) {
        let is_wanted = self.flow.reader.settings.debug_draw;
        let sketch = is_wanted
            .then(|| debug_sketch(&mut self.flow, node))
            .flatten();
        match sketch.zip(self.flow.reader.viewport.get()) {
            Some((sketch, viewport)) => self.overlay.show(node, viewport, sketch),
            None => self.overlay.clear(),
        }
    }

    fn notice(&mut self, node: &mut Camera2D, notice: Notice) {
        let Self { flow, turns, .. } = self;
        match notice {
            Notice::EnteredTree => self.enter_tree(node),
            Notice::LeftTree => {
                self.is_in_tree = false;
                self.overlay.clear();
                turns.stop_following(flow, node);
                flow.give_back(node);
                if std::mem::take(&mut turns.pacer.timing.holds_game) {
                    flow.seat.set_paused_by_camera(false);
                }
                flow.seat.leave();
            }
            Notice::ChildrenChanged => {
                flow.techniques.forget_children();
                flow.reader.target.target.recheck();
            }
            _ if !self.is_in_tree => {}
            Notice::Paused => {
                // No frame is quiet now, because no tick brings the settings up to date.
                turns.is_drawn = false;
                flow.camera.as_mut().map(Camera::arrive);
            }
            Notice::InterpolationReset if flow.writer.loans.is_taken() => {
                flow.camera.as_mut().map(Camera::arrive);
                flow.writer.loans.take_interpolation(node);
            }
            Notice::EngineUpdated if flow.camera.is_some() => stop_engine_updates(node),
            Notice::InterpolationReset
            | Notice::EngineUpdated
            | Notice::Unpaused
            | Notice::Enabled => {}
        }
    }

    fn enter_tree(&mut self, node: &mut Camera2D) {
        self.is_in_tree = node.is_inside_tree();
        if self.is_in_tree {
            self.flow.reader.node.attach(node);
            self.flow.techniques.own.enter_tree(node);
            self.take_seat(node);
            self.turns.pacer.cut(node);
            if let Some(seconds) = self.flow.seat.waiting_activation.take() {
                self.activate(node, seconds);
            } else if self.flow.seat.still_has_view() && node.is_enabled() {
                self.take_over(node);
            }
        }
    }

    fn take_seat(&mut self, node: &Camera2D) {
        let Flow { reader, seat, .. } = &mut self.flow;
        reader.viewport.find(node);
        reader
            .viewport
            .get()
            .inspect(|viewport| seat.take(viewport));
    }

    fn obey(&mut self, node: &mut Camera2D, call: Call) {
        let Self { flow, turns, .. } = self;
        match flow
            .seat
            .obey(call, self.is_in_tree, &mut flow.reader.warnings)
        {
            Some(Order::Activate(seconds)) => self.activate(node, seconds),
            Some(Order::Shift(by)) => self.shift(by.truncate()),
            Some(Order::Cut) => {
                turns.pacer.cut(node);
                turns.take(flow, node, None);
            }
            Some(Order::FinishCut) if turns.pacer.is_cutting() => turns.take(flow, node, None),
            Some(Order::FinishCut) | None => {}
        }
    }

    fn shift(&mut self, by: DVec2) {
        let flow = &mut self.flow;
        if let Some(camera) = &mut flow.camera {
            camera.shift(&mut flow.techniques, by);
            flow.reader.target.shift(by);
            flow.reader.target.reset_interpolation();
            self.turns.is_drawn = false;
        }
    }

    fn activate(&mut self, node: &mut Camera2D, seconds: f64) {
        self.take_seat(node);
        let Flow { reader, seat, .. } = &mut self.flow;
        if reader.viewport.get().is_some() {
            let was_seen = node.is_current() || seat.is_blended_from();
            seat.activate(seconds, &mut reader.warnings);
            // A camera that takes no steps has missed whatever the game has changed since its last.
            self.turns.wakes = !(node.can_process() && node.is_physics_processing());
            if self.turns.wakes && !was_seen {
                self.turns.pacer.cut(node);
            }
            self.take_over(node);
            self.turns.take(&mut self.flow, node, None);
        }
    }

    fn take_over(&mut self, node: &mut Camera2D) {
        node.set_enabled(true);
        if !node.is_current() {
            self.flow.writer.loans.take_interpolation(node);
            node.make_current();
            skip_smoothing(node);
        }
    }
}

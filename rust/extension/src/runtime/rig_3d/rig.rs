//! A 3D camera's response to each event.

use super::flow::Flow;
use super::gizmo::debug_sketch;
use super::turns::Turns;
use crate::read::spatial_3d::position;
use crate::runtime::director::seat::Order;
use crate::runtime::event::{Call, Event, Notice, Turn};
use crate::runtime::pacer::Timing;
use crate::write::sketch_3d::Overlay3D;
use followcam_core::camera_3d::camera::Camera;
use followcam_core::timing::clock::Phase;
use glam::{DQuat, DVec3};
use godot::classes::Camera3D;
use godot::prelude::*;

/// A target that is further than this from where a shift should put it has also made its own move.
const SHIFT_ROUNDING: f64 = 2e-3;

pub struct Rig {
    pub flow: Flow,
    pub overlay: Overlay3D,
    turns: Turns,
    /// The stick has had its turn in this frame.
    has_steered: bool,
}

impl Rig {
    pub fn new(node: Gd<Camera3D>) -> Self {
        Self {
            flow: Flow::new(node),
            overlay: Overlay3D::default(),
            turns: Turns::default(),
            has_steered: false,
        }
    }

    pub fn set_timing(&mut self, auto_clock: bool, ignore_time_scale: bool) {
        self.turns.pacer.timing = Timing {
            fixed_phase: (!auto_clock).then_some(Phase::Tick),
            ignore_time_scale,
            holds_game: false,
        };
    }

    pub fn handle(&mut self, node: &mut Camera3D, event: Event) {
        match event {
            Event::Notice(notice) => self.notice(node, notice),
            Event::Call(call) => self.obey(node, call),
            Event::ViewUpdated => {}
            Event::Turn(_) if !self.is_in_tree() => {}
            Event::Turn(Turn::Phase(phase)) => self.run_phase(node, phase),
            Event::Turn(Turn::Redraw) => self.flow.draw(node),
            Event::Turn(_) => self.turns.take(&mut self.flow, node, None),
        }
        if self.is_in_tree() {
            self.flow.reader.warnings.publish(node);
        }
    }

    pub fn end_frame_quietly(&mut self, node: &Camera3D) -> bool {
        let Self { flow, turns, .. } = self;
        let is_quiet = flow.camera.is_some()
            && turns.pacer.rests_between_ticks()
            && !(flow.interpolates || flow.is_lent() || flow.seat.is_busy())
            && !(flow.reader.debug_draw || self.overlay.is_shown())
            && !(flow.reader.needs_steering() || flow.reader.rail.is_progress_set)
            && flow.reader.target.is_unmoved()
            && !flow.is_turned(node);
        if is_quiet {
            turns.pacer.skip_frame_end();
            (flow.seat.has_seen_a_frame, self.has_steered) = (true, false);
        }
        is_quiet
    }

    pub fn own_values(&mut self, node: &Camera3D) -> Option<VarDictionary> {
        self.flow.own_values(node)
    }

    /// The frame whose Y is up, as the view has it.
    pub fn upright(&self) -> Option<DQuat> {
        Some(self.flow.camera.as_ref()?.pipeline().pose().upright)
    }

    fn is_in_tree(&self) -> bool {
        self.flow.viewport.is_some()
    }

    fn run_phase(&mut self, node: &mut Camera3D, phase: Phase) {
        let is_running = self.turns.pacer.begin(node, phase);
        if is_running && !phase.is_physics() && !std::mem::replace(&mut self.has_steered, true) {
            self.begin_frame(node, phase);
        }
        let Self { flow, turns, .. } = self;
        if is_running {
            turns.take(flow, node, Some(phase));
            let draws_frames = flow.interpolates && !flow.writer.engine_interpolates;
            turns
                .pacer
                .watch_frames(node, draws_frames || flow.seat.is_busy());
        }
        if phase != Phase::FrameEnd {
            return;
        }
        if !is_running && (flow.is_lent() || flow.interpolates || flow.reader.controls.is_some()) {
            // A paused camera still gives back what it has borrowed, and a photo mode can turn it.
            flow.draw(node);
        }
        (flow.seat.has_seen_a_frame, self.has_steered) = (true, false);
        match flow.reader.debug_draw.then(|| debug_sketch(flow)).flatten() {
            Some(sketch) => self.overlay.show(node, sketch),
            None => self.overlay.clear(),
        }
    }

    fn begin_frame(&mut self, node: &Camera3D, phase: Phase) {
        if self.flow.reader.needs_steering() {
            let (upright, tick) = (self.upright(), self.turns.pacer.elapsed(node, phase).tick);
            self.flow
                .reader
                .steer(node.is_current(), upright.unwrap_or_default(), tick);
        }
        if phase == Phase::Frame && self.flow.seat.is_busy() && node.is_current() {
            self.flow.seat.begin_frame(node);
        }
    }

    fn notice(&mut self, node: &mut Camera3D, notice: Notice) {
        let Self { flow, turns, .. } = self;
        match notice {
            Notice::EnteredTree => self.enter_tree(node),
            Notice::LeftTree => {
                self.overlay.clear();
                // A camera that is only being reparented carries on from its place on the rail.
                flow.reader.rail.is_progress_set |= flow.reader.scene.track.is_some();
                turns.stop_following(flow, node);
                flow.seat.leave();
                flow.viewport = None;
            }
            Notice::ChildrenChanged => {
                flow.reader.leans.forget_children();
                flow.reader.target.target.recheck();
            }
            Notice::Enabled => flow.camera.iter_mut().for_each(Camera::stop),
            Notice::Paused => flow.camera.iter_mut().for_each(Camera::arrive),
            Notice::Unpaused => turns.last_tick = None,
            Notice::InterpolationReset | Notice::EngineUpdated => {}
        }
    }

    fn enter_tree(&mut self, node: &mut Camera3D) {
        self.flow.viewport = node.get_viewport().filter(|_| node.is_inside_tree());
        let Some(viewport) = &self.flow.viewport else {
            return;
        };
        self.flow.seat.take(viewport);
        self.turns.pacer.cut(node);
        if let Some(seconds) = self.flow.seat.waiting_activation.take() {
            self.activate(node, seconds);
        } else if self.flow.seat.still_has_view() {
            node.make_current();
        }
    }

    fn obey(&mut self, node: &mut Camera3D, call: Call) {
        let (is_in_tree, Self { flow, turns, .. }) = (self.is_in_tree(), &mut *self);
        match flow.seat.obey(call, is_in_tree, &mut flow.reader.warnings) {
            Some(Order::Activate(seconds)) => self.activate(node, seconds),
            Some(Order::Shift(by)) => self.shift(node, by),
            Some(Order::Cut) => {
                turns.pacer.cut(node);
                turns.take(flow, node, None);
            }
            Some(Order::FinishCut) | None => {}
        }
    }

    fn activate(&mut self, node: &mut Camera3D, seconds: f64) {
        let Flow { reader, seat, .. } = &mut self.flow;
        seat.activate(seconds, &mut reader.warnings);
        node.make_current();
        self.turns.wakes = true;
        self.turns.take(&mut self.flow, node, None);
    }

    fn shift(&mut self, node: &mut Camera3D, by: DVec3) {
        let Self { flow, turns, .. } = self;
        flow.reader.zones.asks_all = true;
        let target = flow.reader.target.target.present().cloned();
        if let Some((camera, mut target)) = flow.camera.as_ref().zip(target) {
            // Or the target would be drawn on its way from where it was.
            target.reset_physics_interpolation();
            let own_move = position(&target).map_or(0.0, |now| now.distance(camera.target() + by));
            turns.skips_interpolation = own_move > SHIFT_ROUNDING && own_move < by.length() / 2.0;
        }
        flow.reader.target.drawn = Default::default();
        flow.shift_origin(node, by);
    }
}

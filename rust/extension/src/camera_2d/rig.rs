//! The life of a 2D camera: when it follows, holds, cuts, or leaves things to the engine.

use super::bounds::Bounds;
use super::effects::Effects;
use super::leans::Leans;
use super::present::Following;
use super::screen::{Picture, Reading, Screen, angle_of, stop_engine_updates};
use super::subject::Subject;
use super::technique::Technique;
use crate::support::emit_later;
use crate::support::inbox::{Event, Inbox, run_late};
use crate::support::pacer::{Pacer, Step, Timing};
use crate::support::sketch::Overlay;
use crate::support::target::Sight;
use crate::support::warnings::Warnings;
use followcam_core::clock::Phase;
use followcam_core::lens::{Distance, Pose};
use followcam_core::rect::Rect;
use followcam_core::shake;
use glam::DVec2;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::prelude::*;
use std::cell::OnceCell;

/// The shared properties, checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub target: Option<InstanceId>,
    pub follow_offset: DVec2,
    pub follow_rate: f64,
    pub screen_margin: f64,
    pub keep_on_screen: bool,
    pub ground_lock: bool,
    pub teleport_distance: Distance,
    pub bounds: Option<InstanceId>,
    pub bounds_margin: f64,
    pub shake: shake::Settings,
    pub pixel_snap: Option<bool>,
    pub auto_clock: bool,
    pub ignore_time_scale: bool,
    pub debug_draw: bool,
}

#[derive(Default)]
pub struct Rig {
    pub settings: Settings,
    pub warnings: Warnings,
    pub(super) subject: Subject,
    pub(super) screen: Screen,
    pub(super) leans: Leans,
    pub(super) effects: Effects,
    pub(super) overlay: Overlay,
    /// `None` while this is a plain Camera2D.
    pub(super) following: Option<Following>,
    /// What was last shown.
    pub(super) view: Option<Pose>,
    pub(super) is_room_cut: bool,
    pub(super) limit_enabled: OnceCell<StringName>,
    bounds: Bounds,
    pacer: Pacer,
    is_in_tree: bool,
    /// The picture is for this frame's interpolation fraction.
    is_presented: bool,
    /// The viewport's transform in the last drawn frame, whichever camera made it.
    last_drawn: Option<Transform2D>,
    /// The node's own position while it holds the view for a missing target.
    held_at: Option<Vector2>,
    activate_on_entering: Option<f64>,
}

/// Sets the defaults that differ from Camera2D's.
pub fn preset<T: Technique + Default>(mut camera: Gd<Camera2D>) -> Inbox<(Rig, T)> {
    run_late(&mut camera);
    camera.set_process_callback(Camera2DProcessCallback::PHYSICS);
    T::preset(&mut camera);
    Inbox::default()
}

impl Rig {
    pub fn handle(
        &mut self,
        camera: &mut Gd<Camera2D>,
        technique: &mut dyn Technique,
        event: Event,
    ) {
        self.subject.target.wanted = self.settings.target;
        match event {
            Event::ChildrenChanged => {
                self.leans.forget();
                self.subject.target.recheck();
            }
            Event::LeftTree => self.leave_tree(camera, technique),
            _ if godot::init::is_editor_hint() => self.handle_in_editor(camera, technique, event),
            Event::EnteredTree => self.enter_tree(camera, technique),
            Event::Activate(seconds) => self.activate(camera, technique, seconds),
            Event::Shake(amount) => {
                let amount = self.warnings.number("shake(amount)", amount);
                self.effects.shake.add(amount);
            }
            Event::Snap if !self.is_in_tree => {
                self.activate_on_entering = self.activate_on_entering.map(|_| 0.0);
            }
            _ if !self.is_in_tree => {}
            Event::Phase(phase) => self.run_phase(camera, technique, phase),
            Event::Snap => {
                self.effects.finish_blend(camera);
                self.pacer.cut(camera);
                self.update(camera, technique, None);
            }
            Event::Settle => self.update(camera, technique, None),
            Event::Paused => {
                self.following.as_mut().map(Following::arrive);
                technique.let_go(camera);
            }
            Event::Unpaused => self.pacer.resume(),
            Event::InterpolationReset if self.screen.is_taken() => {
                self.following.as_mut().map(Following::arrive);
                self.screen.take_interpolation(camera);
            }
            Event::EngineUpdated if self.following.is_some() => stop_engine_updates(camera),
            Event::InterpolationReset | Event::EngineUpdated | Event::Enabled => {}
        }
        if self.is_in_tree {
            self.warnings.publish(camera);
        }
    }

    fn enter_tree(&mut self, camera: &mut Gd<Camera2D>, technique: &mut dyn Technique) {
        self.is_in_tree = camera.is_inside_tree();
        if self.is_in_tree {
            self.screen.attach(camera);
            self.pacer.cut(camera);
            if let Some(seconds) = self.activate_on_entering.take() {
                self.activate(camera, technique, seconds);
            }
        }
    }

    fn leave_tree(&mut self, camera: &mut Gd<Camera2D>, technique: &mut dyn Technique) {
        self.is_in_tree = false;
        self.last_drawn = None;
        self.overlay.clear();
        self.effects.abandon_blend();
        self.stop_following(camera, technique);
        self.screen.give_back(camera);
    }

    fn stop_following(&mut self, camera: &mut Camera2D, technique: &mut dyn Technique) {
        if self.following.take().is_some() {
            self.view = None;
            technique.announce(camera, false);
            self.screen.give_back(camera);
        }
    }

    fn activate(&mut self, camera: &mut Gd<Camera2D>, technique: &mut dyn Technique, seconds: f64) {
        if !self.is_in_tree {
            self.activate_on_entering = Some(seconds);
            return;
        }
        let seconds = self.warnings.amount("activate(seconds)", seconds);
        self.screen.find_viewport(camera);
        // If the old camera was freed in this frame, Godot has already moved on to another.
        let canvas = self.last_drawn.or(self.screen.canvas());
        let from = self
            .screen
            .read(camera)
            .zip(canvas)
            .and_then(|(reading, canvas)| {
                Picture::of(canvas, reading.lens.pixels, reading.lens.zoom.signum())
            });
        camera.set_enabled(true);
        if !camera.is_current() {
            self.screen.take_interpolation(camera);
            camera.make_current();
            camera.reset_smoothing();
            camera.force_update_scroll();
        }
        match from.filter(|_| seconds > 0.0) {
            Some(from) => self.effects.start_blend(from, seconds),
            None => {
                self.effects.abandon_blend();
                emit_later(camera, "blend_finished", None);
            }
        }
        self.update(camera, technique, None);
    }

    fn run_phase(
        &mut self,
        camera: &mut Gd<Camera2D>,
        technique: &mut dyn Technique,
        phase: Phase,
    ) {
        self.pacer.timing = Timing {
            fixed_phase: (!self.settings.auto_clock).then(|| match camera.get_process_callback() {
                Camera2DProcessCallback::PHYSICS => Phase::Tick,
                _ => Phase::Frame,
            }),
            ignore_time_scale: self.settings.ignore_time_scale,
        };
        if let Some(starts_frame) = self.pacer.begin(camera, phase) {
            if starts_frame && self.effects.are_active() {
                if !camera.is_current() {
                    self.effects.abandon_blend();
                }
                let seconds = self.pacer.elapsed(camera, phase).tick.seconds;
                self.effects.advance(camera, &self.settings.shake, seconds);
                self.is_presented = false;
            }
            self.update(camera, technique, Some(phase));
        }
        if phase == Phase::FrameEnd && self.is_in_tree {
            self.is_presented &= !self
                .following
                .is_some_and(|following| following.interpolates);
            self.last_drawn = self.screen.canvas();
            self.draw_debug(camera, technique);
        }
    }

    /// Steps if this phase calls for it, and brings the picture up to date. Without a phase, it
    /// steps only to make a cut.
    fn update(
        &mut self,
        camera: &mut Gd<Camera2D>,
        technique: &mut dyn Technique,
        phase: Option<Phase>,
    ) {
        let sight = self.subject.target.look(camera, &mut self.warnings);
        let moved = match sight {
            Sight::Unset | Sight::Missing => None,
            Sight::Found | Sight::Switched => self.subject.locate(),
        };
        // A game that moves the camera by hand, once its target is gone, wants a plain one.
        let is_moved_by_hand = sight == Sight::Missing
            && self
                .held_at
                .is_some_and(|position| position != camera.get_position());
        if sight == Sight::Unset || is_moved_by_hand {
            self.stop_following(camera, technique);
        }
        if self.following.is_none() {
            if moved.is_none() {
                return self.update_plain(camera);
            }
            self.pacer.cut(camera);
        }
        if sight == Sight::Switched {
            self.subject.restart();
        }

        let step = match phase {
            Some(phase) => self.pacer.step(camera, phase, moved == Some(true)),
            None => self.pacer.is_cutting().then_some(Step::CUT),
        };
        if step.is_none() && phase.is_some() && self.is_presented && !self.is_stale(camera) {
            return;
        }
        let Some(reading) = self.screen.read(camera) else {
            return;
        };
        let in_physics = phase.is_some_and(Phase::is_physics);
        if let Some(following) = self.following.as_mut().filter(|_| !in_physics) {
            following.catch_up_with_rotation(&reading);
        }
        match step {
            Some(step) if moved.is_some() => self.follow(camera, technique, &reading, step),
            _ => self.hold(step),
        }
        if self.leans.run_scripts() && !camera.is_inside_tree() {
            return;
        }
        self.present(camera, &reading);
        self.is_presented = true;
        self.held_at = (sight == Sight::Missing).then(|| camera.get_position());
        // Until a cut is drawn, the game may still move its player to another room.
        if let Some(following) = &self.following
            && (phase == Some(Phase::FrameEnd) || !self.pacer.is_cutting())
        {
            technique.announce(camera, following.now.is_sliding());
        }
    }

    fn update_plain(&mut self, camera: &mut Camera2D) {
        if !self.effects.are_active() {
            return self.screen.give_back(camera);
        }
        self.screen.take_interpolation(camera);
        if let Some(reading) = self.screen.read(camera) {
            self.present_plain(camera, &reading);
        }
    }

    /// Whether the game has changed something that the picture depends on.
    fn is_stale(&mut self, camera: &Camera2D) -> bool {
        let Some(Following {
            now, node_angle, ..
        }) = &self.following
        else {
            return true;
        };
        let (angle, bounds) = (*node_angle, now.walls.bounds);
        self.screen.is_disturbed(camera)
            || angle.is_some_and(|angle| angle != angle_of(camera))
            || bounds.is_some() && self.read_bounds().map(|(_, rect)| rect) != bounds
    }

    fn follow(
        &mut self,
        camera: &mut Gd<Camera2D>,
        technique: &mut dyn Technique,
        reading: &Reading,
        mut step: Step,
    ) {
        if self.is_teleport(reading) {
            self.pacer.cut(camera);
            step = Step::CUT;
        }
        if self.following.is_none() {
            self.screen.take_interpolation(camera);
            stop_engine_updates(camera);
        }
        let Some(target) = self.subject.target.node() else {
            return;
        };
        let interpolates = self.pacer.interpolates(target, &mut self.warnings);
        if step.tick.is_cut {
            // Or the target would be drawn on its way from where it was.
            target.clone().reset_physics_interpolation();
            self.subject.restart();
        }
        self.subject.advance(step, self.settings.ground_lock);
        self.check_ground_lock();

        let last = self.following.map(|following| following.now);
        let Some(now) = self.run_pipeline(camera, technique, reading, last, step.tick) else {
            return;
        };
        let position = self.subject.position;
        let following = self.following.get_or_insert(Following {
            before: now,
            now,
            target: [position; 2],
            interpolates,
            node_angle: None,
            pixel_snap: None,
        });
        if step.is_regular {
            following.arrive();
        }
        (following.now, following.target[1]) = (now, position);
        (following.interpolates, following.node_angle) = (interpolates, reading.angle);
        let is_cut = std::mem::take(&mut self.is_room_cut) || step.tick.is_cut;
        if is_cut || !interpolates {
            following.arrive();
        }

        let viewport_snaps = || {
            self.screen
                .viewport()
                .is_some_and(|viewport| viewport.is_snap_2d_transforms_to_pixel_enabled())
        };
        let snaps = self.settings.pixel_snap.unwrap_or_else(viewport_snaps);
        following.pixel_snap =
            snaps.then(|| following.pixel_snap.filter(|_| !is_cut).unwrap_or_default());
        if snaps {
            self.subject.record_links(step.is_regular);
        } else {
            self.subject.forget_links();
        }
    }

    /// Without a step or a target, only a slide moves the view, but the bounds may have changed.
    fn hold(&mut self, step: Option<Step>) {
        let bounds = self.read_bounds();
        let Some(following) = &mut self.following else {
            return;
        };
        if let Some(step) = step {
            following.arrive();
            following.now.slide_on(step.tick);
        }
        following.now.follow_bounds(bounds);
    }

    fn is_teleport(&self, reading: &Reading) -> bool {
        let jump = self.subject.jump();
        match self.settings.teleport_distance {
            None => (jump / reading.lens.view()).length_squared() > 4.0,
            Some(distance) => distance > 0.0 && jump.length() > distance,
        }
    }

    pub(super) fn check_ground_lock(&mut self) {
        if self.settings.ground_lock && !self.subject.has_body() {
            let advice = "needs to know when the target is on the floor, so it is ignored. Follow a \
                CharacterBody2D or a child of one, or turn it off.";
            self.warnings.report("ground_lock", advice);
        }
    }

    pub(super) fn read_bounds(&mut self) -> Option<(InstanceId, Rect)> {
        let Settings {
            bounds,
            bounds_margin,
            ..
        } = self.settings;
        self.bounds.read(bounds, bounds_margin, &mut self.warnings)
    }
}

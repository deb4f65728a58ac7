//! All that a 2D camera remembers, and its response to each event.

use super::bounds::Bounds;
use super::effects::Effects;
use super::leans::Leans;
use super::present::Following;
use super::screen::{Screen, stop_engine_updates};
use super::subject::Subject;
use super::technique::Technique;
use crate::support::inbox::{Event, Inbox, run_late};
use crate::support::pacer::Pacer;
use crate::support::sketch::Overlay;
use crate::support::warnings::Warnings;
use followcam_core::lens::{Distance, Pose};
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
    pub(super) bounds: Bounds,
    pub(super) pacer: Pacer,
    pub(super) is_in_tree: bool,
    /// The picture is for this frame's interpolation fraction.
    pub(super) is_presented: bool,
    /// The viewport's transform in the last drawn frame, whichever camera made it.
    pub(super) last_drawn: Option<Transform2D>,
    /// The node's own position while it holds the view for a missing target.
    pub(super) held_at: Option<Vector2>,
    pub(super) activate_on_entering: Option<f64>,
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
        self.subject.target.camera = Some(camera.instance_id_unchecked());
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
            Event::LastLook => self.present_again(camera),
            Event::Paused => {
                // No frame is quiet now, because no tick brings the settings up to date.
                self.is_presented = false;
                self.following.as_mut().map(Following::arrive);
                technique.let_go(camera);
            }
            Event::Unpaused => self.pacer.forget_last_frame(),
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

    pub(super) fn stop_following(&mut self, camera: &mut Camera2D, technique: &mut dyn Technique) {
        if self.following.take().is_some() {
            self.view = None;
            technique.announce(camera, false);
            self.screen.give_back(camera);
        }
    }
}

//! Runs the pipeline once, and keeps its last two results for the frames in between.

use super::present::Following;
use super::rig::{Rig, Settings};
use super::screen::{Reading, stop_engine_updates};
use super::technique::Technique;
use crate::support::pacer::Step;
use followcam_core::rect::Rect;
use godot::classes::Camera2D;
use godot::prelude::*;

impl Rig {
    pub(super) fn follow(
        &mut self,
        camera: &mut Camera2D,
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
    pub(super) fn hold(&mut self, step: Option<Step>) {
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

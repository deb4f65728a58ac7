//! Steps a chase camera. Godot's own 3D interpolation draws the frames between ticks.

use super::walls::{self, WallProbe};
use crate::support::convert::{narrow_3d, usable_3d, wide_3d};
use crate::support::inbox::Event;
use crate::support::pacer::{Pacer, Step};
use crate::support::target::{Sight, Target};
use crate::support::warnings::Warnings;
use followcam_core::chase::{Chase, Smoothing, looking_at, rotation_of};
use followcam_core::clock::Phase;
use glam::{DMat3, DVec3};
use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::{Camera3D, Engine};
use godot::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub follow_offset: DVec3,
    pub rotate_with_target: bool,
    pub look_offset: DVec3,
    pub smoothing: Smoothing,
    pub walls: Option<walls::Settings>,
}

#[derive(Default)]
pub struct Rig {
    pub settings: Settings,
    pub warnings: Warnings,
    pub target: Target<Node3D>,
    pub pacer: Pacer,
    chase: Chase,
    probe: WallProbe,
    /// The target's position, and the last rotation that it had.
    position: DVec3,
    rotation: DMat3,
    /// The last good orientation.
    orientation: DMat3,
    /// The game's `top_level` and interpolation mode, while the camera is following.
    borrowed: Option<(bool, PhysicsInterpolationMode)>,
    last_tick: Option<u64>,
    is_in_tree: bool,
}

impl Rig {
    pub fn handle(&mut self, camera: &mut Gd<Camera3D>, event: Event) {
        self.target.camera = Some(camera.instance_id_unchecked());
        if godot::init::is_editor_hint() {
            if event == Event::Phase(Phase::Frame) {
                self.inspect(camera);
            }
            return;
        }
        match event {
            Event::EnteredTree => self.is_in_tree = camera.is_inside_tree(),
            Event::LeftTree => self.is_in_tree = false,
            Event::ChildrenChanged => self.target.recheck(),
            Event::Enabled => self.chase.stop(),
            Event::Unpaused => {
                self.pacer.forget_last_frame();
                self.last_tick = None;
            }
            _ => {}
        }
        if !self.is_in_tree {
            return;
        }
        match event {
            Event::EnteredTree => self.pacer.cut(camera),
            Event::Snap => {
                self.pacer.cut(camera);
                self.update(camera, None);
            }
            Event::Settle => self.update(camera, None),
            Event::Phase(phase) if self.pacer.begin(camera, phase).is_some() => {
                self.update(camera, Some(phase));
                self.pacer.watch_frames(camera, false);
            }
            _ => {}
        }
        self.warnings.publish(camera);
    }

    fn inspect(&mut self, camera: &mut Gd<Camera3D>) {
        self.target.recheck();
        self.target.look(camera, &mut self.warnings);
        self.check_settings();
        self.warnings.publish(camera);
    }

    fn check_settings(&mut self) {
        let Settings {
            follow_offset,
            look_offset,
            walls,
            ..
        } = self.settings;
        if looking_at(follow_offset, look_offset).is_none() {
            let advice = "is on, straight above or straight below the look point, so the camera cannot \
                tell which way is up. Give it some X or Z.";
            self.warnings.report("follow_offset", advice);
        }
        if walls.is_some_and(|walls| walls.mask == 0) {
            let advice =
                "has no layers, so `avoid_walls` does nothing. Tick the layer of the walls.";
            self.warnings.report("collision_mask", advice);
        }
    }

    fn update(&mut self, camera: &mut Gd<Camera3D>, phase: Option<Phase>) {
        if phase == Some(Phase::Tick) {
            self.stop_if_switched_back_on();
        }
        let moved = match self.target.look(camera, &mut self.warnings) {
            Sight::Unset => return self.give_back(camera),
            Sight::Missing => None,
            Sight::Found | Sight::Switched => self.locate(),
        };
        let Some(moved) = moved else {
            return;
        };
        if self.borrowed.is_none() {
            self.borrowed = Some((
                camera.is_set_as_top_level(),
                camera.get_physics_interpolation_mode(),
            ));
            self.orientation = rotation_of(columns(camera.get_global_basis())).unwrap_or_default();
            self.pacer.cut(camera);
        }
        let step = match phase {
            Some(phase) => self.pacer.step(camera, phase, moved),
            None => self.pacer.is_cutting().then_some(Step::CUT),
        };
        let time_passes = |phase| self.pacer.elapsed(camera, phase).tick.seconds > 0.0;
        match step {
            Some(step) if step.tick.is_cut || phase.is_some_and(time_passes) => {
                self.step(camera, step)
            }
            // Where physics has its own thread, it answers only during a tick.
            None if phase == Some(Phase::Tick) && self.settings.walls.is_some() => {
                self.probe_walls(camera);
            }
            _ => {}
        }
    }

    /// A gap in the ticks that no pause explains is a `set_physics_process(false)`.
    fn stop_if_switched_back_on(&mut self) {
        let tick = Engine::singleton().get_physics_frames();
        if self
            .last_tick
            .replace(tick)
            .is_some_and(|last| tick > last + 1)
        {
            self.chase.stop();
        }
    }

    /// Returns whether the target has moved, or `None` if its position is no number.
    fn locate(&mut self) -> Option<bool> {
        let transform = self.target.node()?.get_global_transform();
        let before = (self.position, self.rotation);
        self.position = usable_3d(transform.origin)?;
        self.rotation = match self.settings.rotate_with_target {
            true => rotation_of(columns(transform.basis)).unwrap_or(self.rotation),
            false => DMat3::IDENTITY,
        };
        Some(before != (self.position, self.rotation))
    }

    fn look_point(&self) -> DVec3 {
        self.position + self.rotation * self.settings.look_offset
    }

    /// The share of the way from the look point to the camera that is free.
    fn probe_walls(&mut self, camera: &Camera3D) -> f64 {
        let (from, to) = (self.look_point(), self.chase.position());
        match (self.settings.walls, self.target.node()) {
            (Some(walls), Some(target)) => self.probe.clear_share(camera, target, walls, from, to),
            _ => 1.0,
        }
    }

    fn step(&mut self, camera: &mut Gd<Camera3D>, step: Step) {
        self.check_settings();
        let goal = self.position + self.rotation * self.settings.follow_offset;
        self.chase.step(goal, self.settings.smoothing, step.tick);
        let look_point = self.look_point();
        self.orientation =
            looking_at(self.chase.position(), look_point).unwrap_or(self.orientation);
        let clear = self.probe_walls(camera);
        let (position, pulled_in) = self.chase.clear_of_walls(look_point, clear, step.tick);

        let Some(mut target) = self.target.node().cloned() else {
            return;
        };
        let in_tick = Engine::singleton().is_in_physics_frame();
        let interpolates = self.pacer.interpolates(&target, &mut self.warnings) && in_tick;
        camera.set_as_top_level(true);
        camera.set_physics_interpolation_mode(match interpolates {
            true => PhysicsInterpolationMode::ON,
            false => PhysicsInterpolationMode::OFF,
        });
        let [x, y, z] = [0, 1, 2].map(|axis| narrow_3d(self.orientation.col(axis)));
        camera.set_transform(Transform3D::new(
            Basis::from_cols(x, y, z),
            narrow_3d(position),
        ));
        // Frames on the way in from behind a wall would be drawn inside it.
        let came_through_wall = self
            .settings
            .walls
            .is_some_and(|walls| pulled_in > walls.radius);
        if step.tick.is_cut {
            target.reset_physics_interpolation();
        }
        if step.tick.is_cut || came_through_wall {
            camera.reset_physics_interpolation();
        }
        // At the end of a frame, Godot has already sent this frame's transforms to the renderer.
        if !in_tick {
            camera.force_update_transform();
        }
    }

    fn give_back(&mut self, camera: &mut Camera3D) {
        if let Some((top_level, interpolation)) = self.borrowed.take() {
            camera.set_as_top_level(top_level);
            camera.set_physics_interpolation_mode(interpolation);
        }
    }
}

fn columns(basis: Basis) -> DMat3 {
    let [x, y, z] = basis.to_cols().map(wide_3d);
    DMat3::from_cols(x, y, z)
}

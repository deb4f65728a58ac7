//! Runs a chase camera: reads its target, steps core, and writes the result.

use super::event::{Call, Event, Notice, Turn};
use super::pacer::Pacer;
use super::signals::emit_later;
use crate::convert::{usable_3d, wide_3d};
use crate::read::target::{TargetRef, TargetStatus};
use crate::read::walls_3d::{self, WallProbe, Walls};
use crate::read::warnings::Warnings;
use crate::write::camera_3d::Writer;
use followcam_core::camera_3d::chase::{Chase, NoWalls, Settings, Snapshot, WallQuery};
use followcam_core::camera_3d::orientation::{looking_at, rotation_of};
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DMat3;
use godot::classes::{Camera3D, Engine};
use godot::prelude::*;

#[derive(Default)]
pub struct Rig {
    pub snapshot: Snapshot,
    pub rotate_with_target: bool,
    pub walls: Option<walls_3d::Settings>,
    pub warnings: Warnings,
    pub target: TargetRef<Node3D>,
    pub pacer: Pacer,
    /// `None` while the node is a plain Camera3D.
    chase: Option<Chase>,
    probe: WallProbe,
    writer: Writer,
    last_tick: Option<u64>,
    is_in_tree: bool,
}

impl Rig {
    pub fn handle(&mut self, camera: &mut Gd<Camera3D>, event: Event) {
        match event {
            Event::Notice(Notice::EnteredTree) => self.is_in_tree = camera.is_inside_tree(),
            Event::Notice(Notice::LeftTree) => self.is_in_tree = false,
            Event::Notice(Notice::ChildrenChanged) => self.target.recheck(),
            Event::Notice(Notice::Enabled) => self.chase.iter_mut().for_each(Chase::stop),
            Event::Notice(Notice::Unpaused) => self.last_tick = None,
            _ => {}
        }
        if !self.is_in_tree {
            return;
        }
        match event {
            Event::Notice(Notice::EnteredTree) => self.pacer.cut(camera),
            Event::Call(Call::Snap) => {
                self.pacer.cut(camera);
                self.update(camera, None);
            }
            Event::Turn(Turn::Settle) => self.update(camera, None),
            Event::Turn(Turn::Phase(phase)) if self.pacer.begin(camera, phase) => {
                self.update(camera, Some(phase));
                self.pacer.watch_frames(camera, false);
            }
            _ => {}
        }
        self.warnings.publish(camera);
    }

    pub fn check_settings(&mut self) {
        let Settings {
            follow_offset,
            look_offset,
            ..
        } = self.snapshot.settings;
        if looking_at(follow_offset, look_offset).is_none() {
            let advice = "is on, straight above or straight below the look point, so the camera cannot \
                tell which way is up. Give it some X or Z.";
            self.warnings.report("follow_offset", advice);
        }
        if self.walls.is_some_and(|walls| walls.mask == 0) {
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
            TargetStatus::Unset => {
                self.chase = None;
                return self.writer.give_back(camera);
            }
            TargetStatus::JustLost => return emit_later(camera, "target_lost", None),
            TargetStatus::Missing => None,
            TargetStatus::Found | TargetStatus::Switched | TargetStatus::Respawned => self.locate(),
        };
        let Some(moved) = moved else {
            return;
        };
        if self.chase.is_none() {
            let orientation = rotation_of(columns(camera.get_global_basis()));
            self.chase = Some(Chase::facing(orientation.unwrap_or_default()));
            self.pacer.cut(camera);
        }
        let step = match phase {
            Some(phase) => self.pacer.step(camera, phase, moved),
            None => self.pacer.is_cutting().then_some(Step::CUT),
        };
        let time_passes = |phase| self.pacer.elapsed(camera, phase).tick.seconds > 0.0;
        let step = step.filter(|step| step.tick.is_cut || phase.is_some_and(time_passes));
        if step.is_some() || phase == Some(Phase::Tick) {
            self.step(camera, step);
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
            self.chase.iter_mut().for_each(Chase::stop);
        }
    }

    /// Returns whether the target has moved, or `None` if its position is no number.
    fn locate(&mut self) -> Option<bool> {
        let (transform, seen) = (
            self.target.node()?.get_global_transform(),
            &mut self.snapshot,
        );
        let before = (seen.target, seen.rotation);
        seen.target = usable_3d(transform.origin)?;
        seen.rotation = match self.rotate_with_target {
            true => rotation_of(columns(transform.basis)).unwrap_or(seen.rotation),
            false => DMat3::IDENTITY,
        };
        Some(before != (seen.target, seen.rotation))
    }

    fn step(&mut self, camera: &mut Gd<Camera3D>, step: Option<Step>) {
        self.check_settings();
        let (Some(chase), Some(target)) = (&mut self.chase, self.target.node()) else {
            return;
        };
        let walls: &mut dyn WallQuery = match self.walls {
            Some(settings) => &mut Walls {
                probe: &mut self.probe,
                camera,
                target,
                settings,
            },
            None => &mut NoWalls,
        };
        let Some(Step { tick, .. }) = step else {
            // Where physics has its own thread, it answers only during a tick.
            walls.clear_share(self.snapshot.look_point(), chase.position());
            return;
        };
        let shot = chase.step(&self.snapshot, walls, tick);

        let in_tick = Engine::singleton().is_in_physics_frame();
        let interpolates = self.pacer.interpolates(target, &mut self.warnings) && in_tick;
        self.writer.place(camera, &shot, interpolates);
        if tick.is_cut {
            target.clone().reset_physics_interpolation();
        }
        // Frames on the way in from behind a wall would be drawn inside it.
        if tick.is_cut
            || self
                .walls
                .is_some_and(|walls| shot.pulled_in > walls.radius)
        {
            camera.reset_physics_interpolation();
        }
        // At the end of a frame, Godot has already sent this frame's transforms to the renderer.
        if !in_tick {
            camera.force_update_transform();
        }
    }
}

fn columns(basis: Basis) -> DMat3 {
    let [x, y, z] = basis.to_cols().map(wide_3d);
    DMat3::from_cols(x, y, z)
}

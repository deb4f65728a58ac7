//! The part of a 3D camera that the player turns, once a frame.

use followcam_core::camera_3d::camera::Camera;
use followcam_core::camera_3d::lock_on::Duel;
use followcam_core::camera_3d::orientation::{turn_between, yaw_of};
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Tick;
use glam::DVec3;
use godot::classes::Camera3D;
use godot::prelude::*;

use crate::convert::{narrow_3d, usable_3d};
use crate::read::solids_3d::moving_body;
use crate::runtime::rig::step_timer::StepTimer;
use crate::runtime::rig_3d::picture::Dimension3D;
use crate::runtime::rig_3d::reader::Reader;
use crate::runtime::views::panes_3d::has_view;
use crate::tape::clock;

/// A target that is within so many radians of the camera's yaw is left alone.
const FACING: f64 = 1e-5;

impl Dimension3D {
    /// Call once a frame.
    pub(super) fn take_input(&mut self, node: &Camera3D, phase: Phase, timer: &StepTimer) {
        let reader = &self.reader;
        if reader.browser.is_some() {
            let has_target =
                reader.target.target.present().is_some() || reader.rail.wanted.is_some();
            self.browse(node, has_target, true);
            return;
        }
        let tick = timer.elapsed(node, phase).tick;
        let physics_tick =
            (timer.phase().is_physics()).then(|| timer.elapsed(node, Phase::Tick).tick);
        let own_tick = self.paced(tick, physics_tick);
        self.steer(has_view(node).then_some(node), [tick, own_tick]);
    }

    /// Moves an orbit on by one frame of the stick, the zoom, a lock-on and any recentring.
    /// `listener` is the camera's node, if the player has a say in it. The second tick is for the turns
    /// that the camera makes by itself.
    pub fn steer(&mut self, listener: Option<&Camera3D>, [tick, own_tick]: [Tick; 2]) {
        let (fraction, reader) = (self.fraction(), &mut self.reader);
        let Some(controls) = &reader.controls else {
            return;
        };
        let mut controls = controls.borrow_mut();
        let camera = self
            .camera
            .as_ref()
            .filter(|_| reader.target.target.present().is_some());
        let (target, lens) = (reader.target.seen, &reader.scene.lens);
        let behind = camera.and_then(|it| match reader.turns_target {
            // It faces the camera's way, however it travels.
            true => Some(controls.steering.yaw().to_radians()),
            false => (it.facing()).behind(target.rotation, it.pipeline().pose().upright),
        });
        reader.watches_travel |= controls.steering.settings.recenter_delay.is_some();

        let pose = camera
            .filter(|_| reader.parts.aim.is_none())
            .map(|it| it.pose_at(fraction))
            .filter(|it| it.look.is_some());
        let duel = pose.as_ref().map(|pose| Duel {
            pose,
            lens,
            target_height: target.figure.height(),
            held_at: camera.and_then(|it| it.held_at(&reader.scene)),
        });
        controls.steering.lock_on(duel, own_tick);
        let behind = behind.filter(|_| duel.is_none());
        if tick.is_cut {
            return controls.steering.arrive(behind);
        }
        let tilt = controls.poll(
            listener.map(|it| &***it),
            tick.seconds,
            &mut reader.warnings,
        );
        let is_moving = camera.is_some_and(|it| it.facing().is_moving);
        controls.steering.step(tilt, tick);
        controls
            .steering
            .step_recentring(behind, is_moving, own_tick);
    }

    /// A frame's `tick`, held back to the last physics tick while the view moves only in those.
    fn paced(&mut self, tick: Tick, physics_tick: Option<Tick>) -> Tick {
        let is_moving = self.camera.as_ref().is_some_and(Camera::moves_in_steps);
        let physics_tick =
            physics_tick.filter(|it| is_moving && !self.interpolates && it.seconds > tick.seconds);
        let since_tick = physics_tick.map_or(0.0, |it| it.seconds * clock::fraction());
        Tick::of(self.hold.advance(tick.seconds, since_tick))
    }

    /// For `turn_target`. A head or a marker turns with the body that it is part of.
    pub(super) fn turn_target(&self) -> Option<()> {
        self.reader.turns_target.then_some(())?;
        let target = self.reader.target.target.present();
        let target = target.filter(|it| it.is_inside_tree())?;
        let yaw = self
            .reader
            .controls
            .as_ref()
            .filter(|_| self.link.is_shown())?
            .borrow()
            .steering
            .yaw();
        let mut body =
            moving_body(target.clone().upcast()).map_or_else(|| target.clone(), Gd::cast);
        let (upright, basis) = (self.upright(), body.get_global_basis());
        let turn = turn_between(
            yaw_of(usable_3d(basis.col_c())?, upright)?,
            yaw.to_radians(),
        );
        (turn.abs() > FACING)
            .then(|| body.global_rotate(narrow_3d(upright * DVec3::Y).normalized(), turn as f32))
    }
}

impl Reader {
    /// A stick that was tilted while the camera heard nothing sends no event until it moves again.
    pub fn look_for_sticks(&self) {
        self.controls
            .iter()
            .for_each(|it| it.borrow_mut().sticks.ask_all());
    }

    pub fn needs_steering(&self) -> bool {
        (self.controls.as_ref()).is_some_and(|controls| {
            !controls.borrow().is_idle()
                || self.scene.look_target.is_some()
                || self.browser.is_some()
        })
    }
}

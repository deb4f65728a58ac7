//! A 3D camera in a blend or a shake, and as it takes the view from another.

use super::picture::Dimension3D;
use crate::convert::narrow_3d;
use crate::convert::number_of;
use crate::read::rays::{ahead_of, mark_of};
use crate::read::spatial_3d::{basis_of, orientation};
use crate::runtime::views::panes_3d::has_view;
use crate::tape::clock;
use followcam_core::camera_3d::crosshair::{angles_of, angles_onto};
use followcam_core::camera_3d::move_basis::Shown;
use followcam_core::camera_3d::orientation::{level, level_back, yaw_of};
use followcam_core::camera_3d::shot::Shot3D;
use godot::classes::Camera3D;
use godot::prelude::*;

impl Dimension3D {
    /// The level frame that a game steers by: that of the camera that is shown.
    pub fn move_basis(&mut self, node: &Camera3D) -> Basis {
        let (upright, own) = (self.upright(), number_of(self.link.id()));
        let drawn = self
            .link
            .drawn_shot()
            .filter(|(camera, _)| *camera != own && !has_view(node));
        let steering = self.reader.controls.as_ref().map(|it| it.borrow().steering);
        let shown = match (drawn, steering) {
            (None, Some(steering)) => Shown {
                camera: own,
                yaw: Some(steering.yaw().to_radians())
                    .filter(|it| it.is_finite())
                    .unwrap_or(0.0),
                players_turn: steering.players_turn.x.to_radians(),
            },
            _ => {
                let (camera, shot) = drawn.or(self.own_shot().map(|shot| (own, shot))).unzip();
                let subject = shot.and_then(|it| it.subject);
                let right = shot
                    .map(|it| it.orientation)
                    .or_else(|| orientation(node.get_basis()));
                let back = level_back(right.unwrap_or_default(), upright);
                Shown {
                    camera: camera.unwrap_or(own),
                    yaw: yaw_of(subject.map_or(back, |it| it.level_back), upright).unwrap_or(0.0),
                    players_turn: subject.map_or(0.0, |it| it.players_turn.x),
                }
            }
        };
        self.reader.watches_travel = true;
        let is_moving = self.camera.as_ref().is_some_and(|it| it.facing().is_moving);
        basis_of(level(upright, self.move_basis.yaw(shown, is_moving)))
    }

    pub fn crosshair_point(&mut self, node: &Camera3D) -> Option<Vector3> {
        self.reader.read_aim(|| self.writer.own_rotation(node));
        let blended = self.link.steady_shot().filter(|_| self.link.is_blending());
        let (own, aspect) = (self.own_shot(), self.aspect());
        let shot = blended.or(own).or_else(|| {
            self.plain
                .own_shot(&self.link.camera.clone().cast(), aspect)
        })?;
        let mark = mark_of(&shot, node, self.reader.target.target.present());
        Some(narrow_3d(
            mark.unwrap_or_else(|| ahead_of(&shot, shot.lens.far)),
        ))
    }

    /// Blends or shakes a camera that has no target, and whose place is the game's business.
    pub(super) fn draw_plain(&mut self, node: &mut Camera3D) {
        let is_directed = self.link.is_busy() && has_view(node);
        let own = is_directed.then(|| {
            let camera = self.link.camera.clone().cast();
            self.plain.own_shot(&camera, self.aspect())
        });
        let own = own.flatten();
        match own.and_then(|own| Some((own, self.direct(node, own)?))) {
            // In a tick, the game may have yet to move it.
            Some(_) if clock::is_in_tick() => {}
            Some((own, shot)) => self.plain.show(node, &own, &shot),
            None => self.give_back(node),
        }
    }

    /// What the director wants shown in place of `own`, if this camera is current.
    pub(super) fn direct(&mut self, node: &Camera3D, own: Shot3D) -> Option<Shot3D> {
        if !has_view(node) {
            self.link.report(own);
            return None;
        }
        let (shot, jolt) = self.link.direct(own, || own.shake_distance());
        Some(shot.jolted(jolt).with_real_lens())
    }

    /// Turns a camera that the player turns, so that the middle of the screen stays on the same thing.
    pub(super) fn aim_like(&mut self, node: &Camera3D, shown: Shot3D, was_seen: bool) {
        let (upright, reader) = (self.upright(), &mut self.reader);
        let target = reader.target.target.wanted.map(number_of);
        let shown = Some(shown).filter(|it| it.subject.is_some_and(|it| Some(it.id) == target));
        let controls = reader.controls.clone().filter(|it| it.borrow().is_enabled);
        let (Some(shown), Some(controls), Some(camera)) = (shown, controls, &mut self.camera)
        else {
            return;
        };
        let (steering, scene) = (&mut controls.borrow_mut().steering, &mut reader.scene);
        let mut angles = angles_of(&shown, upright);
        if let Some(mark) = mark_of(&shown, node, reader.target.target.present()) {
            angles = angles_onto(mark, angles, |angles| {
                steering.turn_to(angles);
                scene.arm = Some(steering.arm());
                camera.shot(scene, 1.0)
            });
        }
        steering.turn_to(angles);
        scene.arm = Some(steering.arm());
        if !was_seen {
            reader.meet_walls_afresh(camera, node);
        }
    }
}

//! What a 3D camera says of a drawn frame.

use super::picture::Dimension3D;
use crate::read::target_3d::footing;
use crate::read::walls_3d::{Settings, WallReader};
use crate::runtime::rig::frame_report::{FrameReport, In3D};
use followcam_core::camera_3d::walls::query::{Ball, WallQuery};
use followcam_core::review::Subject;
use glam::DVec3;
use godot::classes::Camera3D;

/// An eye that is within half of this many metres of a wall is in it.
const EYE_SIZE: f64 = 0.02;

impl Dimension3D {
    pub(super) fn frame_report(&mut self, node: &Camera3D) -> Option<FrameReport> {
        let (shot, fraction) = (self.own_shot()?, self.fraction());
        let (camera, reader) = (self.camera.as_ref()?, &self.reader);
        let (pose, scene, figure) = (
            camera.pose_at(fraction),
            &reader.scene,
            reader.target.seen.figure,
        );
        let (up, [feet, head]) = (
            pose.upright * DVec3::Y,
            figure.heights.unwrap_or([0.0, pose.sight_height.max(0.0)]),
        );
        let position = camera.drawn_target(fraction);
        let (centre, height) = (position + up * feet.midpoint(head), head - feet);
        let back = scene.target.rotation.z_axis;
        let target = reader
            .target
            .target
            .present()
            .filter(|it| it.is_inside_tree());
        let drawn = Subject {
            centre,
            reach: (DVec3::ONE + up.abs()) * height / 4.0,
            heading: back.x.atan2(back.z),
            is_airborne: target
                .and_then(|it| it.clone().try_cast().ok())
                .is_some_and(|it| !footing(&it).0),
        };
        // In first person the target is all round the eye.
        let is_inside = scene
            .arm
            .is_some_and(|it| it.distance < height.max(1.0) / 2.0);
        let reach = drawn
            .reach
            .max((shot.eye() - centre).abs() * f64::from(is_inside));
        let members = reader
            .parts
            .techniques
            .iter()
            .flat_map(|(_, it)| it.rings(position))
            .map(|it| it.0);
        let orbit = reader
            .controls
            .as_ref()
            .map(|it| it.borrow().steering)
            .map(|it| it.angles().extend(it.orbit.distance));
        let mut in_3d = In3D {
            drawn: self.writer.drawn(node, fraction),
            may_come_in: !scene.settings.wall_steering,
            orbit: orbit.unwrap_or_default(),
            ..In3D::default()
        };
        let judged: &mut WallReader = &mut self.judged_walls;
        judged.settings = Some(Settings {
            mask: reader.collision_mask,
            radius: EYE_SIZE / 2.0,
        });
        judged.faded_groups.clone_from(&reader.walls.faded_groups);
        if let Some(mut walls) = target
            .filter(|_| !is_inside)
            .and_then(|it| judged.walls(node, it, figure))
        {
            in_3d.is_covered = [0.0, 0.45, -0.4].into_iter().all(|share| {
                walls
                    .ray(shot.eye(), centre + up * height * share)
                    .is_some()
            });
            in_3d.is_outside =
                !shot.lens.is_orthogonal() && walls.touches(shot.eye(), Ball::Full).is_some();
        }
        Some(FrameReport {
            subject: target.map(|_| Subject { reach, ..drawn }),
            target: target.map(|it| (it.instance_id(), drawn)),
            companions: members
                .filter(|it| *it != position)
                .chain(scene.look_target.map(|it| it.position))
                .collect(),
            account: camera.account(scene),
            is_carried: scene.driver.is_player(),
            in_3d,
            ..FrameReport::default()
        })
    }
}

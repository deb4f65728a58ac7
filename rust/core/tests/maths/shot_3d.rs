use crate::support::{Case, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::lens::Lens;
use followcam_core::camera_3d::shot::{Shot3D, Subject};
use followcam_core::camera_3d::transit::Way;
use followcam_core::director::shot::Shot;
use glam::{DQuat, DVec2, DVec3, EulerRot};

fn upright_shot(case: &mut Case) -> Shot3D {
    let (yaw, pitch) = (case.between(-7.0, 7.0), case.between(-1.5, 1.5));
    Shot3D {
        position: case.point(20.0).extend(case.between(-20.0, 20.0)),
        orientation: DQuat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0),
        lens: Lens {
            flatness: case.pick(&[0.0, 1.0]),
            fov: case.between(20.0, 110.0),
            size: case.between(2.0, 30.0),
            keeps_width: case.flip(),
            ..Lens::default()
        },
        depth: Some(case.between(4.0, 20.0)),
        subject: None,
    }
}

/// In halves of the view's height, worked out without the code under test.
fn on_screen(shot: Shot3D, point: DVec3) -> DVec2 {
    let (seen, lens) = (
        shot.orientation.inverse() * (point - shot.position),
        shot.lens,
    );
    let half = match lens.flatness {
        0.0 => (lens.fov.to_radians() / 2.0).tan() * -seen.z,
        _ => lens.size / 2.0,
    };
    seen.truncate() / half * if lens.keeps_width { lens.aspect } else { 1.0 }
}

#[test]
fn a_blend_starts_and_ends_on_the_two_pictures_whatever_their_lenses() {
    for_all(|case| {
        let (from, to) = (upright_shot(case), upright_shot(case));
        for (end, share) in [(from, 1e-6), (to, 1.0 - 1e-6)] {
            let ahead = case
                .point(1.0)
                .extend(case.between(-0.5, 0.5) - end.depth.unwrap());
            let point = end.position + end.orientation * ahead;
            let mixed = from.mix(to, share).with_real_lens();
            assert_abs_diff_eq!(
                on_screen(mixed, point),
                on_screen(end, point),
                epsilon = 0.01
            );
        }
    });
}

#[test]
fn a_blend_keeps_the_horizon_level_and_the_lens_real_also_past_its_ends() {
    for_all(|case| {
        let (from, to) = (upright_shot(case), upright_shot(case));
        let mixed = from.travel(to, case.between(-1.0, 2.0), &mut Way::default(), &mut None);
        let Shot3D {
            orientation, lens, ..
        } = mixed.with_real_lens();
        assert_abs_diff_eq!((orientation * DVec3::X).y, 0.0, epsilon = 1e-9);
        assert!((1.0..=179.0).contains(&lens.fov) && lens.size > 0.0);
        assert!(lens.near > 0.0 && lens.far > lens.near && lens.flatness.fract() == 0.0);
    });
}

fn looking_at_the_origin(yaw: f64, pitch: f64, distance: f64) -> Shot3D {
    let orientation = DQuat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0);
    Shot3D {
        position: orientation * DVec3::Z * distance,
        orientation,
        lens: Lens::default(),
        depth: Some(distance),
        subject: Some(Subject::default()),
    }
}

#[test]
fn a_blend_goes_round_a_shared_subject_and_keeps_it_in_the_middle() {
    for_all(|case| {
        let [from, to] = [(); 2].map(|()| {
            let (yaw, pitch) = (case.between(-7.0, 7.0), case.between(-1.5, 1.5));
            looking_at_the_origin(yaw, pitch, case.between(1.0, 20.0))
        });
        let shot = from.travel(to, case.between(0.0, 1.0), &mut Way::default(), &mut None);
        assert!(shot.position.length() > from.position.length().min(to.position.length()) - 1e-9);
        assert_abs_diff_eq!(on_screen(shot, DVec3::ZERO), DVec2::ZERO, epsilon = 1e-6);
    });
}

#[test]
fn a_blend_of_half_a_turn_keeps_to_its_side_while_its_ends_sway() {
    for_all(|case| {
        let (yaw, mut way) = (case.between(-7.0, 7.0), Way::default());
        let mut last = looking_at_the_origin(yaw, -0.3, 5.0);
        for frame in 0..=90 {
            let from = looking_at_the_origin(yaw, -0.3, 5.0);
            let to = looking_at_the_origin(yaw + 3.15 + case.between(-0.02, 0.02), -0.3, 5.0);
            way.advance(1.0 / 60.0);
            let shot = from.travel(to, f64::from(frame) / 90.0, &mut way, &mut None);
            assert!(shot.orientation.angle_between(last.orientation) < 5_f64.to_radians());
            last = shot;
        }
    });
}

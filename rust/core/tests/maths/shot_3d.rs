use crate::support::{Case, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::lens::Lens;
use followcam_core::camera_3d::shot::Shot3D;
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
        let mixed = upright_shot(case).mix(upright_shot(case), case.between(-1.0, 2.0));
        let Shot3D {
            orientation, lens, ..
        } = mixed.with_real_lens();
        assert_abs_diff_eq!((orientation * DVec3::X).y, 0.0, epsilon = 1e-9);
        assert!((1.0..=179.0).contains(&lens.fov) && lens.size > 0.0);
        assert!(lens.near > 0.0 && lens.far > lens.near && lens.flatness.fract() == 0.0);
    });
}

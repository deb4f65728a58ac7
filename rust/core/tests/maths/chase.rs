use crate::support::{Case, TICK, after, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::easing::Smoothing::{HalfLife, Spring};
use followcam_core::camera_3d::easing::{Eased, Smoothing};
use followcam_core::camera_3d::orientation::{facing, is_plumb, rotation_of};
use followcam_core::timing::tick::Tick;
use glam::{DMat3, DVec3, dvec3};
use std::f64::consts::FRAC_PI_2;

fn point(case: &mut Case) -> DVec3 {
    case.point(10.0).extend(case.between(-10.0, 10.0))
}

/// A spring on its way from the origin to `X`.
fn under_way() -> Eased {
    let mut chase = Eased::default();
    after(6, || chase.ease(DVec3::X, Spring(0.25), TICK));
    chase
}

#[test]
fn each_smoothing_leaves_its_share_of_a_step_at_any_tick_rate() {
    for (smoothing, left) in [(HalfLife(0.5), 0.5), (Spring(0.5), 3.0 * (-2.0_f64).exp())] {
        for rate in [2, 30, 60, 240] {
            let (mut chase, tick) = (Eased::default(), Tick::of(1.0 / rate as f64));
            after(rate / 2, || chase.ease(DVec3::X, smoothing, tick));
            assert_abs_diff_eq!(1.0 - chase.position.x, left, epsilon = 1e-9);
        }
    }
}

#[test]
fn the_spring_never_overshoots_even_when_it_arrives_at_speed() {
    for_all(|case| {
        let (mut chase, far) = (Eased::default(), point(case));
        let spring = Spring(case.between(0.2, 1.0));
        after(5, || chase.ease(far, spring, TICK));
        let goal = chase.position.lerp(far, case.between(0.01, 0.3));
        for _ in 0..30 {
            let before = chase.position.distance(goal);
            chase.ease(goal, spring, Tick::of(case.between(0.0, 0.2)));
            assert!((goal - chase.position).dot(far) >= 0.0);
            assert!(chase.position.distance(goal) <= before + 1e-12);
        }
    });
}

#[test]
fn a_cut_or_a_time_of_zero_arrives_at_once_and_at_rest() {
    let ways: [(Smoothing, Tick); 4] = [
        (Spring(0.25), Tick::CUT),
        (HalfLife(0.18), Tick::CUT),
        (Spring(0.0), TICK),
        (HalfLife(0.0), TICK),
    ];
    for (smoothing, tick) in ways {
        let mut chase = under_way();
        chase.ease(DVec3::Y, smoothing, tick);
        chase.ease(DVec3::Y, Spring(0.25), TICK);
        assert_eq!(chase.position, DVec3::Y, "{smoothing:?}");
    }
}

#[test]
fn a_tick_with_no_time_changes_neither_position_nor_speed() {
    let (mut paused, mut plain) = (under_way(), under_way());
    paused.ease(DVec3::Y, Spring(0.25), Tick::of(0.0));
    for chase in [&mut paused, &mut plain] {
        chase.ease(DVec3::X, Spring(0.25), TICK);
    }
    assert_abs_diff_eq!(paused.position, plain.position, epsilon = 1e-12);
}

#[test]
fn a_targets_turn_counts_but_not_its_scale_or_mirroring() {
    for scale in [DVec3::ONE, dvec3(2.0, 0.5, 3.0), dvec3(-1.0, 1.0, 1.0)] {
        let basis = DMat3::from_rotation_y(FRAC_PI_2) * DMat3::from_diagonal(scale);
        let offset = rotation_of(basis).unwrap() * dvec3(1.0, 2.5, 6.0);
        assert_abs_diff_eq!(offset, dvec3(6.0, 2.5, -1.0), epsilon = 1e-9);
    }
    for flat in [dvec3(1.0, 0.0, 1.0), dvec3(1.0, 1.0, 0.0)] {
        assert_eq!(rotation_of(DMat3::from_diagonal(flat)), None);
    }
}

#[test]
fn the_camera_faces_the_look_point_and_stands_upright() {
    for_all(|case| {
        let (from, to) = (point(case), point(case));
        let view = facing(from - to, DVec3::Y).unwrap();
        assert!(!is_plumb(from, to));
        assert_abs_diff_eq!(-view.z_axis, (to - from).normalize(), epsilon = 1e-9);
        assert_abs_diff_eq!(view * view.transpose(), DMat3::IDENTITY, epsilon = 1e-9);
        assert!(view.determinant() > 0.0 && view.y_axis.y > 0.0 && view.x_axis.y == 0.0);
    });
}

#[test]
fn there_is_no_view_straight_up_or_down_or_from_no_distance() {
    for from in [
        DVec3::Y,
        dvec3(1e-7, -5.0, 0.0),
        DVec3::ZERO,
        DVec3::X * 1e-9,
    ] {
        assert_eq!(facing(from, DVec3::Y), None);
        assert!(is_plumb(from, DVec3::ZERO));
    }
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let mut chase = Eased::default();
        for _ in 0..10 {
            let [goal, look] = [(); 2].map(|()| case.extreme_point().extend(case.extreme_number()));
            let (time, tick) = (case.extreme(), case.extreme_tick());
            chase.ease(goal, case.pick(&[HalfLife(time), Spring(time)]), tick);
            let position = chase.position;
            assert!(position.is_finite());
            assert!(facing(position - look, DVec3::Y).is_none_or(|view| view.is_finite()));
        }
    });
}

use crate::support::{TICK, after, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::timing::tick::{Tick, smoothstep};
use glam::DVec2;

/// The first step of a 100 px jump, and the ticks until it is within 1 px.
fn jump(share: f64) -> (f64, usize) {
    let ticks = (1..1000).find(|&ticks| 100.0 * (1.0 - share).powi(ticks) < 1.0);
    (100.0 * share, ticks.unwrap() as usize)
}

#[test]
fn a_jump_closes_as_documented_with_either_kind_of_easing() {
    for (share, step, ticks) in [
        (TICK.share(2.6), 4.24, 107),
        (TICK.linear_share(2.6), 4.33, 104),
    ] {
        assert_abs_diff_eq!(jump(share).0, step, epsilon = 0.005);
        assert_eq!(jump(share).1, ticks);
    }
}

#[test]
fn easing_does_not_depend_on_the_step_length() {
    for_all(|case| {
        let (from, to) = (case.point(500.0), case.point(500.0));
        let (rate, steps) = (case.between(0.1, 20.0), 2 + case.below(50));
        let short = Tick::of(0.5 / steps as f64);
        let (mut point, mut x) = (from, from.x);
        for _ in 0..steps {
            point = short.ease_point(point, to, rate);
            x = short.ease(x, to.x, rate);
        }
        let whole = Tick::of(0.5).ease_point(from, to, rate);
        assert_abs_diff_eq!(point, whole, epsilon = 1e-9);
        assert_abs_diff_eq!(x, whole.x, epsilon = 1e-6);
    });
}

#[test]
fn a_cut_or_a_rate_of_zero_arrives_at_once() {
    for (tick, rate) in [(Tick::CUT, 2.6), (TICK, 0.0), (Tick::of(0.0), 0.0)] {
        assert_eq!(tick.ease(100.0, 0.1, rate), 0.1);
        assert_eq!(tick.ease_point(DVec2::X, DVec2::Y, rate), DVec2::Y);
        assert_eq!(tick.linear_share(rate), 1.0);
    }
}

#[test]
fn nothing_eases_while_no_time_passes() {
    assert_eq!(Tick::of(0.0).ease(100.0, 0.0, 1e12), 100.0);
    assert_eq!(Tick::of(0.0).linear_share(1e12), 0.0);
}

#[test]
fn no_rate_or_step_length_overshoots() {
    for_all(|case| {
        let (tick, rate) = (case.extreme_tick(), case.extreme());
        assert!((0.0..=1.0).contains(&tick.share(rate)));
        assert!((0.0..=1.0).contains(&tick.linear_share(rate)));
    });
}

#[test]
fn an_ease_arrives_exactly_even_far_from_the_origin() {
    let mut x = 1e6 - 100.0;
    after(600, || x = TICK.ease(x, 1e6, 2.6));
    assert_eq!(x, 1e6);
}

#[test]
fn a_point_at_its_goal_does_not_drift() {
    for_all(|case| {
        let point = case.point(1e6);
        assert_eq!(TICK.ease_point(point, point, 2.6), point);
    });
}

#[test]
fn smoothstep_is_an_s_curve_held_at_both_ends() {
    let curve = [-1.0, 0.0, 0.25, 0.5, 1.0, f64::INFINITY].map(smoothstep);
    assert_eq!(curve, [0.0, 0.0, 0.15625, 0.5, 1.0, 1.0]);
}

#[test]
fn an_angle_eases_the_short_way_round() {
    let [from, to] = [170.0_f64, -150.0].map(f64::to_radians);
    let eased = followcam_core::geometry::angle::lerp_angle(from, to, 0.25);
    assert!((eased.to_degrees() + 180.0).abs() < 1e-9);
}

use crate::support::TICK;
use approx::assert_abs_diff_eq;
use followcam_core::lens::Pose;
use followcam_core::transition::Transition;
use glam::dvec2;

fn pose(x: f64, scale: f64, angle: f64) -> Pose {
    let centre = dvec2(x, 0.0);
    Pose {
        centre,
        scale,
        angle,
    }
}

#[test]
fn a_slide_takes_33_ticks_and_ends_on_its_moving_goal_without_a_pop() {
    let mut slide = Transition::new(pose(0.0, 1.0, 0.0), 0.55);
    let mut x = 0.0;
    for tick in 1..=33 {
        slide.advance(TICK.seconds);
        assert_eq!(slide.is_finished(), tick == 33);
        let next = slide.toward(pose(287.0 + f64::from(tick), 1.0, 0.0));
        assert!((0.0..14.6).contains(&(next.centre.x - x)), "tick {tick}");
        x = next.centre.x;
    }
    assert_eq!(x, 320.0);
}

#[test]
fn rounding_in_the_sum_of_ticks_never_adds_a_tick() {
    for ticks in 1..=120 {
        let mut slide = Transition::new(pose(0.0, 1.0, 0.0), f64::from(ticks) / 60.0);
        (0..ticks).for_each(|_| slide.advance(TICK.seconds));
        assert!(slide.is_finished(), "{ticks} ticks");
    }
}

#[test]
fn position_size_and_angle_all_follow_smoothstep() {
    let mut blend = Transition::new(pose(0.0, 1.0, 0.0), 2.0);
    blend.advance(0.5);
    let shown = blend.toward(pose(32.0, 33.0, 0.32));
    assert_eq!((shown.centre.x, shown.scale), (5.0, 6.0));
    assert_abs_diff_eq!(shown.angle, 0.05, epsilon = 1e-9);
}

#[test]
fn a_time_of_zero_is_a_cut() {
    let (cut, to) = (
        Transition::new(pose(0.0, 1.0, 0.0), 0.0),
        pose(128.0, 2.0, 1.0),
    );
    assert!(cut.is_finished());
    assert_eq!(cut.toward(to), to);
}

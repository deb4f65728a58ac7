use followcam_core::camera_2d::stages::steadier::Steadier;
use followcam_core::timing::tick::Tick;
use glam::DVec2;

/// The X that is shown in each tick of four seconds, for a view that walls put at `centre` while its goal is at `goal`.
fn shown(centre: fn(f64) -> f64, goal: fn(f64) -> f64, is_free: fn(DVec2) -> bool) -> Vec<f64> {
    let mut steadier = Steadier::default();
    let step = |tick| {
        let places = [centre, goal].map(|it| DVec2::X * it(f64::from(tick) / 60.0));
        (steadier.step(places, (180.0, true), is_free, Tick::of(1.0 / 60.0))).x
    };
    (0..240).map(step).collect()
}

/// Three pixels to each side, twice a second, for a second and a half.
fn wobble(time: f64) -> f64 {
    3.0 * (time.min(1.5) * 4.0 * std::f64::consts::PI).sin()
}

fn as_asked() -> Vec<f64> {
    (0..240).map(|it| wobble(f64::from(it) / 60.0)).collect()
}

#[test]
fn a_wobble_with_no_cause_stops_and_the_view_ends_where_it_should() {
    let shown = shown(wobble, |time| 100.0 * time, |_| true);
    assert!(shown[30..90].iter().all(|it| (it - shown[30]).abs() < 1e-9));
    assert_eq!(shown[239], wobble(4.0));
}

#[test]
fn a_view_follows_a_goal_that_wobbles() {
    assert_eq!(shown(wobble, wobble, |_| true), as_asked());
}

#[test]
fn a_view_does_not_stay_where_it_is_not_free() {
    assert_eq!(shown(wobble, |time| 100.0 * time, |_| false), as_asked());
}

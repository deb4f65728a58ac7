use crate::shapes::{circle, points, walk};
use crate::support::{TICK, after, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::geometry::{rail::Rail, rail_follower::RailFollower};
use followcam_core::timing::tick::Tick;
use glam::{DVec2, DVec3, dvec2, dvec3};

const CATCH_UP: f64 = 300.0;
/// For a target that moves 2 px a tick.
const LONGEST_STEP: f64 = 2.0 * 2.0 + CATCH_UP / 60.0 + 1e-6;
const HAIRPIN: [(i32, i32); 4] = [(0, 0), (600, 0), (600, 40), (0, 40)];

/// With a point every 5 px, as Godot bakes them.
fn baked(corners: &[DVec2]) -> Rail {
    Rail::new(
        walk(corners, 5.0)
            .into_iter()
            .map(|point| point.extend(0.0)),
    )
    .unwrap()
}

fn follow(rail: &Rail, targets: &[DVec2]) -> Vec<DVec2> {
    let mut follower = RailFollower::default();
    let distances = targets
        .iter()
        .map(|target| follower.step(rail, target.extend(0.0), CATCH_UP, TICK));
    distances
        .map(|distance| rail.point_at(distance).truncate())
        .collect()
}

fn longest_step(path: &[DVec2]) -> f64 {
    path.windows(2)
        .map(|pair| pair[0].distance(pair[1]))
        .fold(0.0, f64::max)
}

#[test]
fn measures_along_its_points() {
    assert_eq!(Rail::new([]), None);
    assert_eq!(Rail::new([DVec3::ONE; 3]), None);

    let rail = Rail::new([
        DVec3::ZERO,
        DVec3::ZERO,
        dvec3(3.0, 4.0, 0.0),
        dvec3(3.0, 4.0, 5.0),
    ])
    .unwrap();
    assert_eq!((rail.length(), rail.is_loop()), (10.0, false));
    assert_eq!(rail.point_at(-1.0), DVec3::ZERO);
    assert_eq!(rail.point_at(7.0), dvec3(3.0, 4.0, 2.0));
    assert_eq!(rail.point_at(99.0), dvec3(3.0, 4.0, 5.0));
}

#[test]
fn an_even_walk_beside_a_straight_rail_gives_even_steps() {
    let rail = baked(&points(&[(0, 0), (600, 800)]));
    let path = follow(&rail, &walk(&points(&[(80, -60), (680, 740)]), 2.0));
    for pair in path.windows(2) {
        assert_abs_diff_eq!(pair[1] - pair[0], dvec2(1.2, 1.6), epsilon = 1e-9);
    }
}

#[test]
fn keeps_to_its_arm_of_a_hairpin_while_the_target_strays() {
    let rail = baked(&points(&HAIRPIN));
    let strays = points(&[(50, 0), (100, 28), (300, 28), (310, 45), (320, 0)]);
    let targets = walk(&strays, 2.0);
    for (point, target) in follow(&rail, &targets).into_iter().zip(targets) {
        assert_abs_diff_eq!(point, target.with_y(0.0), epsilon = 1e-9);
    }
}

#[test]
fn runs_round_to_the_far_arm_if_the_target_stays_there() {
    let rail = baked(&points(&HAIRPIN));
    let mut targets = walk(&points(&[(300, 0), (300, 90)]), 2.0);
    targets.extend([dvec2(300.0, 90.0); 200]);
    let path = follow(&rail, &targets);
    assert!(longest_step(&path) <= LONGEST_STEP);
    assert_abs_diff_eq!(path[path.len() - 1], dvec2(300.0, 40.0), epsilon = 1e-9);
}

#[test]
fn a_cut_takes_the_nearest_arm_and_placing_takes_any() {
    let (rail, target) = (baked(&points(&HAIRPIN)), dvec3(300.0, 21.0, 0.0));
    let mut follower = RailFollower::default();
    follower.place(290.0, target);
    let placed = after(3, || follower.step(&rail, target, CATCH_UP, TICK));
    assert_abs_diff_eq!(placed, 300.0, epsilon = 1e-9);
    assert_abs_diff_eq!(
        follower.step(&rail, target, CATCH_UP, Tick::CUT),
        940.0,
        epsilon = 1e-9
    );
}

#[test]
fn rounds_the_inside_of_a_corner_without_a_pop() {
    let rail = baked(&points(&[(0, 0), (400, 0), (400, 400)]));
    let path = follow(
        &rail,
        &walk(&points(&[(100, 60), (340, 60), (340, 200)]), 2.0),
    );
    assert!(longest_step(&path) <= LONGEST_STEP);
    assert_abs_diff_eq!(path[path.len() - 1], dvec2(400.0, 200.0), epsilon = 1e-9);
}

#[test]
fn crosses_the_seam_of_a_loop_both_ways_with_no_lag() {
    let rail = baked(
        &circle(200.0, 360)
            .chain([dvec2(200.0, 0.0)])
            .collect::<Vec<_>>(),
    );
    assert!(rail.is_loop());
    let laps = || circle(150.0, 400).chain(circle(150.0, 400));
    let targets: Vec<_> = laps()
        .chain(laps().map(|point| point.with_y(-point.y)))
        .collect();
    for (point, target) in follow(&rail, &targets).into_iter().zip(targets) {
        assert_abs_diff_eq!(point, target.normalize() * 200.0, epsilon = 0.5);
    }
}

#[test]
fn never_jumps_and_finds_a_target_that_stops_on_the_rail() {
    for_all(|case| {
        let corners = [(); 5].map(|()| case.point(100.0));
        let rail = baked(&corners);
        let stop = rail.point_at(case.between(0.0, rail.length())).truncate();
        let mut targets = walk(&[case.point(120.0), case.point(120.0), stop], 2.0);
        targets.extend([stop; 220]);
        let path = follow(&rail, &targets);
        assert!(longest_step(&path) <= LONGEST_STEP);
        assert_abs_diff_eq!(path[path.len() - 1], stop, epsilon = 1e-6);
    });
}

#[test]
fn extreme_input_gives_a_place_on_the_rail() {
    for_all(|case| {
        let rail = Rail::new([(); 4].map(|()| case.extreme_point().extend(0.0)));
        let mut follower = RailFollower::default();
        for rail in rail.iter().cycle().take(6) {
            let target = case.extreme_point().extend(case.extreme_number());
            let distance = follower.step(rail, target, case.extreme(), case.extreme_tick());
            assert!((0.0..=rail.length()).contains(&distance));
            assert!(rail.point_at(distance).is_finite());
        }
    });
}

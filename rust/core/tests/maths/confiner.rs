use crate::shapes::*;
use crate::support::{TICK, after, rect};
use approx::assert_abs_diff_eq;
use followcam_core::geometry::rect::Rect;
use followcam_core::geometry::shape::Outline;
use followcam_core::timing::tick::Tick;
use glam::{DVec2, dvec2};

const RATES: [f64; 2] = [0.0, 5.0];

/// The longest step of a locked or an eased camera, for a walk there and back at 120 px/s.
fn longest_step(outline: &Outline, corners: &[DVec2]) -> f64 {
    let positions = walk(&there_and_back(corners), 2.0);
    let longest = RATES.map(|rate| Camera::new(outline, rate).follow_inside(&positions, TICK));
    longest[0].max(longest[1])
}

fn at_rest(outline: &Outline, target: DVec2) -> DVec2 {
    let mut camera = Camera::new(outline, 0.0);
    camera.step(target, Tick::CUT);
    camera.centre
}

#[test]
fn turns_an_l_exactly_a_view_wide_without_a_pop() {
    let corner = points(&[(600, 164), (304, 164), (304, 400)]);
    assert!(longest_step(&polygon(&L), &corner) < 7.2);
    let on_the_walls = points(&[(600, 180), (320, 180), (320, 400)]);
    assert!(longest_step(&polygon(&L), &on_the_walls) < 7.2);
}

#[test]
fn turns_the_corners_of_a_plus_a_z_a_ring_and_stairs() {
    let plus = rooms(&[[-600.0, 0.0, 1520.0, 180.0], [0.0, -400.0, 320.0, 980.0]]);
    let z = rooms(&[[0.0, 0.0, 720.0, 180.0], [400.0, 60.0, 720.0, 180.0]]);
    let ring = rooms(&[
        [0.0, 0.0, 1000.0, 180.0],
        [0.0, 400.0, 1000.0, 180.0],
        [0.0, 0.0, 320.0, 580.0],
        [680.0, 0.0, 320.0, 580.0],
    ]);
    let stairs = rooms(&[0.0, 1.0, 2.0, 3.0].map(|step| [80.0 * step, 48.0 * step, 400.0, 180.0]));
    let walks: [(_, &[_]); 4] = [
        (
            plus,
            &[
                (-500, 164),
                (16, 164),
                (16, 500),
                (304, 500),
                (304, 16),
                (900, 16),
            ],
        ),
        (z, &[(100, 164), (416, 164), (416, 224), (1000, 224)]),
        (
            ring,
            &[(304, 164), (696, 164), (696, 416), (304, 416), (304, 164)],
        ),
        (stairs, &[(16, 110), (336, 302), (600, 302)]),
    ];
    for (outline, corners) in walks {
        let longest = longest_step(&outline, &points(corners));
        assert!(longest < 9.0, "{longest} for {corners:?}");
    }
}

#[test]
fn crosses_the_end_of_a_thin_wall_without_turning_back() {
    let u = rooms(&[
        [0.0, 0.0, 656.0, 180.0],
        [0.0, 0.0, 320.0, 540.0],
        [336.0, 0.0, 320.0, 540.0],
    ]);
    let corners = points(&[(304, 400), (304, 164), (352, 164), (352, 400)]);
    assert!(longest_step(&u, &corners) < 14.6);

    let mut camera = Camera::new(&u, 0.0);
    camera.step(corners[0], Tick::CUT);
    for target in walk(&corners[..3], 2.0) {
        let before = camera.centre;
        camera.step(target, TICK);
        assert!(camera.centre.y < before.y + 0.01 && camera.centre.x > before.x - 0.01);
    }
}

#[test]
fn goes_round_a_round_pillar_and_over_a_hill() {
    let hall = points(&[
        (700, 0),
        (700, 500),
        (-700, 500),
        (-700, -500),
        (700, -500),
        (700, 0),
    ]);
    let pillar = circle(150.0, 90)
        .chain([dvec2(150.0, 0.0)])
        .map(|point| point.with_y(-point.y));
    let hall = Outline::new(hall.into_iter().chain(pillar)).unwrap();
    assert!(longest_step(&hall, &circle(170.0, 24).collect::<Vec<_>>()) < 14.6);

    let hill = polygon(&[
        (0, 0),
        (2000, 0),
        (2000, 600),
        (1400, 600),
        (1000, 520),
        (600, 600),
        (0, 600),
    ]);
    assert!(longest_step(&hill, &points(&[(600, 584), (1000, 504), (1400, 584)])) < 14.6);
}

#[test]
fn centres_across_a_narrow_corridor_and_is_inside_again_in_each_hall() {
    let halls = [[0.0, 0.0, 640.0, 400.0], [1240.0, 100.0, 640.0, 400.0]];
    let outline = rooms(&[halls[0], [640.0, 300.0, 600.0, 64.0], halls[1]]);
    assert_eq!(at_rest(&outline, dvec2(900.0, 348.0)), dvec2(900.0, 332.0));

    for rate in RATES {
        let mut camera = Camera::new(&outline, rate);
        camera.step(dvec2(300.0, 348.0), Tick::CUT);
        for target in walk(&there_and_back(&points(&[(300, 348), (1600, 348)])), 2.0) {
            assert!(camera.step(target, TICK) <= 12.01);
            assert!(camera.shows(target));
            assert_eq!(
                camera.shows_outside(),
                target.x > 640.01 && target.x < 1239.99,
                "{target}"
            );
        }
    }
}

#[test]
fn centres_in_an_alcove_and_in_a_shape_smaller_than_the_view() {
    let alcove = rooms(&[[0.0, 0.0, 900.0, 400.0], [400.0, 400.0, 100.0, 200.0]]);
    assert_eq!(at_rest(&alcove, dvec2(420.0, 584.0)), dvec2(450.0, 510.0));
    assert_eq!(at_rest(&alcove, dvec2(420.0, 384.0)), dvec2(420.0, 310.0));

    let small = polygon(&[(0, 0), (200, 0), (200, 50), (50, 50), (50, 100), (0, 100)]);
    for target in points(&[(190, 10), (10, 90), (500, 500)]) {
        assert_eq!(at_rest(&small, target), dvec2(100.0, 50.0));
    }
}

#[test]
fn glides_through_a_neck_that_the_view_cannot_pass() {
    let outline = rooms(&[[0.0, 0.0, 640.0, 400.0], [540.0, 340.0, 640.0, 400.0]]);
    let mut camera = Camera::new(&outline, 0.0);
    camera.step(dvec2(300.0, 370.0), Tick::CUT);
    for target in walk(&points(&[(300, 370), (900, 370)]), 2.0) {
        assert!(camera.step(target, TICK) < 14.6);
        assert!(camera.shows(target));
    }
    assert_eq!(camera.centre, dvec2(900.0, 430.0));
}

#[test]
fn stays_inside_while_the_target_is_outside() {
    let round = Outline::new(circle(400.0, 60)).unwrap();
    for outline in [polygon(&L), round] {
        let mut camera = Camera::new(&outline, 0.0);
        camera.step(dvec2(1100.0, 0.0), Tick::CUT);
        for target in walk(&circle(1100.0, 12).collect::<Vec<_>>(), 10.0) {
            assert!(camera.step(target, TICK) < 45.0);
            assert!(!camera.shows_outside(), "{target}");
        }
    }
}

#[test]
fn a_camera_left_far_behind_finds_its_way_round_the_corner() {
    let outline = polygon(&L);
    let mut camera = Camera::new(&outline, 3.0);
    camera.keeps_on_screen = false;
    camera.step(dvec2(900.0, 90.0), Tick::CUT);
    for _ in 0..400 {
        camera.step(dvec2(300.0, 500.0), TICK);
        assert!(!camera.shows_outside());
    }
    assert_eq!(camera.centre, dvec2(160.0, 450.0));
}

#[test]
fn other_walls_hold_and_win_a_disagreement() {
    let outline = polygon(&L);
    let mut camera = Camera::new(&outline, 0.0);
    camera.within = Some(rect(0.0, 0.0, 500.0, 300.0));
    camera.step(dvec2(900.0, 90.0), Tick::CUT);
    assert_eq!(camera.centre, dvec2(500.0, 90.0));
    for target in walk(&points(&[(900, 90), (160, 90), (160, 520)]), 2.0) {
        assert!(camera.step(target, TICK) < 4.1);
    }
    assert_eq!(camera.centre, dvec2(160.0, 300.0));

    camera.within = Some(Rect::at(dvec2(600.0, 400.0)));
    camera.step(dvec2(160.0, 520.0), TICK);
    assert_eq!(camera.centre, dvec2(600.0, 400.0));
}

#[test]
fn a_step_of_no_time_holds_still() {
    let outline = polygon(&L);
    let mut camera = Camera::new(&outline, 5.0);
    camera.follow_inside(&walk(&points(&[(600, 164), (340, 164)]), 2.0), TICK);
    assert!(after(3, || camera.step(dvec2(340.0, 164.0), Tick::of(0.0))) < 1e-6);
}

#[test]
fn carries_on_after_the_origin_shifts() {
    let by = dvec2(5000.0, -300.0);
    let here = polygon(&L);
    let there = Outline::new(points(&L).into_iter().map(|point| point + by)).unwrap();
    let mut camera = Camera::new(&here, 5.0);
    camera.follow_inside(&walk(&points(&[(600, 164), (340, 164)]), 2.0), TICK);

    let mut shifted = Camera::new(&there, 5.0);
    (shifted.confiner, shifted.centre) = (camera.confiner.clone(), camera.centre + by);
    shifted.confiner.shift(by);
    camera.step(dvec2(338.0, 164.0), TICK);
    shifted.step(dvec2(338.0, 164.0) + by, TICK);
    assert_abs_diff_eq!(shifted.centre, camera.centre + by, epsilon = 1e-6);
}

#[test]
fn follows_feet_that_sink_into_the_floor_of_a_narrow_corridor() {
    let outline = rooms(&[[0.0, 0.0, 640.0, 400.0], [640.0, 336.0, 600.0, 64.0]]);
    let mut camera = Camera::new(&outline, 0.0);
    for target in walk(&points(&[(300, 401), (900, 401)]), 2.0) {
        camera.step(target, TICK);
    }
    assert_eq!(camera.centre, dvec2(900.0, 368.0));
}

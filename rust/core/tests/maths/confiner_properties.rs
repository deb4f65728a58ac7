use crate::shapes::*;
use crate::support::{Case, TICK, after, for_all, rect};
use followcam_core::camera_2d::walls::Walls;
use followcam_core::geometry::rect::Rect;
use followcam_core::geometry::shape::{Confiner, Outline, Request};
use followcam_core::timing::tick::Tick;
use glam::DVec2;

fn any_camera<'a>(case: &mut Case, outline: &'a Outline) -> Camera<'a> {
    let mut camera = Camera::new(outline, case.pick(&[0.0, 3.0, 10.0]));
    camera.lean = case.point(60.0) * case.pick(&[0.0, 1.0]);
    camera
}

fn assert_comes_to_rest(camera: &mut Camera, target: DVec2) {
    after(30, || camera.step(target, Tick::of(0.2)));
    assert!(after(2, || camera.step(target, TICK)) < 1e-3);
}

#[test]
fn never_shows_the_outside_loses_the_target_or_pops() {
    for_all(|case| {
        let (outline, corners) = corridors(case, 16.0);
        let mut camera = any_camera(case, &outline);
        let (stride, tick) = (
            case.pick(&[8.0, 20.0, 50.0]),
            Tick::of(case.pick(&[0.004, 0.03])),
        );
        let longest = camera.follow_inside(&walk(&corners, stride), tick);
        assert!(
            longest < 6.0 * stride + 8.0,
            "{longest} for a stride of {stride}"
        );
        assert_comes_to_rest(&mut camera, corners[corners.len() - 1]);
    });
}

#[test]
fn stays_inside_while_the_view_changes_size() {
    for_all(|case| {
        let (outline, corners) = corridors(case, 16.0);
        let mut camera = any_camera(case, &outline);
        camera.lean /= 2.0;
        camera.step(corners[0], Tick::CUT);
        for (index, target) in (0..100).zip(walk(&corners, 12.0)) {
            camera.reach = REACH * (0.8 + 0.2 * f64::cos(f64::from(index) / 5.0));
            camera.step(target, TICK);
            assert!(
                camera.shows(target) && !camera.shows_outside(),
                "at {target}"
            );
        }
    });
}

#[test]
fn keeps_the_target_and_comes_to_rest_where_the_view_does_not_fit() {
    for_all(|case| {
        let (outline, corners) = corridors(case, 16.0);
        let mut camera = any_camera(case, &outline);
        camera.reach *= case.pick(&[1.01, 1.2, 2.0, 4.0]);
        camera.step(corners[0], Tick::CUT);
        let positions = walk(&corners[..3], 12.0);
        for &target in &positions {
            assert!(camera.step(target, TICK) < 17.0 * 12.0 + 16.0);
            assert!(camera.shows(target), "lost {target}");
        }
        assert_comes_to_rest(&mut camera, corners[2]);
    });
}

#[test]
fn equals_plain_clamping_in_a_rectangle_and_away_from_inner_corners() {
    let hall = rect(0.1, 0.2, 900.0, 500.0);
    let with_wing = rooms(&[[0.1, 0.2, 3000.0, 500.0], [2000.0, 0.2, 1000.1, 2000.0]]);
    for_all(|case| {
        let room = hall.grown(case.point(200.0));
        let plain = Outline::of_rect(room).unwrap();
        let long_hall = rect(0.1, 0.2, 3000.0, 500.0);
        for (outline, room) in [(&plain, room), (&with_wing, long_hall)] {
            let walls = Walls {
                room: Some(room),
                ..Walls::default()
            };
            let mut camera = any_camera(case, outline);
            let mut tick = Tick::CUT;
            let corners = [(); 3].map(|()| hall.centre() + case.point(600.0));
            for target in walk(&corners, 40.0) {
                let expected = walls.centres(REACH).nearest(camera.wanted(target, tick));
                camera.step(target, tick);
                assert_eq!(camera.centre, expected, "for {target}");
                tick = TICK;
            }
        }
    });
}

#[test]
fn the_nearest_open_centre_is_open_and_no_further_than_a_known_one() {
    for_all(|case| {
        let (outline, corners) = corridors(case, 16.0);
        let mut camera = Camera::new(&outline, 0.0);
        camera.step(case.pick(&corners), Tick::CUT);
        let point = camera.centre + case.point(40.0);
        let nearest = outline.nearest_open(point, REACH).unwrap();
        assert!(!shows_outside(&outline, nearest, REACH));
        assert!(nearest.distance(point) <= camera.centre.distance(point) + 0.02);
        let peeked = outline.move_view(camera.centre, REACH, case.point(400.0));
        assert!(!shows_outside(&outline, peeked, REACH));
    });
}

#[test]
fn extreme_input_gives_finite_results() {
    for_all(|case| {
        let (scale, origin) = (case.pick(&[1e-4, 1.0, 1e9]), case.extreme_point());
        let shaped = Outline::new(points(&L).into_iter().map(|point| point * scale + origin));
        let scribble = Outline::new([(); 4].map(|()| case.extreme_point()));
        let mut outlines: Vec<_> = [shaped, scribble].into_iter().flatten().collect();
        outlines.extend(Outline::union(&outlines));
        outlines.extend(
            outlines
                .last()
                .and_then(|last| last.grown(case.extreme_number())),
        );
        let mut confiner = Confiner::default();
        for outline in outlines.iter().cycle().take(12) {
            let mut point = || case.extreme_point() + case.pick(&[DVec2::ZERO, origin]);
            let [wanted, goal, target] = [point(), point(), point()];
            let reach = case.extreme_point().abs();
            let request = Request {
                reach,
                wanted,
                goal,
                target,
                to_ground: case.extreme_point(),
                within: case.flip().then(|| Rect::at(goal).including(origin)),
            };
            assert!(
                confiner
                    .step(outline, request, case.extreme_tick())
                    .is_finite()
            );
            assert!(confiner.between_steps(outline, wanted, reach).is_finite());
            assert!(outline.move_view(wanted, reach, goal).is_finite());
            assert!(
                outline
                    .room_to_grow(target, reach, f64::INFINITY)
                    .is_finite()
            );
        }
    });
}

use crate::shapes::{Camera, L, REACH, polygon, rooms};
use approx::assert_abs_diff_eq;
use followcam_core::timing::tick::Tick;
use glam::dvec2;

#[test]
fn a_frame_between_steps_is_confined_only_where_the_steps_are() {
    let outline = rooms(&[
        [0.0, 0.0, 960.0, 180.0],
        [0.0, 0.0, 320.0, 540.0],
        [960.0, 60.0, 600.0, 60.0],
    ]);
    let mut camera = Camera::new(&outline, 0.0);
    camera.step(dvec2(160.0, 100.0), Tick::CUT);
    let drawn = camera
        .confiner
        .between_steps(&outline, dvec2(163.0, 95.0), REACH);
    assert_eq!(drawn, dvec2(160.0, 95.0));

    camera.step(dvec2(970.0, 90.0), Tick::CUT);
    assert!(camera.shows_outside());
    assert_eq!(
        camera
            .confiner
            .between_steps(&outline, camera.centre, REACH),
        camera.centre
    );
}

#[test]
fn a_peek_stops_at_a_thin_floor_and_slides_along_it() {
    let floors = rooms(&[[0.0, 0.0, 900.0, 300.0], [0.0, 310.0, 900.0, 300.0]]);
    let peek = |by| floors.move_view(dvec2(400.0, 200.0), REACH, by);
    assert_eq!(peek(dvec2(0.0, 250.0)), dvec2(400.0, 210.0));
    assert_eq!(peek(dvec2(30.0, 250.0)), dvec2(430.0, 210.0));
    assert_eq!(peek(dvec2(0.0, -50.0)), dvec2(400.0, 150.0));

    let low = rooms(&[[0.0, 0.0, 900.0, 100.0]]);
    assert_eq!(
        low.move_view(dvec2(400.0, 50.0), REACH, dvec2(30.0, 40.0)),
        dvec2(430.0, 50.0)
    );
}

#[test]
fn a_view_may_grow_as_far_as_the_part_that_it_is_in_allows() {
    let outline = rooms(&[[0.0, 0.0, 960.0, 720.0], [960.0, 0.0, 2000.0, 270.0]]);
    let growth = |x, at_most| outline.room_to_grow(dvec2(x, 100.0), REACH, at_most);
    assert_abs_diff_eq!(growth(300.0, f64::INFINITY), 3.0, epsilon = 1e-3);
    assert_abs_diff_eq!(growth(2000.0, f64::INFINITY), 1.5, epsilon = 1e-3);
    assert_eq!(growth(300.0, 2.0), 2.0);
    for x in (600..960).step_by(20).map(f64::from) {
        let change = growth(x, 9.0) - growth(x + 20.0, 9.0);
        assert!((-1e-3..0.12).contains(&change), "{change} at {x}");
    }
    assert_eq!(
        polygon(&L).room_to_grow(dvec2(600.0, 90.0), REACH * 2.0, 9.0),
        1.0
    );
}

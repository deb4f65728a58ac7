use crate::support::{for_all, rect, view_corners};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::walls::{Walls, close_in};
use followcam_core::geometry::rect::Rect;
use glam::{DVec2, dvec2};

const REACH: DVec2 = DVec2::splat(64.0);

fn walls([room, bounds, limits]: [Option<Rect>; 3]) -> Walls {
    Walls {
        room,
        bounds,
        limits,
    }
}

#[test]
fn a_confined_view_is_inside_every_wall_and_moves_only_if_it_must() {
    for_all(|case| {
        let (lens, scale, angle) = (case.lens(), case.between(0.2, 2.0), case.angle());
        let view_at = |centre| Rect::enclosing(view_corners(centre, &lens, scale, angle)).unwrap();
        let fitting = view_at(case.point(100.0));
        let each = [(); 3].map(|()| {
            let wall = Rect {
                min: fitting.min - case.point(300.0).abs(),
                max: fitting.max + case.point(300.0).abs(),
            };
            case.flip().then_some(wall)
        });
        let is_inside = |centre| {
            let view = view_at(centre).grown(DVec2::splat(-1e-9));
            each.iter().flatten().all(|wall| wall.encloses(view))
        };
        let wanted = case.point(300.0);
        let centre = walls(each)
            .centres(lens.reach(scale, angle))
            .nearest(wanted);
        assert!(is_inside(centre));
        assert_eq!(centre == wanted, is_inside(wanted));
    });
}

#[test]
fn a_level_smaller_than_the_view_is_centred_on_that_axis_alone() {
    let corridor = walls([None, Some(rect(0.0, 10.0, 500.0, 100.0)), None]);
    assert_eq!(corridor.centres(REACH), rect(64.0, 60.0, 372.0, 0.0));
}

#[test]
fn limits_win_over_bounds_and_bounds_over_the_room() {
    let [room, bounds, limits] = [0.0, 1000.0, -1000.0].map(|x| Some(rect(x, 0.0, 200.0, 128.0)));
    let open = |limits| walls([room, bounds, limits]).centres(REACH);
    assert_eq!(open(None), Rect::at(dvec2(1064.0, 64.0)));
    assert_eq!(open(limits), Rect::at(dvec2(-864.0, 64.0)));
}

#[test]
fn a_view_may_grow_until_it_fills_the_tighter_axis() {
    let growth = |room| walls([room, None, None]).room_to_grow(REACH);
    assert_abs_diff_eq!(growth(Some(rect(5.0, 5.0, 640.0, 192.0))), 1.5);
    assert_eq!(growth(Some(rect(5.0, 5.0, 640.0, 50.0))), 1.0);
    assert!(growth(None) > 1e12);
}

#[test]
fn extreme_walls_always_leave_a_place_for_the_view() {
    for_all(|case| {
        let each = [(); 3].map(|()| {
            let wall = Rect::at(case.extreme_point()).including(case.extreme_point());
            // A negative margin can turn a wall inside out.
            case.flip().then(|| wall.grown(case.extreme_point()))
        });
        let reach = case.extreme_lens().reach(1.0, case.angle());
        let (open, growth) = (walls(each).centres(reach), walls(each).room_to_grow(reach));
        assert!(open.size().is_finite() && open.size().min_element() >= 0.0);
        assert!((1.0..f64::INFINITY).contains(&growth));
    });
}

#[test]
fn a_wall_closes_in_from_the_views_edge_and_opens_outright() {
    let view = Rect::around(DVec2::ZERO, REACH);
    let wall = Rect::around(DVec2::ZERO, DVec2::splat(500.0));
    let wanted = Rect::around(dvec2(936.0, 0.0), DVec2::splat(900.0));
    let step = close_in(wall, wanted, view, 0.25);
    assert_eq!((step.min, step.max), (dvec2(-39.0, -900.0), wanted.max));
    let last = (0..40).fold(wall, |wall, _| close_in(wall, wanted, view, 0.25));
    assert_eq!(last, wanted);
}

#[test]
fn walls_close_in_from_the_views_edge_on_every_side() {
    let (wanted, view) = (rect(0.0, 0.0, 10.0, 10.0), rect(-8.0, -4.0, 30.0, 20.0));
    let halfway = close_in(Rect::EVERYWHERE, wanted, view, 0.5);
    assert_eq!(halfway, rect(-4.0, -2.0, 20.0, 15.0));
}

#[test]
fn a_shift_moves_the_room_and_the_bounds_but_not_the_limits() {
    let (before, after) = (
        Some(rect(0.0, 0.0, 9.0, 9.0)),
        Some(rect(5.0, -2.0, 9.0, 9.0)),
    );
    let mut shifted = walls([before; 3]);
    shifted.shift(dvec2(5.0, -2.0));
    assert_eq!(
        [shifted.room, shifted.bounds, shifted.limits],
        [after, after, before]
    );
}

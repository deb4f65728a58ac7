use crate::shapes::{L, circle, points, polygon, rooms};
use crate::support::{for_all, rect};
use approx::assert_abs_diff_eq;
use followcam_core::geometry::shape::{Flaw, Outline};
use glam::{DVec2, dvec2};

#[test]
fn an_untidy_list_of_points_gives_the_same_outline() {
    for_all(|case| {
        let mut untidy = Vec::new();
        let tidy = points(&L);
        for (&point, &next) in tidy.iter().zip(tidy.iter().cycle().skip(1)) {
            untidy.extend(std::iter::repeat_n(point, 1 + case.below(3)));
            untidy.extend(
                case.flip()
                    .then(|| point + (next - point) * case.between(0.1, 0.9)),
            );
        }
        let start = case.below(untidy.len());
        untidy.rotate_left(start);
        if case.flip() {
            untidy.reverse();
        }
        assert_eq!(Outline::new(untidy), Ok(polygon(&L)));
    });
}

#[test]
fn names_the_flaw_of_a_bad_outline() {
    let flaw = |pairs: &[_]| Outline::new(points(pairs)).err();
    assert_eq!(flaw(&[]), Some(Flaw::Empty));
    assert_eq!(flaw(&[(1, 1), (1, 1), (1, 1)]), Some(Flaw::Empty));
    assert_eq!(flaw(&[(0, 0), (5, 5), (9, 9), (2, 2)]), Some(Flaw::Empty));
    assert_eq!(Outline::of_rect(rect(0.0, 0.0, 9.0, 0.0)), Err(Flaw::Empty));

    let bow_tie = [(0, 0), (10, 10), (10, 0), (0, 10)];
    let crossing_at_a_point = [(0, 0), (5, 4), (10, 10), (10, 0), (5, 4), (0, 10)];
    let star = [(0, -10), (6, 8), (-10, -3), (10, -3), (-6, 8)];
    for pairs in [&bow_tie[..], &crossing_at_a_point, &star] {
        assert_eq!(flaw(pairs), Some(Flaw::SelfCrossing));
    }
}

#[test]
fn a_border_that_touches_itself_makes_a_hole() {
    let outer = [(0, 0), (90, 0), (90, 90), (0, 90), (0, 0)];
    let inner = [(30, 30), (30, 60), (60, 60), (60, 30), (30, 30)];
    let ring = polygon(&[outer, inner].concat());
    assert_eq!(ring.rings().len(), 2);
    assert!(ring.contains(dvec2(15.0, 15.0)) && !ring.contains(dvec2(45.0, 45.0)));
}

#[test]
fn contains_what_a_rect_does() {
    let room = rect(0.0, 0.0, 2.0, 2.0);
    let outline = polygon(&[(0, 2), (2, 2), (2, 0), (0, 0)]);
    assert_eq!(outline.as_rect(), Some(room));
    for point in (0..25).map(|index| dvec2(f64::from(index % 5), f64::from(index / 5)) - 1.0) {
        assert_eq!(outline.contains(point), room.contains(point), "{point}");
    }
}

#[test]
fn finds_the_nearest_point_of_a_wall() {
    let outline = polygon(&L);
    assert_eq!(outline.bounds(), rect(0.0, 0.0, 960.0, 540.0));
    assert_eq!(outline.as_rect(), None);
    assert_eq!(outline.nearest(dvec2(9.0, 9.0)), dvec2(9.0, 9.0));
    assert_abs_diff_eq!(
        outline.nearest(dvec2(900.0, 500.0)),
        dvec2(900.0, 180.0),
        epsilon = 1e-9
    );
}

#[test]
fn a_union_joins_parts_that_touch_overlap_or_nearly_touch() {
    assert_eq!(
        rooms(&[[0.0, 0.0, 960.0, 180.0], [0.0, 180.0, 320.0, 360.0]]),
        polygon(&L)
    );
    assert_eq!(
        rooms(&[[0.0, 0.0, 960.0, 180.0], [0.0, 0.0, 320.0, 540.0]]),
        polygon(&L)
    );
    let cracked = rooms(&[[0.0, 0.0, 320.0, 180.0], [320.003, 0.001, 320.0, 180.0]]);
    assert!(cracked.as_rect().is_some());

    let apart = rooms(&[[0.0, 0.0, 320.0, 180.0], [321.0, 0.0, 320.0, 180.0]]);
    assert_eq!(apart.rings().len(), 2);
    assert!(!apart.contains(dvec2(320.5, 90.0)));
    assert_eq!(Outline::union([]), None);
}

#[test]
fn a_union_closes_a_slanted_crack_left_by_rounding() {
    for_all(|case| {
        let (turn, origin) = (
            DVec2::from_angle(case.between(0.0, 7.0)),
            case.point(9000.0),
        );
        let place = |point| (turn.rotate(point) + origin).as_vec2().as_dvec2();
        let parts = [
            rect(0.0, 0.0, 900.0, 200.0),
            rect(300.0, 200.0, 300.0, 400.0),
        ]
        .map(|part| Outline::new(part.corners().map(place)).unwrap());
        let t = Outline::union(&parts).unwrap();
        assert_eq!(t.rings().iter().map(Vec::len).collect::<Vec<_>>(), [8]);
    });
}

#[test]
fn a_margin_moves_every_wall() {
    let grown = polygon(&[
        (-8, -8),
        (968, -8),
        (968, 188),
        (328, 188),
        (328, 548),
        (-8, 548),
    ]);
    assert_eq!(polygon(&L).grown(8.0).as_ref(), Some(&grown));
    assert_eq!(grown.grown(-8.0), Some(polygon(&L)));
    assert_eq!(polygon(&L).grown(-200.0), None);

    let round = Outline::new(circle(100.0, 200))
        .unwrap()
        .grown(20.0)
        .unwrap();
    for point in &round.rings()[0] {
        assert_abs_diff_eq!(point.length(), 120.0, epsilon = 0.05);
    }
}

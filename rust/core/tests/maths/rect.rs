use crate::support::{for_all, rect};
use followcam_core::geometry::rect::Rect;
use glam::dvec2;

#[test]
fn a_point_on_a_shared_edge_belongs_to_one_rectangle() {
    let edge = dvec2(10.0, 0.0);
    assert!(rect(10.0, 0.0, 10.0, 10.0).contains(edge));
    assert!(!rect(0.0, 0.0, 10.0, 10.0).contains(edge));
    assert!(!rect(10.0, -10.0, 10.0, 10.0).contains(edge));
}

#[test]
fn edges_count_for_touching_and_enclosing() {
    let square = rect(0.0, 0.0, 10.0, 10.0);
    assert!(square.encloses(square));
    assert!(!square.encloses(rect(1.0, 1.0, 5.0, 10.0)));
    assert!(!square.encloses(rect(-1.0, 1.0, 5.0, 5.0)));
    for corner in square.corners() {
        assert!(square.touches(Rect::at(corner)));
    }
}

#[test]
fn the_box_round_some_points_is_the_smallest_that_holds_them() {
    let points = [dvec2(3.0, 9.0), dvec2(7.0, 2.0), dvec2(5.0, 4.0)];
    assert_eq!(Rect::enclosing(points), Some(rect(3.0, 2.0, 4.0, 7.0)));
    assert_eq!(Rect::enclosing([]), None);
}

#[test]
fn corners_go_round_the_outline() {
    let corners = rect(1.0, 2.0, 3.0, 4.0).corners().map(|c| c.to_array());
    assert_eq!(corners, [[1.0, 2.0], [4.0, 2.0], [4.0, 6.0], [1.0, 6.0]]);
}

#[test]
fn distance_is_between_the_nearest_points_and_zero_when_touching() {
    for_all(|case| {
        let (a, b) = (case.rect(100.0), case.rect(100.0));
        let on_a = a.nearest(b.centre());
        assert_eq!(a.distance_to(b), on_a.distance(b.nearest(on_a)));
        assert_eq!(a.touches(b), a.distance_to(b) == 0.0);
    });
}

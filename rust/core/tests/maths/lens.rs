use crate::support::{LENS, for_all, lens, view_corners};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::lens::{Lens, Pose};
use followcam_core::geometry::angle::lerp_angle;
use followcam_core::geometry::rect::Rect;
use glam::{DVec2, dvec2};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

#[test]
fn auto_distances_scale_with_the_shorter_side_and_typed_ones_do_not() {
    assert_eq!(LENS.resolve(None, 32.0), 32.0);
    for zoom in [2.0, -2.0] {
        let wide = lens(1152.0, 648.0, zoom);
        assert_eq!(wide.resolve(None, 32.0), 81.0);
        assert_eq!(wide.resolve(Some(0.0), 32.0), 0.0);
    }
}

#[test]
fn a_screen_step_is_zoomed_and_mirrored_before_it_is_turned() {
    let zoom = dvec2(-2.0, 4.0);
    let step = Lens { zoom, ..LENS }.to_world(dvec2(8.0, 8.0), 3.0, FRAC_PI_2);
    assert_abs_diff_eq!(step, dvec2(-6.0, -12.0), epsilon = 1e-9);
}

#[test]
fn only_a_top_left_anchor_shifts_the_centre() {
    let mut lens = lens(320.0, 180.0, 2.0);
    assert_eq!(lens.anchor_shift(1.5, 0.0), DVec2::ZERO);
    lens.anchored_top_left = true;
    assert_eq!(lens.anchor_shift(1.5, 0.0), dvec2(120.0, 67.5));
}

#[test]
fn reach_is_the_box_round_the_turned_view() {
    for_all(|case| {
        let (lens, scale, angle) = (case.lens(), case.between(0.2, 3.0), case.angle());
        let view = Rect::enclosing(view_corners(DVec2::ZERO, &lens, scale, angle)).unwrap();
        assert_abs_diff_eq!(lens.reach(scale, angle), view.max, epsilon = 1e-9);
    });
}

#[test]
fn angles_turn_the_short_way_round() {
    let halfway = |from, to| lerp_angle(from, to, 0.5).rem_euclid(TAU);
    assert_abs_diff_eq!(halfway(3.0, -3.0), PI, epsilon = 1e-9);
    assert_abs_diff_eq!(halfway(-3.0, 3.0), PI, epsilon = 1e-9);
    assert_abs_diff_eq!(halfway(0.2, 0.6 + 2.0 * TAU), 0.4, epsilon = 1e-9);
}

#[test]
fn a_blend_stays_inside_a_rectangle_that_holds_both_ends() {
    for_all(|case| {
        let [from, to] = [(); 2].map(|()| Pose {
            centre: case.point(300.0),
            scale: case.between(0.1, 5.0),
            angle: 0.0,
        });
        let corners = |pose: Pose| view_corners(pose.centre, &LENS, pose.scale, 0.0);
        let both = Rect::enclosing([from, to].into_iter().flat_map(corners)).unwrap();
        let between = Rect::enclosing(corners(from.lerp(to, case.between(0.0, 1.0)))).unwrap();
        assert!(both.grown(DVec2::splat(1e-9)).encloses(between));
    });
}

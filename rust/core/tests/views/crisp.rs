use crate::support::{LENS, TICK, for_all, rect};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::pixel_snap::{DrawnTarget, PixelSnap, round};
use followcam_core::camera_2d::walls::Walls;
use followcam_core::geometry::rect::Rect;
use followcam_core::views::crisp::{BORDER, Fit};
use glam::{DVec2, dvec2};

fn hold(snap: &mut PixelSnap, centre: DVec2, position: DVec2, bounds: Option<Rect>) -> DVec2 {
    let target = DrawnTarget {
        position,
        snapped: round(position),
    };
    let walls = Walls {
        bounds,
        ..Walls::NONE
    };
    snap.hold_target(centre, target, walls, LENS.reach(1.0, 0.0), &LENS)
}

#[test]
fn the_picture_is_as_large_as_fits_and_centred() {
    for (window, scale, shown) in [
        ((1280.0, 720.0), 4.0, rect(0.0, 0.0, 1280.0, 720.0)),
        ((1279.0, 720.0), 3.0, rect(159.0, 90.0, 960.0, 540.0)),
        ((300.0, 200.0), 1.0, rect(0.0, 10.0, 300.0, 180.0)),
    ] {
        let fit = Fit::of(dvec2(320.0, 180.0), rect(0.0, 0.0, window.0, window.1));
        assert_eq!((fit.scale, fit.shown), (scale, shown));
    }
}

#[test]
fn the_source_is_inside_the_texture_and_on_whole_screen_pixels() {
    for_all(|case| {
        let resolution = (case.point(100.0) + 120.0).round();
        let window = (case.point(900.0) + 1000.0).round();
        let fit = Fit::of(resolution, rect(0.0, 0.0, window.x, window.y));
        let size = resolution + 2.0 * BORDER;
        let source = fit.source(case.point(5000.0), size);
        assert!(rect(0.0, 0.0, size.x, size.y).encloses(source.grown(DVec2::splat(-1e-9))));
        let on_screen = source.min * fit.scale;
        assert_abs_diff_eq!(on_screen, on_screen.round(), epsilon = 1e-6);
    });
}

#[test]
fn noise_does_not_move_a_picture_that_rests_between_two_screen_pixels() {
    let fit = Fit::of(dvec2(81.0, 47.0), rect(0.0, 0.0, 243.0, 141.0));
    let [a, b] = [-1e-3, 1e-3].map(|noise| fit.shown_origin(DVec2::splat(41.5 + noise)));
    assert_eq!(a, b);
}

#[test]
fn a_held_target_keeps_its_place_under_a_locked_camera() {
    for_all(|case| {
        let (mut snap, step, offset) = (PixelSnap::default(), case.point(2.0), case.point(20.0));
        for frame in 0..50 {
            let player = step * f64::from(frame);
            let shown = hold(&mut snap, player + offset, player, None);
            assert_abs_diff_eq!(shown - round(player), offset, epsilon = 1e-9);
        }
    });
}

#[test]
fn holding_the_target_never_moves_the_world_against_the_camera() {
    for_all(|case| {
        let open = Rect::around(DVec2::ZERO, case.point(30.0).abs());
        let bounds = Some(open.grown(LENS.reach(1.0, 0.0)));
        let (mut snap, mut player, mut centre) = (PixelSnap::default(), DVec2::ZERO, DVec2::ZERO);
        let (step, rate) = (case.point(0.8), case.pick(&[0.0, 2.0, 9.0]));
        let dead_zone = DVec2::splat(case.pick(&[0.0, 10.0]));
        let mut last = hold(&mut snap, centre, player, bounds);
        for _ in 0..100 {
            player += step;
            let goal = Rect::around(player, dead_zone).nearest(centre);
            centre = open.nearest(TICK.ease_point(centre, goal, rate));
            let shown = hold(&mut snap, centre, player, bounds);
            assert!(((shown - last) * step).min_element() >= 0.0);
            assert!(centre != DVec2::ZERO || shown == DVec2::ZERO);
            assert!((shown - centre).abs().max_element() <= 0.5 + 1e-9);
            assert_abs_diff_eq!(open.nearest(shown), shown, epsilon = 1e-9);
            last = shown;
        }
    });
}

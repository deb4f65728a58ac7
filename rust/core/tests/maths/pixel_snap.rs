use crate::support::{Case, LENS, TICK, for_all, lens, rect};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::pixel_snap::{DrawnTarget, PixelSnap, round};
use followcam_core::camera_2d::walls::Walls;
use followcam_core::geometry::rect::Rect;
use glam::{DVec2, dvec2};

fn draw(
    snap: &mut PixelSnap,
    centre: DVec2,
    position: DVec2,
    bounds: Option<Rect>,
    lens: &Lens,
) -> DVec2 {
    let subject = DrawnTarget {
        position,
        snapped: round(position),
    };
    let walls = Walls {
        bounds,
        ..Walls::default()
    };
    snap.apply(centre, subject, walls, lens.reach(1.0, 0.0), lens)
}

/// A whole zoom, with an odd or even size and perhaps a fractional offset.
fn pixel_lens(case: &mut Case) -> Lens {
    let size = (case.point(20.0) + 200.0).round();
    let offset = case.point(5.0) * case.pick(&[0.0, 1.0]);
    Lens {
        offset,
        ..lens(size.x, size.y, case.pick(&[1.0, 2.0, 3.0, 4.0]))
    }
}

#[test]
fn halves_round_up_on_both_sides_of_zero_as_in_the_renderer() {
    assert_eq!(round(dvec2(-1.5, 1.5)), dvec2(-1.0, 2.0));
}

#[test]
fn neither_player_nor_world_steps_backwards_in_a_steady_walk() {
    for_all(|case| {
        let (lens, mut snap) = (pixel_lens(case), PixelSnap::default());
        let pace = case.pick(&[0.3, 1.0, 5.0]);
        let (step, rate) = (case.point(pace), case.pick(&[0.0, 2.6, 8.0, 20.0]));
        let (mut player, offset) = (case.point(500.0), case.point(20.0));
        let mut centre = player + offset;
        let mut last = draw(&mut snap, centre, player, None, &lens);
        for frame in 0..100 {
            let was_on_screen = round(player) - last;
            player += step;
            centre = TICK.ease_point(centre, player + offset, rate);
            let shown = draw(&mut snap, centre, player, None, &lens);
            let is_forward = |moved: DVec2| (moved * step.signum()).min_element() > -1e-9;
            assert!(is_forward(shown - last), "world, frame {frame}");
            assert!(
                is_forward(round(player) - shown - was_on_screen),
                "player, frame {frame}"
            );
            last = shown;
        }
        // A slow walk may show less of the easing's lag than there is, but a rest makes up for it.
        let rest = draw(&mut snap, player + offset, player, None, &lens);
        assert_abs_diff_eq!(rest, player + offset, epsilon = 2.0);
    });
}

#[test]
fn a_locked_player_holds_still_even_half_a_pixel_from_the_centre() {
    let mut snap = PixelSnap::default();
    for frame in 0..100 {
        let player = dvec2(0.37, -0.61) * f64::from(frame);
        let noise = if frame % 2 == 0 { 1e-4 } else { -1e-4 };
        let shown = draw(&mut snap, player + 0.5 + noise, player, None, &LENS);
        assert_eq!(shown - round(player), DVec2::ONE, "frame {frame}");
    }
}

#[test]
fn a_still_view_holds_still_while_the_player_walks_about() {
    for_all(|case| {
        let (centre, mut snap) = (case.point(50.0), PixelSnap::default());
        let [first, rest @ ..] =
            [(); 10].map(|()| draw(&mut snap, centre, case.point(20.0), None, &LENS));
        assert_eq!(rest, [first; 9]);
    });
}

#[test]
fn the_view_is_on_whole_screen_pixels_and_inside_its_walls() {
    for_all(|case| {
        let (lens, mut snap) = (pixel_lens(case), PixelSnap::default());
        let open = Rect::around(case.point(50.0), case.point(5.0).abs() + 1.0);
        let bounds = Some(open.grown(lens.reach(1.0, 0.0)));
        for _ in 0..20 {
            let player = open.centre() + case.point(8.0);
            let shown = draw(&mut snap, open.nearest(player), player, bounds, &lens);
            let origin = lens.pixels / 2.0 - (shown + lens.offset) * lens.zoom;
            assert_abs_diff_eq!(origin, origin.round(), epsilon = 1e-6);
            assert!(open.grown(DVec2::splat(1e-3)).contains(shown));
        }
    });
}

/// Checks frames of player, centre and shown centre, near a wall that stops the centre at 10.
#[track_caller]
fn at_a_wall(frames: [(f64, f64, f64); 3]) {
    let bounds = Some(rect(-74.0, -74.0, 148.0, 148.0));
    let (mut snap, both_ways) = (PixelSnap::default(), dvec2(1.0, -1.0));
    for (player, centre, shown) in frames {
        let found = draw(
            &mut snap,
            both_ways * centre,
            both_ways * player,
            bounds,
            &LENS,
        );
        assert_eq!(found, both_ways * shown, "player at {player}");
    }
}

#[test]
fn a_view_rounded_short_of_a_wall_still_ends_flush_with_it() {
    at_a_wall([(8.4, 8.85, 8.0), (9.46, 10.0, 9.0), (10.2, 10.0, 10.0)]);
}

#[test]
fn a_view_rounded_past_a_wall_leaves_it_without_delay() {
    at_a_wall([(8.4, 8.94, 9.0), (9.54, 10.0, 10.0), (8.54, 9.0, 9.0)]);
}

#[test]
fn a_level_smaller_than_the_view_stays_centred_between_pixels() {
    let (bounds, middle) = (Some(rect(0.0, 0.0, 101.0, 51.0)), dvec2(50.5, 25.5));
    let shown = draw(
        &mut PixelSnap::default(),
        middle,
        DVec2::ZERO,
        bounds,
        &LENS,
    );
    assert_eq!(shown, middle);
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let (lens, mut snap) = (case.extreme_lens(), PixelSnap::default());
        for _ in 0..5 {
            let [centre, player, a, b] = [(); 4].map(|()| case.extreme_point());
            let bounds = case.flip().then_some(Rect::at(a).including(b));
            assert!(draw(&mut snap, centre, player, bounds, &lens).is_finite());
        }
    });
}

#[test]
fn an_offset_leaves_the_world_on_whole_screen_pixels() {
    for_all(|case| {
        let (lens, at) = (pixel_lens(case), case.point(500.0));
        let centre = draw(&mut PixelSnap::default(), at, at, None, &lens);
        let origin = lens.pixels / 2.0 - (centre + lens.offset) * lens.zoom;
        assert_abs_diff_eq!(origin, origin.round(), epsilon = 1e-6);
    });
}

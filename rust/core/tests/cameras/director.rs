use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::shot::Shot2D;
use followcam_core::director::curve::Curve;
use followcam_core::director::shot::Shot;
use followcam_core::director::{Director, shake};
use followcam_core::timing::pace::FrameTime;
use glam::{DVec2, dvec2};
use std::f64::consts::PI;

fn at(x: f64) -> Shot2D {
    Shot2D::plain(dvec2(x, 0.0), DVec2::ONE, 0.0)
}

fn activate(director: &mut Director<Shot2D>, camera: u64, seconds: f64) {
    director.activate(Some(camera), seconds);
}

/// Camera 0 has drawn a frame at the origin.
fn started() -> Director<Shot2D> {
    let mut director = Director::default();
    activate(&mut director, 0, 1.0);
    assert!(!director.is_busy(), "nothing to blend from");
    director.record(Some(at(0.0)));
    director
}

/// Draws a frame with each camera at its own place.
fn frame(director: &mut Director<Shot2D>, places: &[f64], seconds: f64) -> f64 {
    let since_tick = 0.0;
    director.advance(
        &shake::Settings::default(),
        FrameTime {
            seconds,
            since_tick,
        },
    );
    for (camera, &x) in (0..).zip(places) {
        director.report(camera, at(x));
    }
    let active = director.active().unwrap();
    let own = at(places[active as usize]);
    let shown = director.compose(own, &mut Default::default());
    director.record(Some(own));
    shown.centre.x
}

#[test]
fn both_ends_of_a_blend_are_live() {
    let mut director = started();
    activate(&mut director, 1, 2.0);
    assert!(director.is_busy() && director.mixes_in(0) && !director.mixes_in(1));
    assert_eq!(frame(&mut director, &[100.0, 132.0], 0.5), 105.0);
    assert_eq!(frame(&mut director, &[200.0, 232.0], 0.5), 216.0);
    assert_eq!(frame(&mut director, &[300.0, 332.0], 1.0), 332.0);
    assert!(!director.is_blending());
}

#[test]
fn an_interrupted_blend_keeps_its_speed_whoever_interrupts() {
    for next in 0..3 {
        let (mut director, places) = (started(), [0.0, 600.0, -300.0]);
        activate(&mut director, 1, 1.0);
        let path = Vec::from_iter((0..30).map(|_| frame(&mut director, &places, 1.0 / 60.0)));
        activate(&mut director, next, 1.0);
        let step = frame(&mut director, &places, 1.0 / 60.0) - path[29];
        assert_abs_diff_eq!(step / (path[29] - path[28]), 1.0, epsilon = 0.05);
        assert_eq!(frame(&mut director, &places, 1.0), places[next as usize]);
    }
}

#[test]
fn a_camera_activated_again_glides_if_it_was_moved_and_else_stays_live() {
    let mut director = started();
    frame(&mut director, &[5.0], 0.1);
    activate(&mut director, 0, 1.0);
    assert_eq!(frame(&mut director, &[11.0], 0.5), 11.0);
    assert_eq!(frame(&mut director, &[17.0], 0.5), 17.0);
    activate(&mut director, 0, 1.0);
    assert_eq!(frame(&mut director, &[31.0], 0.5), 24.0);
}

#[test]
fn a_cut_and_then_a_blend_in_one_frame_start_from_the_cut() {
    let mut director = started();
    activate(&mut director, 1, 0.0);
    director.report(1, at(100.0));
    activate(&mut director, 2, 1.0);
    assert_eq!(
        director
            .compose(at(300.0), &mut Default::default())
            .centre
            .x,
        100.0
    );
}

#[test]
fn switching_on_every_frame_never_jumps() {
    let (mut director, mut last) = (started(), 0.0);
    for index in 0..300 {
        activate(&mut director, 1 + index % 2, 1.0);
        let shown = frame(&mut director, &[0.0, 100.0, 110.0], 1.0 / 60.0);
        assert!((shown - last).abs() < 12.0, "{last} to {shown}");
        last = shown;
    }
    assert!(last > 99.0);
}

#[test]
fn weights_are_laid_over_the_blend_in_order() {
    let (mut director, places) = (started(), [0.0, 100.0, 400.0, -400.0]);
    activate(&mut director, 1, 1.0);
    director.weights.set(2, 0.5);
    director.weights.set(3, 0.25);
    assert_eq!(frame(&mut director, &places, 0.5), 225.0 * 0.75 - 100.0);
    director.weights.sort(|a, b| b.cmp(&a));
    assert_eq!(frame(&mut director, &places, 0.5), (-25.0 + 400.0) / 2.0);
    [2, 3]
        .into_iter()
        .for_each(|it| director.weights.set(it, 0.0));
    assert!(!director.is_busy());
}

#[test]
fn a_curve_may_overshoot_but_runs_from_0_to_1() {
    let shares = |samples: &[f64]| {
        [0.0, 0.25, 0.5, 1.0].map(|time| Curve::through(samples).unwrap().at(time))
    };
    assert_eq!(shares(&[0.0, 1.0]), [0.0, 0.25, 0.5, 1.0]);
    assert_eq!(shares(&[0.0, 1.5, 1.0]), [0.0, 0.75, 1.5, 1.0]);
    assert_eq!(shares(&[7.0, 7.0, 7.0]), [0.0, 0.25, 0.5, 1.0]);
    assert_eq!(
        [shares(&[0.0, 1e9, 1.0])[2], shares(&[0.0, -1e9, 1.0])[2]],
        [2.0, -1.0]
    );
    assert!(Curve::through(&[1.0]).is_none() && Curve::through(&[0.0, f64::NAN, 1.0]).is_none());
}

#[test]
fn shots_mix_by_the_size_of_the_view_and_keep_one_in_an_overshoot() {
    let close = Shot2D {
        zoom: DVec2::splat(4.0),
        angle: 1.0,
        ..at(0.0)
    };
    let half_way = at(0.0).mix(close, 0.5);
    assert_eq!((half_way.zoom, half_way.angle), (DVec2::splat(1.6), 0.5));
    assert_eq!(at(0.0).mix(close, 2.0).zoom.x, 16.0);
    let upside_down = Shot2D {
        zoom: DVec2::NEG_ONE,
        ..at(0.0)
    };
    assert_abs_diff_eq!(at(0.0).mix(upside_down, 0.0).angle.abs(), PI);
    assert_abs_diff_eq!(
        close.distance(Shot2D {
            angle: 1.5,
            centre: DVec2::X,
            ..close
        }),
        51.0,
        epsilon = 1e-9
    );
}

#[test]
fn a_blend_between_cameras_that_move_only_in_ticks_never_turns_the_view_back() {
    for fps in [75.0, 144.0, 240.0] {
        let (mut director, mut last) = (started(), 0.0);
        for frame in 1..(fps as u32) {
            let time = f64::from(frame) / fps;
            let ticks = (time * 60.0 + 1e-9).floor();
            if frame == 8 {
                activate(&mut director, 1, 0.8);
            }
            let places = [at(5.0 * ticks), at(5.0 * ticks - 100.0)];
            (0..)
                .zip(places)
                .for_each(|(camera, shot)| director.report(camera, shot));
            let moment = FrameTime {
                seconds: 1.0 / fps,
                since_tick: time - ticks / 60.0,
            };
            director.advance(&shake::Settings::default(), moment);
            let own = places[usize::from(frame >= 8)];
            let shown = director.compose(own, &mut Default::default()).centre.x;
            director.record(Some(own));
            // It takes a moment to learn that.
            assert!(
                time < 8.0 / fps + 0.12 || shown > last - 1e-9,
                "from {last} to {shown} at {fps} fps"
            );
            last = shown;
        }
        assert!(!director.is_blending());
    }
}

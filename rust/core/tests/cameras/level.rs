//! Shapes, zones and rails.

use crate::game::{Game, largest_step, rect};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::snapshot::{Bounds, Presence};
use followcam_core::camera_2d::stages::zones::{Zone, winner};
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::rail::Rail;
use followcam_core::geometry::rail_ride::Track;
use glam::{BVec2, DVec2, DVec3, dvec2};
use std::rc::Rc;

fn zone(id: u64, side: f64) -> Zone {
    Zone {
        id,
        rect: rect(0.0, 0.0, side, side),
        priority: 0,
        scale: 0.5,
        offset: dvec2(0.0, -8.0),
        locks: BVec2::new(true, false),
        blend_time: 0.5,
        camera: None,
    }
}

fn track(speed: f64) -> Option<Track> {
    let rail = Rc::new(Rail::new([DVec3::ZERO, DVec3::X * 100.0])?);
    Some(Track {
        edition: 0,
        is_waiting: false,
        id: 1,
        rail,
        origin: DVec3::new(10.0, 40.0, 0.0),
        speed,
        set_progress: None,
        offset: 0.0,
    })
}

#[test]
fn a_view_turns_the_corner_of_an_l_made_of_two_parts_anywhere_in_the_world() {
    let origin = dvec2(5000.0, -300.0);
    let arms =
        [rect(0.0, 0.0, 960.0, 180.0), rect(0.0, 0.0, 320.0, 540.0)].map(|arm| arm.moved(origin));
    let outline = Rc::new(Patch::union(&arms.map(Patch::from)).unwrap());
    let mut game = Game::new(320.0, 180.0);
    game.scene.bounds = Some(Bounds {
        edition: 0,
        id: 1,
        patch: Patch::outlined(&outline, origin),
        is_interpolated: false,
        is_solid: false,
    });
    game.scene.target.position = origin + dvec2(600.0, 164.0);
    let mut path = Vec::new();
    for velocity in [
        [dvec2(-120.0, 0.0); 148].as_slice(),
        &[dvec2(0.0, 120.0); 118],
    ]
    .concat()
    {
        path.extend(game.walk(velocity, 1));
        let between = rect(-160.0, -90.0, 320.0, 180.0).moved(game.shot(0.5).centre);
        for view in [game.view(), between] {
            assert!(
                arms.iter()
                    .any(|arm| arm.grown(DVec2::splat(0.02)).encloses(view)),
                "{view:?}"
            );
        }
    }
    assert!(largest_step(&path) < 14.6);
    assert_abs_diff_eq!(path[265], origin + dvec2(160.0, 400.0), epsilon = 0.01);
}

#[test]
fn a_zone_blends_its_zoom_offset_and_lock_in_and_out() {
    let mut game = Game::new(128.0, 128.0);
    game.settle();
    for (zones, end) in [
        (vec![zone(1, 200.0)], rect(68.0, -40.0, 64.0, 64.0)),
        (vec![], rect(-64.0, -64.0, 128.0, 128.0)),
    ] {
        game.scene.zones = zones;
        assert_abs_diff_eq!(
            game.walk(DVec2::ZERO, 15)[14],
            dvec2(50.0, -4.0),
            epsilon = 1e-6
        );
        assert_abs_diff_eq!(game.view().size().x, 96.0, epsilon = 1e-6);
        game.walk(DVec2::ZERO, 15);
        assert_eq!(game.view(), end);
    }
}

#[test]
fn the_shot_does_not_sag_between_two_zones() {
    let mut game = Game::new(128.0, 128.0);
    game.scene.zones = vec![zone(1, 200.0)];
    game.walk(DVec2::ZERO, 1);
    game.scene.zones = vec![Zone {
        blend_time: 2.0,
        ..zone(2, 200.0)
    }];
    for centre in game.walk(DVec2::ZERO, 130) {
        assert_abs_diff_eq!(centre, dvec2(100.0, -8.0), epsilon = 1e-6);
    }
}

#[test]
fn priority_and_then_the_smaller_zone_wins() {
    let zones = [
        zone(1, 10.0),
        zone(2, 50.0),
        Zone {
            priority: 1,
            ..zone(3, 90.0)
        },
    ];
    assert_eq!(
        [&zones[..2], &zones].map(|zones| winner(zones).unwrap().id),
        [1, 3]
    );
}

#[test]
fn a_rail_is_glided_to_and_then_followed_exactly() {
    let mut game = Game::new(128.0, 128.0);
    game.jump(dvec2(30.0, 0.0), 1);
    game.scene.rail = track(0.0);
    let path = game.walk(DVec2::ZERO, 33);
    assert!(path[0].y < 1.0 && largest_step(&path) < 1.9);
    assert_abs_diff_eq!(
        game.walk(dvec2(60.0, 9.0), 10)[9],
        dvec2(40.0, 40.0),
        epsilon = 1e-9
    );
    assert_abs_diff_eq!(
        game.camera.pipeline().ride().progress(),
        30.0,
        epsilon = 1e-9
    );
}

#[test]
fn a_rail_scrolls_to_either_end_whatever_the_target_does() {
    for presence in [Presence::Node, Presence::Absent] {
        let mut game = Game::new(32.0, 32.0);
        (
            game.scene.target.presence,
            game.scene.settings.keep_on_screen,
        ) = (presence, true);
        for (speed, end) in [(120.0, 110.0), (-120.0, 10.0)] {
            game.scene.rail = track(speed);
            assert_abs_diff_eq!(
                game.walk(DVec2::ZERO, 25)[24],
                dvec2(60.0, 40.0),
                epsilon = 1e-9
            );
            assert!(!game.camera.pipeline().ride().is_at_end());
            assert_abs_diff_eq!(game.walk(DVec2::ZERO, 30)[29].x, end, epsilon = 1e-9);
            assert!(game.camera.pipeline().ride().is_at_end());
        }
    }
}

#[test]
fn progress_that_the_game_sets_holds_for_a_moment_before_the_target_takes_over() {
    let mut game = Game::new(128.0, 128.0);
    game.scene.rail = track(0.0);
    game.settle();
    game.scene.rail.as_mut().unwrap().set_progress = Some(80.0);
    assert_eq!(game.walk(DVec2::ZERO, 1)[0].x, 90.0);
    game.scene.rail = track(0.0);
    let path = game.walk(DVec2::ZERO, 60);
    assert_eq!((path[4].x, path[59].x), (90.0, 10.0));
}

#[test]
fn each_axis_has_its_own_lag_and_a_fall_has_less() {
    let mut game = Game::new(1280.0, 1280.0);
    let settings = &mut game.scene.settings;
    (settings.follow_rate, settings.ease_axes, settings.fall_ease) = (1.0, dvec2(1.0, 4.0), 2.0);
    for (speed, share) in [(-600.0, -0.25), (600.0, 0.125)] {
        let centre = game.walk(dvec2(600.0, speed), 900)[899];
        let lag = game.scene.target.position - centre;
        assert_abs_diff_eq!(lag.y / lag.x, share, epsilon = 0.01);
    }
}

#[test]
fn the_slide_to_an_edited_outline_starts_where_a_steadied_view_was_shown() {
    let bounds = |left: f64, edition| {
        let arms = [
            rect(600.0, 0.0, 360.0, 900.0),
            rect(left, 0.0, 900.0, 400.0),
        ];
        let outline = Rc::new(Patch::union(&arms.map(Patch::from)).unwrap());
        Some(Bounds {
            edition,
            id: 1,
            patch: Patch::outlined(&outline, arms[0].min),
            is_interpolated: false,
            is_solid: false,
        })
    };
    let mut game = Game::new(320.0, 180.0);
    (game.scene.bounds, game.scene.target.position) = (bounds(0.0, 0), dvec2(60.0, 200.0));
    // A zoom that pulses beside the wall pushes the view back and forth.
    for tick in 0..=50 {
        let zoom = 1.02 - 0.02 * (f64::from(tick) * std::f64::consts::PI / 10.0).cos();
        game.scene.properties.lens.zoom = DVec2::splat(zoom);
        game.walk(DVec2::ZERO, 1);
    }
    let shown = game.view();
    assert!(shown.min.x > 3.0, "{shown:?} is not being held still");

    game.scene.bounds = bounds(-200.0, 1);
    let path = game.walk(DVec2::ZERO, 120);
    assert!(path.iter().all(|it| it.x <= shown.centre().x), "{path:?}");
    assert_abs_diff_eq!(path[119].x, 60.0, epsilon = 0.01);
}

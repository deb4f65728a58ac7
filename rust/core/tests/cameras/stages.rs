//! What all the modes share.

use crate::game::{Game, TICK, largest_step, rect};
use crate::modes::{grid_rooms, look_ahead};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::flight::Footing;
use followcam_core::camera_2d::motion::Change;
use followcam_core::camera_2d::snapshot::Bounds;
use followcam_core::camera_2d::techniques::custom::Custom;
use followcam_core::timing::tick::Step;
use glam::{DVec2, dvec2};

fn bounded(id: u64, x: f64) -> Option<Bounds> {
    Some(Bounds::upright(id, rect(x, 0.0, 320.0, 256.0)))
}

#[test]
fn leans_add_up() {
    let lean = |x, y| Custom {
        offset: dvec2(x, y),
    };
    let mut game = Game::new(128.0, 128.0)
        .with(lean(5.0, 1.0))
        .with(lean(7.0, -3.0));
    assert_eq!(game.settle(), dvec2(12.0, -2.0));
}

#[test]
fn nothing_winds_up_behind_a_wall() {
    let mut game = Game::new(128.0, 128.0);
    (game.scene.bounds, game.scene.settings.follow_rate) = (bounded(1, 0.0), 3.0);
    assert_eq!(game.jump(dvec2(-100.0, 100.0), 120)[119].x, 64.0);
    assert!(game.jump(dvec2(70.0, 100.0), 1)[0].x > 64.2);
}

#[test]
fn new_bounds_are_slid_to_and_changed_ones_hold_at_once() {
    let mut game = Game::new(128.0, 128.0);
    game.scene.bounds = bounded(1, 0.0);
    game.settle();
    game.camera.hold(None, bounded(2, 50.0));
    assert_eq!(game.view().min.x, 0.0);
    game.camera.hold(None, bounded(1, 10.0));
    assert_eq!(game.view().min.x, 10.0);
    game.scene.bounds = bounded(2, 200.0);
    let path = game.walk(DVec2::ZERO, 33);
    assert!(path[0].x < 75.0 && largest_step(&path) < 9.2);
    assert_eq!(path[32].x, 264.0);
}

#[test]
fn a_slide_goes_on_without_a_target() {
    let mut game = Game::new(128.0, 128.0).with(grid_rooms());
    game.jump(dvec2(130.0, 0.0), 1);
    for _ in 0..32 {
        assert!(game.camera.pipeline().is_sliding());
        game.camera.hold(Some(Step::of(TICK)), None);
    }
    assert_eq!(game.shot(1.0).centre.x, 192.0);
}

#[test]
fn smoothed_limits_push_the_view_gently() {
    let mut game = Game::new(128.0, 128.0);
    (
        game.scene.properties.smoothing,
        game.scene.properties.limit_smoothed,
    ) = (Some(3.0), true);
    game.settle();
    game.scene.properties.limits = Some(rect(36.0, -500.0, 900.0, 900.0));
    assert_abs_diff_eq!(game.walk(DVec2::ZERO, 1)[0].x, 5.0, epsilon = 1e-9);
    assert_abs_diff_eq!(game.settle().x, 100.0, epsilon = 1e-9);
}

#[test]
fn keep_on_screen_caps_the_lag() {
    let mut game = Game::new(128.0, 128.0);
    (
        game.scene.settings.follow_rate,
        game.scene.settings.keep_on_screen,
    ) = (1.0, true);
    assert_abs_diff_eq!(
        game.walk(dvec2(600.0, 0.0), 60)[59].x,
        600.0 - 57.6,
        epsilon = 1e-9
    );
}

#[test]
fn under_ground_lock_a_jump_neither_moves_the_view_nor_counts_as_travel() {
    let mut game = Game::new(128.0, 128.0).with(look_ahead());
    let footing = |is_on_floor| {
        Some(Footing {
            down: DVec2::Y,
            is_on_floor,
        })
    };
    game.scene.target.has_ground_lock = true;
    game.scene.target.footing = footing(true);
    game.settle();
    game.scene.target.footing = footing(false);
    assert_abs_diff_eq!(
        game.walk(dvec2(0.0, -120.0), 20)[19],
        DVec2::ZERO,
        epsilon = 1e-9
    );
}

#[test]
fn a_ride_on_a_platform_is_not_travel() {
    let mut game = Game::new(128.0, 128.0).with(look_ahead());
    game.scene.target.own_velocity = Some(DVec2::ZERO);
    game.scene.target.is_riding = true;
    assert_abs_diff_eq!(game.walk(dvec2(60.0, 0.0), 60)[59].x, 60.0, epsilon = 1e-9);
}

#[test]
fn frames_between_steps_are_interpolated_but_not_across_a_cut() {
    let mut game = Game::new(128.0, 128.0);
    game.walk(dvec2(240.0, 0.0), 2);
    assert_eq!(game.shot(0.25).centre.x, 5.0);
    game.scene.target.position.x = 100.0;
    game.step(Step::CUT);
    assert_eq!(game.shot(0.25).centre.x, 100.0);
}

#[test]
fn rotation_is_smoothed_or_else_shown_at_once() {
    let mut game = Game::new(128.0, 128.0);
    game.scene.properties.angle = Some(0.25);
    game.settle();
    game.scene.properties.angle = Some(1.0);
    game.camera.catch_up_with_rotation(&game.scene.properties);
    assert_eq!((game.shot(0.0).angle, game.shot(1.0).angle), (1.0, 1.0));
    (
        game.scene.properties.angle,
        game.scene.properties.rotation_smoothing,
    ) = (Some(2.0), Some(6.0));
    game.camera.catch_up_with_rotation(&game.scene.properties);
    assert_abs_diff_eq!(game.step(Step::of(TICK)).angle, 1.1, epsilon = 1e-9);
}

#[test]
fn a_teleport_is_most_of_a_view_or_as_typed_and_never_the_way_to_a_new_target() {
    let mut game = Game::new(128.0, 64.0);
    game.jump(dvec2(10.0, 0.0), 1);
    let is_teleport = |game: &Game, teleport_distance, x, y| {
        let mut settings = game.scene.settings;
        settings.teleport_distance = teleport_distance;
        game.camera
            .is_teleport(dvec2(x, y), &settings, &game.scene.properties.lens)
    };
    assert!(is_teleport(&game, None, 125.2, 0.0) && !is_teleport(&game, None, 125.0, 57.0));
    assert!(is_teleport(&game, None, 10.0, 57.6));
    assert!(is_teleport(&game, Some(5.0), 16.0, 0.0) && !is_teleport(&game, Some(5.0), 15.0, 0.0));
    assert!(!is_teleport(&game, Some(0.0), 9000.0, 0.0));
    game.camera.change_target(Change::Respawn);
    assert!(is_teleport(&game, None, 9000.0, 0.0));
    game.camera.change_target(Change::Switch);
    assert!(!is_teleport(&game, None, 9000.0, 0.0));
}

#[test]
fn ever_faster_travel_is_held_on_screen_and_is_no_teleport() {
    let mut game = Game::new(128.0, 128.0);
    (
        game.scene.settings.follow_rate,
        game.scene.settings.keep_on_screen,
    ) = (2.0, true);
    for tick in 0..100 {
        let velocity = dvec2(0.0, 300.0 * f64::from(tick));
        let (next, scene) = (game.scene.target.position + velocity * TICK, &game.scene);
        assert!(
            !game
                .camera
                .is_teleport(next, &scene.settings, &scene.properties.lens)
        );
        assert!(next.y - game.walk(velocity, 1)[0].y < 57.601);
    }
}

#[test]
fn keep_on_screen_leaves_the_games_own_offset_alone() {
    let mut game = Game::new(128.0, 128.0);
    (
        game.scene.settings.follow_offset,
        game.scene.settings.keep_on_screen,
    ) = (dvec2(90.0, 0.0), true);
    assert_eq!(game.settle().x, 90.0);
}

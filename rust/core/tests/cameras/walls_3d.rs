use crate::game_3d::{Game, RADIUS, Solid, arm, behind};
use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::bodies::chase;
use followcam_core::camera_3d::easing::Smoothing;
use followcam_core::timing::tick::Step;
use glam::{DVec3, dvec3};

fn wall_from(z: f64) -> Solid {
    Solid::new(dvec3(0.0, 0.0, z + 10.0), dvec3(99.0, 99.0, 20.0))
}

fn level_chase() -> Game {
    Game::chase(chase::Settings {
        follow_offset: dvec3(0.0, 1.0, 8.0),
        look_offset: DVec3::Y,
        ..behind()
    })
}

#[test]
fn a_wall_pulls_the_camera_in_at_once_and_lets_it_out_gradually() {
    let mut game = level_chase();
    game.cut();
    for z in [4.0, 2.0] {
        game.add(wall_from(z + RADIUS));
        assert_abs_diff_eq!(game.run(1, DVec3::ZERO).position.z, z, epsilon = 1e-3);
        // The frames before the tick are clear of it too.
        assert_abs_diff_eq!(
            game.camera.shot(&game.scene, 0.0).position.z,
            z,
            epsilon = 1e-3
        );
    }
    game.level.solids.clear();
    assert!((2.01..2.1).contains(&game.run(1, DVec3::ZERO).position.z));
    assert!((4.0..6.0).contains(&game.run(12, DVec3::ZERO).position.z));
    assert_eq!(game.run(300, DVec3::ZERO).position, dvec3(0.0, 1.0, 8.0));
}

#[test]
fn behind_a_target_that_runs_away_the_camera_goes_back_out_without_reversing() {
    let mut game = level_chase();
    game.scene.settings.wall_steering = true;
    game.add(wall_from(2.0));
    game.cut();
    let run = dvec3(0.0, 0.0, -4.0);
    game.run(2, run);
    game.level.solids.clear();
    let path = Vec::from_iter((0..240).map(|_| game.run(1, run).position.z));
    assert!(path.is_sorted_by(|a, b| *b <= a + 1e-6), "{path:?}");
    assert_abs_diff_eq!(
        path[239] - game.scene.target.position.z,
        8.0,
        epsilon = 0.01
    );
}

#[test]
fn sweeps_that_are_decimetres_off_do_not_show() {
    let mut game = level_chase();
    game.add(wall_from(4.0));
    game.level.sweep_error = 0.3;
    game.cut();
    for _ in 0..20 {
        assert_abs_diff_eq!(game.run(1, DVec3::X).position.z, 3.8, epsilon = 1e-3);
    }
}

#[test]
fn a_cut_that_cannot_ask_about_walls_is_finished_when_it_can() {
    let mut game = level_chase();
    game.add(wall_from(2.0));
    game.cut();
    game.scene.target.position.x = 10.0;
    game.level.solids = vec![wall_from(6.0)];
    game.camera
        .step(&game.scene, &mut game.parts, None, Step::CUT);
    assert_eq!(game.camera.shot(&game.scene, 1.0).position.z, 8.0);
    assert_abs_diff_eq!(game.run(1, DVec3::ZERO).position.z, 5.8, epsilon = 1e-3);
}

#[test]
fn a_wall_behind_a_post_still_counts() {
    let mut game = level_chase();
    game.cut();
    game.add(Solid::new(dvec3(0.0, 0.0, 2.0), dvec3(0.1, 9.0, 0.1)));
    game.add(wall_from(5.0));
    assert_abs_diff_eq!(game.run(1, DVec3::ZERO).position.z, 4.8, epsilon = 1e-3);
}

#[test]
fn no_row_of_posts_or_beams_makes_a_walk_jump() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::chase(behind());
        let (gap, z, is_upright) = (0.5 + rng.f64() * 2.0, 0.6 + rng.f64() * 4.5, rng.bool());
        let (along, size) = match is_upright {
            true => (DVec3::X, dvec3(0.1, 99.0, 0.1)),
            false => (DVec3::Y, dvec3(99.0, 0.1, 0.1)),
        };
        for post in 0..12 {
            game.add(Solid::new(
                along * (3.0 + gap * f64::from(post)) + DVec3::Z * z,
                size,
            ));
        }
        let mut last = game.cut().position;
        for _ in 0..90 {
            let now = game.run(1, along * 5.0).position;
            assert!(now.distance(last) < 0.2, "seed {seed}: {last} to {now}");
            last = now;
        }
    }
}

#[test]
fn no_walk_and_no_turn_among_boxes_puts_the_camera_in_one_or_loses_the_target() {
    for seed in 0..90 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut within = |reach: f64| (rng.f64() * 2.0 - 1.0) * reach;
        let (mut yaw, mut pitch, shoulder) = (0.0, 0.0, within(1.0));
        let mut game = Game::orbit(arm(yaw, pitch, 5.0, shoulder), DVec3::Y * 1.5);
        game.scene.settings.smoothing = Smoothing::HalfLife(0.06);
        game.add(Solid::new(DVec3::NEG_Y, dvec3(99.0, 2.0, 99.0)));
        for _ in 0..14 {
            let size = dvec3(1.3 + within(1.2), 8.0, 1.3 + within(1.2));
            // Beside a lane that is just wide enough for the target.
            let side = within(1.0).signum() * (size.z / 2.0 + 2.0 + within(1.6));
            game.add(Solid::new(dvec3(4.0 + within(8.0), 0.0, side), size));
        }
        game.cut();
        for tick in 0..100 {
            if tick % 20 == 0 {
                (yaw, pitch) = (within(4.0), within(1.0));
            }
            yaw += 0.03;
            game.scene.arm = Some(arm(yaw, pitch, 5.0, shoulder));
            let shot = game.run(1, DVec3::X * 5.0);
            let (place, shoulders) = (shot.position, game.scene.target.position + DVec3::Y * 1.5);
            let seen = shot.orientation.inverse() * (shoulders - place);
            let is_in_view = seen.truncate().abs().cmplt(shot.lens.reach(-seen.z)).all();
            assert!(is_in_view, "seed {seed}, tick {tick}: {seen}");
            let room = game.level.solids.iter().map(|solid| solid.distance(place));
            let room = room.fold(f64::INFINITY, f64::min);
            assert!(room > 0.05, "seed {seed}, tick {tick}: {room} at {place}");
        }
    }
}

#[test]
fn sliding_along_a_wall_takes_five_queries_a_tick() {
    let mut game = Game::orbit(arm(0.3, 0.35, 4.0, 0.0), DVec3::Y * 1.5);
    game.add(wall_from(3.0));
    game.cut();
    game.run(45, dvec3(2.0, 0.0, 1.0));
    game.level.queries = 0;
    let shot = game.run(60, dvec3(2.0, 0.0, 1.0));
    assert_abs_diff_eq!(shot.position.z, 2.8, epsilon = 1e-3);
    assert!(game.level.queries <= 5 * 60, "{}", game.level.queries);
}

#[test]
fn a_character_who_walks_through_the_camera_neither_enters_it_nor_herds_it() {
    let mut game = level_chase();
    game.add(wall_from(30.0));
    game.cut();
    for tick in 0..200 {
        let character = Solid::new(
            dvec3(0.0, 1.0, (10.0 - f64::from(tick) * 0.05).max(1.0)),
            DVec3::ONE,
        );
        game.level.characters = vec![character];
        let place = game.run(1, DVec3::ZERO).position;
        assert!(
            character.distance(place) >= RADIUS && place.z > 6.5,
            "tick {tick}: {place}"
        );
    }
    assert_abs_diff_eq!(game.run(200, DVec3::ZERO).position.z, 8.0, epsilon = 1e-3);
}

use crate::game_3d::{Game, Solid, TICK, behind};
use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::bodies::chase::Settings;
use followcam_core::camera_3d::bodies::heading::Heading;
use followcam_core::camera_3d::easing::Smoothing;
use glam::{DMat3, DVec3, EulerRot, dvec3};

fn heading(heading: Heading) -> Game {
    let mut game = Game::chase(Settings {
        heading,
        ..behind()
    });
    game.scene.settings.smoothing = Smoothing::HalfLife(0.18);
    game.cut();
    game
}

#[test]
fn it_trails_a_turned_target_by_its_half_life_and_looks_at_it() {
    let mut game = Game::chase(behind());
    game.scene.settings.smoothing = Smoothing::HalfLife(0.5);
    game.scene.target.rotation = DMat3::from_rotation_y(90_f64.to_radians());
    game.cut();
    game.scene.target.position.z = 10.0;
    let shot = game.run(30, DVec3::ZERO);
    assert_abs_diff_eq!(shot.position, dvec3(6.0, 2.5, 5.0), epsilon = 1e-9);
    let to_target = dvec3(-6.0, -2.0, 5.0).normalize();
    assert_abs_diff_eq!(shot.orientation * DVec3::NEG_Z, to_target, epsilon = 1e-9);
}

#[test]
fn it_stays_in_front_of_a_wall() {
    let mut game = Game::chase(behind());
    game.add(Solid::new(dvec3(0.0, 0.0, 13.2), dvec3(40.0, 40.0, 20.0)));
    assert_abs_diff_eq!(game.cut().position, dvec3(0.0, 1.5, 3.0), epsilon = 1e-3);
}

#[test]
fn yaw_ignores_any_pitch_and_roll_that_the_target_passes_through() {
    for seed in 0..50 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = heading(Heading::Yaw);
        let [pitch, roll] = [(); 2].map(|()| (rng.f64() - 0.5) * 0.4);
        for tick in 0..90 {
            let turns = f64::from(tick);
            let tumbled = DMat3::from_euler(EulerRot::YXZ, 0.0, pitch * turns, roll * turns);
            // Right way up after half a loop and half a roll, it really has turned round.
            if tumbled.z_axis.z < 0.0 && tumbled.y_axis.y > 0.0 {
                break;
            }
            game.scene.target.rotation = tumbled;
            let shot = game.run(1, DVec3::ZERO);
            assert_abs_diff_eq!(shot.position, dvec3(0.0, 2.5, 6.0), epsilon = 1e-9);
        }
    }
}

#[test]
fn no_way_of_driving_swings_the_camera_too_fast_or_brings_it_much_nearer() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game =
            heading([Heading::Yaw, Heading::Velocity, Heading::Leash][seed as usize % 3]);
        if rng.bool() {
            game.scene.settings.smoothing = Smoothing::Spring(0.25);
        }
        let mut arm = DVec3::Z;
        for _ in 0..6 {
            game.scene.target.rotation = DMat3::from_rotation_y(rng.f64() * 7.0);
            let velocity = game.scene.target.rotation * DVec3::NEG_Z * rng.f64() * 10.0;
            for _ in 0..30 {
                let now = (game.run(1, velocity).position - game.scene.target.position).with_y(0.0);
                let speed = now.angle_between(arm).to_degrees() / TICK;
                assert!(
                    speed < 241.0 && now.length() > 5.0,
                    "seed {seed}: {speed}, {now}"
                );
                arm = now;
            }
        }
    }
}

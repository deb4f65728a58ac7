use crate::game_3d::{Game, Solid, arm, behind};
use approx::assert_abs_diff_eq;
use fastrand::Rng;
use followcam_core::camera_3d::bodies::heading::Heading;
use followcam_core::camera_3d::bodies::{chase, tracking::Tracking};
use followcam_core::camera_3d::bounds::Bounds;
use followcam_core::camera_3d::easing::Smoothing;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::camera_3d::techniques::group::{self, Group, Member};
use followcam_core::camera_3d::techniques::look_ahead::LookAhead;
use followcam_core::geometry::lead;
use followcam_core::timing::tick::Step;
use glam::{DQuat, DVec2, DVec3};

fn point(rng: &mut Rng, reach: f64) -> DVec3 {
    DVec3::from([(); 3].map(|()| (rng.f64() * 2.0 - 1.0) * reach))
}

/// Any of the three, with its lengths made by `offset`.
fn any_camera(rng: &mut Rng, mut offset: impl FnMut(&mut Rng) -> DVec3) -> Game {
    let (yaw, pitch, distance) = (rng.f64() * 7.0, rng.f64() * 1.5, 3.0 + offset(rng).x.abs());
    let headings = [
        Heading::Target,
        Heading::World,
        Heading::Yaw,
        Heading::Velocity,
        Heading::Leash,
    ];
    match rng.u8(..3) {
        0 => Game::chase(chase::Settings {
            heading: headings[rng.usize(..5)],
            follow_offset: behind().follow_offset + offset(rng),
            fov_boost: 20.0,
            fov_boost_speed: 30.0,
            ..behind()
        }),
        1 => Game::orbit(arm(yaw, pitch, distance, offset(rng).x), offset(rng)),
        _ => {
            let mut game = tracking(yaw, pitch, distance);
            let body = game.parts.body::<Tracking>();
            (body.follow_offset, body.dead_zone) = (offset(rng), offset(rng).abs());
            game
        }
    }
}

fn tracking(yaw: f64, pitch: f64, distance: f64) -> Game {
    let mut game = Game::orbit(arm(yaw, pitch, distance, 0.0), DVec3::ZERO);
    game.parts.body::<Tracking>();
    game
}

fn lead(game: &mut Game, distance: f64) {
    let lead = game.parts.technique::<LookAhead>(1);
    lead.is_on = true;
    lead.settings = lead::Settings {
        distance,
        rate: 3.0,
        axes: DVec3::ONE,
        ..lead::Settings::default()
    };
}

fn member(position: DVec3) -> Member {
    let settings = group::Settings {
        padding: 0.5,
        drop_distance: None,
        zoom_rate: 3.5,
    };
    Member {
        id: 1,
        position,
        settings,
    }
}

/// From -1 to 1 on each axis inside the view, worked out without the code under test.
fn on_screen(shot: &Shot3D, point: DVec3) -> DVec2 {
    let seen = shot.orientation.inverse() * (point - shot.position);
    let half_height = match shot.lens.is_orthogonal() {
        true => shot.lens.size / 2.0,
        false => (shot.lens.fov.to_radians() / 2.0).tan() * -seen.z,
    };
    assert!(seen.z < 0.0, "{point} is behind the camera");
    seen.truncate() / DVec2::new(half_height * shot.lens.aspect, half_height)
}

#[test]
fn every_camera_fits_any_group_in_either_projection() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = any_camera(rng, |rng| point(rng, 2.0));
        game.scene.lens.flatness = f64::from(rng.bool());
        game.scene.lens.aspect = 0.5 + rng.f64() * 2.0;
        let places = [DVec3::ZERO, point(rng, 40.0), point(rng, 40.0)];
        game.parts.technique::<Group>(0).members = places.map(member).into();
        let shot = game.cut();
        for place in places {
            assert!(
                on_screen(&shot, place).abs().max_element() < 1.0,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn bounds_never_lose_a_target_that_is_inside_them() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (yaw, pitch) = (rng.f64() * 7.0, 0.5 + rng.f64());
        let mut game = tracking(yaw, pitch, 12.0);
        (game.scene.lens.flatness, game.scene.lens.size) = (f64::from(rng.bool()), 10.0);
        let reach = (point(rng, 30.0).abs() + 1.0).with_y(0.0);
        let rotation = DQuat::from_rotation_y(rng.f64());
        game.scene.bounds = Some(Bounds {
            id: 1,
            centre: DVec3::ZERO,
            rotation,
            reach,
            is_level: rng.bool(),
        });
        game.cut();
        for _ in 0..10 {
            game.scene.target.position = rotation * point(rng, 60.0).clamp(-reach, reach);
            let place = on_screen(&game.run(1, DVec3::ZERO), game.scene.target.position);
            assert!(
                place.abs().max_element() <= 1.0 + 1e-6,
                "seed {seed}: {place}"
            );
        }
    }
}

#[test]
fn a_shift_of_the_origin_changes_nothing_but_the_place() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let by = point(rng, 1000.0);
        let velocities = [point(rng, 10.0), point(rng, 10.0)];
        let [plain, shifted] = [DVec3::ZERO, by].map(|by| {
            let mut game = any_camera(&mut rng.clone(), |rng| point(rng, 2.0));
            game.scene.settings.smoothing = Smoothing::Spring(0.3);
            lead(&mut game, 2.0);
            game.cut();
            game.run(20, velocities[0]);
            game.scene.target.position += by;
            game.camera.shift_origin(by);
            game.run(5, velocities[1])
        });
        assert_abs_diff_eq!(shifted.position - by, plain.position, epsilon = 1e-6);
        assert_abs_diff_eq!(shifted.orientation, plain.orientation, epsilon = 1e-6);
    }
}

#[test]
fn extreme_input_stays_finite() {
    let extreme =
        |rng: &mut Rng| [0.0, 5e-324, 1e-12, 1e-5, 0.3, 1.0, 70.0, 1e6, 1e12][rng.usize(..9)];
    let far =
        |rng: &mut Rng| DVec3::from([(); 3].map(|()| extreme(rng))) * point(rng, 1.0).signum();
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = any_camera(rng, far);
        game.add(Solid::new(far(rng), far(rng).abs()));
        game.cut();
        for _ in 0..10 {
            let (time, scene) = (extreme(rng), &mut game.scene);
            scene.target.position = far(rng);
            scene.settings.smoothing =
                [Smoothing::HalfLife(time), Smoothing::Spring(time)][rng.usize(..2)];
            scene.settings.ease_axes = Some(far(rng).abs());
            scene.settings.max_lag = rng.bool().then(|| extreme(rng)).filter(|lag| *lag > 0.0);
            scene.settings.up = Some(far(rng).normalize_or(DVec3::NEG_Y));
            scene.settings.keep_on_screen = rng.bool();
            scene.lens.flatness = f64::from(rng.bool());
            let (centre, rotation, reach) = (far(rng), DQuat::IDENTITY, far(rng).abs());
            scene.bounds = rng.bool().then_some(Bounds {
                id: rng.u64(..2),
                centre,
                rotation,
                reach,
                is_level: rng.bool(),
            });
            lead(&mut game, extreme(rng));
            game.parts.technique::<Group>(0).members =
                Vec::from_iter(rng.bool().then(|| member(far(rng))));
            let shot = game.step(Step::of(extreme(rng)));
            let is_whole = shot.position.is_finite() && shot.orientation.is_normalized();
            assert!(
                is_whole && (shot.lens.fov + shot.lens.size).is_finite(),
                "seed {seed}: {shot:?}"
            );
        }
    }
}

#[test]
fn no_speed_loses_a_travelling_target_however_slow_the_easing() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = any_camera(rng, |rng| point(rng, 0.5));
        (game.scene.lens.flatness, game.scene.lens.size) = (f64::from(rng.bool()), 8.0);
        game.scene.lens.aspect = 0.6 + rng.f64() * 2.0;
        game.scene.settings.keep_on_screen = true;
        let time = rng.f64() * 2.0;
        game.scene.settings.smoothing =
            [Smoothing::HalfLife(time), Smoothing::Spring(time)][rng.usize(..2)];
        game.cut();
        // Away from the camera or across its view.
        let velocity = game.cut().orientation * point(rng, 30.0).with_z(-rng.f64() * 30.0);
        for tick in 0..90 {
            let place = on_screen(&game.run(1, velocity), game.scene.target.position);
            assert!(
                place.abs().max_element() < 1.0,
                "seed {seed}, tick {tick}: {place}"
            );
        }
    }
}

#[test]
fn a_single_step_off_the_screen_is_eased_like_any_other() {
    let mut game = tracking(0.0, 0.0, 2.0);
    game.scene.settings.smoothing = Smoothing::HalfLife(0.5);
    game.scene.settings.keep_on_screen = true;
    game.cut();
    game.scene.target.position.y = 4.0;
    assert_abs_diff_eq!(game.run(30, DVec3::ZERO).position.y, 2.0, epsilon = 1e-9);
}

use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::composer::ScreenPlace;
use followcam_core::camera_3d::pose::LookTarget;
use glam::{DVec2, DVec3, dvec2, dvec3};

use crate::game_3d::{Game, arm, behind};

#[test]
fn a_look_target_lands_at_its_place_on_screen_with_a_level_horizon() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let mut between = |least: f64, most: f64| least + random.f64() * (most - least);
        let mut game = match between(0.0, 1.0) < 0.5 {
            true => Game::chase(behind()),
            false => Game::orbit(arm(0.0, 0.3, 5.0, 0.0), DVec3::Y),
        };
        let (point, position) = (
            dvec3(between(-4.0, 4.0), between(0.0, 2.0), between(-20.0, -6.0)),
            dvec2(between(0.2, 0.8), between(0.2, 0.8)),
        );
        game.scene.look_target = Some(LookTarget {
            id: 7,
            position: point,
            radius: 0.0,
        });
        game.parts.screen_place = Some(ScreenPlace {
            position,
            dead_zone: DVec2::ZERO,
        });
        let shot = game.cut();
        let seen = shot.orientation.inverse() * (point - shot.position);
        let place = seen.truncate() / shot.lens.reach(-seen.z);
        assert_abs_diff_eq!(place * dvec2(0.5, -0.5) + 0.5, position, epsilon = 1e-6);
        assert_abs_diff_eq!((shot.orientation * DVec3::X).y, 0.0, epsilon = 1e-9);
    }
}

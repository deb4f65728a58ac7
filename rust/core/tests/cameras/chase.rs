use approx::assert_abs_diff_eq;
use followcam_core::camera_3d::chase::{Chase, NoWalls, Settings, Smoothing, Snapshot, WallQuery};
use followcam_core::timing::tick::Tick;
use glam::{DMat3, DVec3, dvec3};

const TICK: Tick = Tick::of(1.0 / 60.0);

fn scene() -> Snapshot {
    let settings = Settings {
        follow_offset: dvec3(0.0, 2.5, 6.0),
        look_offset: dvec3(0.0, 0.5, 0.0),
        smoothing: Smoothing::HalfLife(0.5),
    };
    Snapshot {
        settings,
        ..Snapshot::default()
    }
}

/// Solid from this Z on.
struct Wall(f64);

impl WallQuery for Wall {
    fn clear_share(&mut self, from: DVec3, to: DVec3) -> f64 {
        ((self.0 - from.z) / (to.z - from.z)).min(1.0)
    }
}

#[test]
fn it_trails_a_turned_target_by_its_half_life_and_looks_at_it() {
    let (mut scene, mut chase) = (scene(), Chase::default());
    scene.rotation = DMat3::from_rotation_y(90_f64.to_radians());
    chase.step(&scene, &mut NoWalls, Tick::CUT);
    scene.target.z = 10.0;
    let shot = (0..30)
        .map(|_| chase.step(&scene, &mut NoWalls, TICK))
        .last()
        .unwrap();
    assert_abs_diff_eq!(shot.position, dvec3(6.0, 2.5, 5.0), epsilon = 1e-9);
    let to_target = dvec3(-6.0, -2.0, 5.0).normalize();
    assert_abs_diff_eq!(-shot.orientation.z_axis, to_target, epsilon = 1e-9);
}

#[test]
fn it_stays_in_front_of_a_wall() {
    let shot = Chase::default().step(&scene(), &mut Wall(3.0), Tick::CUT);
    assert_abs_diff_eq!(shot.position, dvec3(0.0, 1.5, 3.0), epsilon = 1e-9);
}

use crate::support::{LENS, TICK, after, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::flight::Footing;
use followcam_core::camera_2d::motion::Motion;
use followcam_core::camera_2d::safe_zone::SafeZone;
use followcam_core::camera_2d::stages::ground_lock::GroundLock;
use followcam_core::timing::tick::Tick;
use glam::DVec2;

/// How far the hero may be from the centre, with the default margin.
const REACH: f64 = 57.6;

/// A camera with ground lock, stepped as the pipeline does. Heights are measured downward.
struct Camera {
    lock: GroundLock,
    down: DVec2,
    rate: f64,
    shift: f64,
    centre: DVec2,
    target: DVec2,
}

impl Camera {
    /// At rest on a floor at height 0.
    fn new(down: DVec2, rate: f64) -> Self {
        let lock = GroundLock::default();
        let mut camera = Self {
            lock,
            down,
            rate,
            shift: 0.0,
            centre: DVec2::ZERO,
            target: DVec2::ZERO,
        };
        camera.step(0.0, true, Tick::CUT);
        camera
    }

    fn step(&mut self, height: f64, is_on_floor: bool, tick: Tick) -> f64 {
        let (down, target, shift) = (self.down, self.down * height, self.down * self.shift);
        let zone = SafeZone::new(target, &LENS, 1.0, 0.0, 0.05);
        let moved = target - std::mem::replace(&mut self.target, target);
        let velocity = if tick.seconds > 0.0 {
            moved / tick.seconds
        } else {
            DVec2::ZERO
        };
        let anchor = self.lock.anchor(
            (
                target,
                &Motion {
                    velocity,
                    ..Motion::default()
                },
            ),
            Footing { down, is_on_floor },
            shift,
            &zone,
            tick,
        );
        let eased = tick.ease_point(self.centre, anchor + shift, self.rate);
        self.centre = self.lock.keep_up(eased, &zone);
        self.centre.dot(down)
    }

    fn stand(&mut self, height: f64) -> f64 {
        self.step(height, true, TICK)
    }

    fn fly(&mut self, height: f64) -> f64 {
        self.step(height, false, TICK)
    }
}

#[test]
fn a_jump_on_flat_ground_moves_the_view_by_nothing_whichever_way_is_down() {
    for down in [DVec2::Y, DVec2::NEG_Y, DVec2::X] {
        let mut camera = Camera::new(down, 0.0);
        for landing in [0.1, -0.1] {
            for height in [-20.0, -50.0, -20.0, 0.1] {
                assert_eq!(camera.fly(height), 0.0);
            }
            assert_eq!(camera.stand(landing), 0.0);
        }
    }
}

#[test]
fn the_view_follows_sideways_during_a_jump() {
    let (mut lock, footing) = (
        GroundLock::default(),
        Footing {
            down: DVec2::Y,
            is_on_floor: false,
        },
    );
    let [_, anchor] = [DVec2::ZERO, DVec2::new(30.0, -20.0)].map(|target| {
        let zone = SafeZone::new(target, &LENS, 1.0, 0.0, 0.05);
        lock.anchor(
            (target, &Motion::default()),
            footing,
            DVec2::ZERO,
            &zone,
            TICK,
        )
    });
    assert_eq!(anchor, DVec2::new(30.0, 0.0));
}

#[test]
fn landing_higher_eases_to_the_new_level() {
    let mut camera = Camera::new(DVec2::Y, 0.0);
    camera.fly(-40.0);
    assert!((-3.0..0.0).contains(&camera.stand(-30.0)));
    assert_eq!(after(300, || camera.stand(-30.0)), -30.0);
}

#[test]
fn landing_lower_does_not_hold_the_view_back() {
    let mut camera = Camera::new(DVec2::Y, 0.0);
    camera.fly(10.0);
    assert!(camera.stand(30.0) >= 30.0);
}

#[test]
fn a_slope_is_followed_exactly_once_it_is_told_from_noise() {
    let mut camera = Camera::new(DVec2::Y, 0.0);
    for step in 3..20 {
        let height = -0.1 * f64::from(step);
        assert_abs_diff_eq!(camera.stand(height), height, epsilon = 1e-9);
    }
}

#[test]
fn a_high_jump_pushes_the_view_up_and_it_stays_there_past_the_top() {
    for shift in [0.0, 20.0] {
        let mut camera = Camera {
            shift,
            ..Camera::new(DVec2::Y, 0.0)
        };
        for height in [-100.0, -90.0] {
            assert_abs_diff_eq!(camera.fly(height), REACH - 100.0, epsilon = 1e-9);
        }
    }
}

#[test]
fn a_long_fall_shows_what_is_below_until_the_landing() {
    for rate in [0.0, 2.6] {
        let (mut camera, mut height) = (Camera::new(DVec2::Y, rate), 0.0);
        let centre = after(120, || {
            height += 15.0;
            camera.fly(height)
        });
        assert_abs_diff_eq!(centre - height, 0.4 * REACH, epsilon = 0.1);
        assert_abs_diff_eq!(after(300, || camera.stand(height)), height, epsilon = 0.01);
    }
}

#[test]
fn a_jump_in_mid_air_ends_the_look_below() {
    let mut camera = Camera::new(DVec2::Y, 0.0);
    assert!(after(30, || camera.fly(200.0)) > 220.0);
    assert_abs_diff_eq!(after(35, || camera.fly(190.0)), 200.0, epsilon = 1.5);
}

#[test]
fn a_climb_is_followed_like_a_lift() {
    let (mut camera, mut height) = (Camera::new(DVec2::Y, 0.0), 0.0);
    for _ in 0..180 {
        height -= 1.0;
        let last = camera.centre.y;
        assert!((camera.fly(height) - last).abs() < 5.0);
    }
    assert_abs_diff_eq!(camera.centre.y, height, epsilon = 0.01);
    assert_abs_diff_eq!(after(120, || camera.fly(height)), height, epsilon = 0.01);
}

#[test]
fn a_jump_in_low_gravity_is_no_climb() {
    let mut camera = Camera::new(DVec2::Y, 0.0);
    for tick in 1..240 {
        let seconds = f64::from(tick) / 60.0;
        assert_eq!(camera.fly(12.5 * seconds * (seconds - 4.0)), 0.0);
    }
}

#[test]
fn the_hero_never_leaves_the_margin_however_slowly_the_camera_eases() {
    for_all(|case| {
        let down = case.pick(&[DVec2::Y, DVec2::NEG_X]);
        let (mut camera, mut height) = (Camera::new(down, case.between(0.1, 5.0)), 0.0);
        for _ in 0..30 {
            height += case.between(-100.0, 100.0);
            let centre = camera.step(height, case.flip(), TICK);
            assert!((centre - height).abs() <= REACH + 1e-9);
        }
    });
}

#[test]
fn a_cut_or_a_change_of_gravity_starts_afresh_from_the_hero() {
    let mut camera = Camera::new(DVec2::Y, 0.0);
    camera.fly(200.0);
    assert_eq!(camera.step(180.0, false, Tick::CUT), 180.0);
    camera.down = DVec2::NEG_Y;
    assert_eq!(camera.fly(-180.0), -180.0);
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let (mut lock, down) = (GroundLock::default(), DVec2::from_angle(case.angle()));
        for _ in 0..10 {
            let (target, shift) = (case.extreme_point(), case.extreme_point());
            let (lens, margin) = (case.extreme_lens(), case.pick(&[0.0, 0.5]));
            let zone = SafeZone::new(target, &lens, 1.0, case.angle(), margin);
            let footing = Footing {
                down,
                is_on_floor: case.flip(),
            };
            let anchor = lock.anchor(
                (
                    target,
                    &Motion {
                        velocity: case.extreme_point(),
                        ..Motion::default()
                    },
                ),
                footing,
                shift,
                &zone,
                case.extreme_tick(),
            );
            assert!(lock.keep_up(anchor, &zone).is_finite());
        }
    });
}

use crate::support::{LENS, TICK, context, for_all, lens};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::technique::{Context, Technique};
use followcam_core::camera_2d::techniques::aim::{Aim, Pointer, Settings};
use glam::{DVec2, dvec2};
use std::f64::consts::FRAC_PI_2;

const SETTINGS: Settings = Settings {
    share: 0.45,
    distance: None,
    dead_zone: 0.2,
};

/// One step with the pointer `x` to the right and the stick tilted down, so that the lean's axis
/// shows which of them leads.
fn step(aim: &mut Aim, x: f64, tilt: f64, starts_parked: bool) -> DVec2 {
    let position = LENS.pixels / 2.0 + dvec2(x, 0.0);
    (aim.settings, aim.stick) = (SETTINGS, dvec2(0.0, tilt));
    aim.pointer = Some(Pointer::Mouse {
        position,
        starts_parked,
    });
    aim.lean(&context(&LENS, TICK))
}

fn first_lean(
    settings: Settings,
    lens: &Lens,
    pointer: Option<Pointer>,
    stick: DVec2,
    angle: f64,
) -> DVec2 {
    let mut aim = Aim::default();
    (aim.settings, aim.pointer, aim.stick) = (settings, pointer, stick);
    aim.lean(&Context {
        angle,
        position: dvec2(10.0, 20.0),
        ..context(lens, TICK)
    })
}

#[test]
fn a_point_is_aimed_at_from_the_target() {
    let point = Some(Pointer::Point(dvec2(110.0, 0.0)));
    assert_abs_diff_eq!(
        first_lean(SETTINGS, &LENS, point, DVec2::ZERO, 1.0),
        dvec2(45.0, -9.0)
    );
}

#[test]
fn a_pointer_leans_by_its_share_of_the_way() {
    let mut aim = Aim::default();
    for (x, lean) in [(100.0, 45.0), (100.0, 45.0), (60.0, 27.0)] {
        assert_abs_diff_eq!(step(&mut aim, x, 0.0, false), dvec2(lean, 0.0));
    }
}

#[test]
fn the_stick_rises_from_the_dead_zones_edge_to_the_full_distance() {
    let direction = dvec2(0.6, 0.8);
    for (tilt, length) in [
        (0.0, 0.0),
        (0.19, 0.0),
        (0.21, 0.4),
        (1.0, 32.0),
        (1.4, 32.0),
    ] {
        let lean = first_lean(SETTINGS, &LENS, None, direction * tilt, 0.0);
        assert_abs_diff_eq!(lean, direction * length, epsilon = 1e-9);
    }
}

#[test]
fn the_stick_points_across_the_screen_of_a_turned_or_mirrored_camera() {
    for (zoom, y) in [(2.0, 16.0), (-2.0, -16.0)] {
        let lens = lens(128.0, 128.0, zoom);
        let lean = first_lean(SETTINGS, &lens, None, DVec2::X, FRAC_PI_2);
        assert_abs_diff_eq!(lean, dvec2(0.0, y), epsilon = 1e-9);
    }
}

#[test]
fn a_parked_mouse_does_not_pull_until_it_has_crept_past_a_nudge() {
    let mut aim = Aim::default();
    for x in [100.0, 101.0, 102.0] {
        assert_eq!(step(&mut aim, x, 0.0, true), DVec2::ZERO);
    }
    assert!(step(&mut aim, 103.0, 0.0, true).x > 45.0);
}

#[test]
fn the_device_last_used_wins() {
    let mut aim = Aim::default();
    for (what, x, tilt, lean) in [
        ("mouse", 100.0, 0.0, dvec2(45.0, 0.0)),
        ("stick pushed", 100.0, 1.0, dvec2(0.0, 32.0)),
        ("mouse moved", 60.0, 1.0, dvec2(27.0, 0.0)),
        ("held stick trembles", 60.0, 0.98, dvec2(27.0, 0.0)),
        ("stick moved", 60.0, 0.6, dvec2(0.0, 16.0)),
        ("stick let go", 60.0, 0.0, DVec2::ZERO),
        ("mouse moved again", 100.0, 0.0, dvec2(45.0, 0.0)),
        ("stick barely pushed", 100.0, 0.21, dvec2(0.0, 0.4)),
    ] {
        let found = step(&mut aim, x, tilt, false);
        assert!(found.abs_diff_eq(lean, 1e-9), "{what}: {found}");
    }
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let settings = Settings {
            share: case.extreme_number(),
            distance: case.extreme_distance(),
            dead_zone: case.extreme().min(1.0),
        };
        let (position, starts_parked) = (case.extreme_point(), case.flip());
        let pointer = case.pick(&[
            None,
            Some(Pointer::Point(position)),
            Some(Pointer::Mouse {
                position,
                starts_parked,
            }),
        ]);
        let (lens, stick) = (case.extreme_lens(), case.extreme_point());
        let lean = first_lean(settings, &lens, pointer, stick, case.angle());
        assert!(lean.is_finite());
    });
}

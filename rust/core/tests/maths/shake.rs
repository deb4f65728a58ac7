use crate::support::for_all;
use approx::assert_abs_diff_eq;
use followcam_core::director::shake::{Settings, Shake};
use glam::DVec2;

const SETTINGS: Settings = Settings {
    frequency: 1.0,
    time: 0.5,
};

/// A shake that starts `swings` into the noise.
fn shake(swings: f64, trauma: f64) -> Shake {
    let mut shake = Shake::default();
    shake.advance(&SETTINGS, swings);
    shake.add(trauma);
    shake
}

fn offset(swings: f64, trauma: f64) -> DVec2 {
    shake(swings, trauma).sway() * 8.0
}

#[test]
fn trauma_adds_up_to_one_and_decays_to_exactly_nothing() {
    for (amounts, seconds) in [([0.25, 0.25], 0.25), ([0.8, 5.0], 0.5), ([-3.0, 0.5], 0.25)] {
        let mut shake = shake(0.0, amounts[0]);
        shake.add(amounts[1]);
        shake.advance(&SETTINGS, seconds - 0.01);
        assert!(shake.is_active());
        shake.advance(&SETTINGS, 0.02);
        assert!(!shake.is_active());
        assert_eq!(shake.sway(), DVec2::ZERO);
    }
}

#[test]
fn strength_goes_with_the_square_of_trauma() {
    let full = offset(3.2, 1.0);
    assert_abs_diff_eq!(offset(3.2, 0.5), full / 4.0);
}

#[test]
fn each_axis_swings_visibly_to_both_sides_and_within_the_distance() {
    for_all(|case| {
        let start = case.between(0.0, 1000.0);
        let path = (0..=40).map(|step| offset(start + f64::from(step) / 20.0, 1.0));
        let least = path.clone().reduce(DVec2::min).unwrap();
        for peak in [-least, path.reduce(DVec2::max).unwrap()] {
            assert!(peak.min_element() > 2.3 && peak.max_element() <= 8.0);
        }
    });
}

#[test]
fn the_two_axes_never_rest_at_the_same_moment() {
    for step in 0..200 {
        let swings = f64::from(step) / 20.0;
        assert!(offset(swings, 1.0).distance(offset(swings + 0.01, 1.0)) > 0.05);
    }
}

#[test]
fn the_frequency_sets_the_pace_of_the_noise() {
    let mut fast = Shake::default();
    fast.advance(
        &Settings {
            frequency: 20.0,
            ..SETTINGS
        },
        0.25,
    );
    fast.add(1.0);
    assert_eq!(fast.sway() * 8.0, offset(5.0, 1.0));
}

#[test]
fn the_noise_never_jumps_even_where_it_starts_over() {
    for start in [0.0, 65_534.0] {
        let at = |step: i32| offset(start + f64::from(step) / 100.0, 1.0);
        for step in 0..400 {
            // The steepest swing: 16 px, at one and a half times its average speed.
            let jump = (at(step + 1) - at(step)).abs().max_element();
            assert!(jump <= 0.24, "{jump} px at step {step} from {start}");
        }
    }
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let settings = Settings {
            frequency: case.extreme(),
            time: case.extreme(),
        };
        let mut shake = shake(0.0, case.extreme_number());
        shake.advance(&settings, case.extreme());
        assert!(shake.sway().is_finite());
    });
}

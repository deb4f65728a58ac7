use crate::support::for_all;
use approx::assert_abs_diff_eq;
use followcam_core::director::shake::{Jolt, Settings, Shake};
use followcam_core::director::tremor::{Tremor, feel};
use glam::{DVec2, DVec3, dvec3};

const SETTINGS: Settings = Settings {
    distance: None,
    roll: 0.5,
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
    shake(swings, trauma).jolt(&SETTINGS, 8.0, 1.0).sway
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
        assert_eq!(shake.jolt(&SETTINGS, 8.0, 1.0), Jolt::default());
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
    assert_eq!(fast.jolt(&SETTINGS, 8.0, 1.0).sway, offset(5.0, 1.0));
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
            distance: case.extreme_distance(),
            roll: case.extreme(),
            frequency: case.extreme(),
            time: case.extreme(),
        };
        let mut shake = shake(0.0, case.extreme_number());
        shake.advance(&settings, case.extreme());
        assert!(shake.jolt(&settings, case.extreme(), 1.0).sway.is_finite());
    });
}

#[test]
fn a_typed_distance_wins_and_the_motion_scale_calms_sway_roll_and_kicks() {
    let mut shaken = shake(3.2, 1.0);
    shaken.kick(DVec3::X);
    shaken.advance(&SETTINGS, 0.02);
    let full = shaken.jolt(&SETTINGS, 8.0, 1.0);
    assert!((0.01..0.5).contains(&full.roll.abs()));
    assert_abs_diff_eq!(full.push.x, 0.64, epsilon = 1e-9);
    let calm = shaken.jolt(
        &Settings {
            distance: Some(24.0),
            ..SETTINGS
        },
        8.0,
        0.5,
    );
    assert_abs_diff_eq!(calm.sway, full.sway * 1.5, epsilon = 1e-9);
    assert_eq!((calm.roll, calm.push), (full.roll / 2.0, full.push / 2.0));
}

#[test]
fn a_kick_shows_nearly_in_full_at_any_frame_rate_and_never_swings_back_past_rest() {
    for fps in [24, 30, 60, 144, 240] {
        let mut shake = Shake::default();
        shake.kick(dvec3(10.0, 0.0, 0.0));
        let path = Vec::from_iter((0..fps / 2).map(|_| {
            shake.advance(&SETTINGS, 1.0 / f64::from(fps));
            shake.jolt(&SETTINGS, 8.0, 1.0).push.x
        }));
        assert!(path.iter().any(|x| *x > 9.7) && path.iter().all(|x| (0.0..=10.0).contains(x)));
        assert!((2.0..6.0).contains(&path[fps as usize / 4 - 1]) && !shake.is_active());
    }
}

#[test]
fn tremors_fade_with_distance_and_continuous_ones_do_not_pile_up() {
    let felt = |x: f64, is_continuous: bool, frames| {
        let tremor = Tremor {
            world: 0,
            position: DVec3::X,
            amount: 0.25,
            radius: is_continuous.then_some(100.0),
            is_continuous,
        };
        let mut shaken = shake(3.2, 0.0);
        for _ in 0..frames {
            feel(
                &mut shaken,
                if is_continuous { 1.0 } else { 100.0 },
                |to| to.distance(DVec3::X * (1.0 + x)),
                [tremor; 2].into_iter(),
            );
        }
        shaken.jolt(&SETTINGS, 8.0, 1.0).sway
    };
    assert_eq!(felt(0.0, false, 1), offset(3.2, 0.5));
    assert_eq!(felt(50.0, false, 3), offset(3.2, 0.75));
    assert_eq!(felt(50.0, true, 3), offset(3.2, 0.25));
    assert_eq!(felt(150.0, false, 1), DVec2::ZERO);
}

#[test]
fn the_roll_swings_both_ways_up_to_its_setting() {
    let rolls = (0..400).map(|i| {
        shake(f64::from(i) / 4.0, 1.0)
            .jolt(&SETTINGS, 8.0, 1.0)
            .roll
    });
    let (least, most) = rolls.fold((0.0, 0.0), |(a, b), roll| (roll.min(a), roll.max(b)));
    assert!((-0.5..-0.45).contains(&least) && (0.45..=0.5).contains(&most));
}

#[test]
fn swings_differ_in_size_from_three_tenths_to_all() {
    let mut peaks: Vec<f64> = (0..400)
        .map(|i| offset(f64::from(i), 1.0).x.abs() / 8.0)
        .collect();
    peaks.sort_by(f64::total_cmp);
    for (index, wanted) in [(0, 0.3), (100, 0.475), (200, 0.65), (399, 1.0)] {
        assert_abs_diff_eq!(peaks[index], wanted, epsilon = 0.06);
    }
}

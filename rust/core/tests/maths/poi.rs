use crate::support::{LENS, TICK, context, for_all, lens};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::technique::Technique;
use followcam_core::camera_2d::techniques::poi::{Field, Poi, Settings};
use glam::{DVec2, dvec2};

const DEFAULTS: Settings = Settings {
    pull: 0.6,
    near: None,
    far: None,
};

#[test]
fn the_pull_grows_from_far_to_near_and_scales_with_the_view() {
    let direction = dvec2(0.6, -0.8);
    for size in [1.0, 3.0] {
        let field = DEFAULTS.resolve(&lens(1000.0, 128.0 * size, 1.0));
        for (away, lean) in [
            (90.0, 0.0),
            (60.0, 0.0),
            (40.0, 14.0),
            (24.0, 14.4),
            (10.0, 6.0),
        ] {
            let found = field.lean(direction * away * size) / size;
            assert_abs_diff_eq!(found, direction * lean, epsilon = 0.01);
        }
    }
}

#[test]
fn a_negative_pull_repels() {
    let field = Settings {
        pull: -0.5,
        ..DEFAULTS
    }
    .resolve(&LENS);
    assert_eq!(field.lean(dvec2(20.0, 0.0)), dvec2(-10.0, 0.0));
}

#[test]
fn with_near_at_or_past_far_the_pull_is_whole_inside_far() {
    for near in [40.0, 100.0] {
        let field = Field {
            pull: 0.5,
            near,
            far: 40.0,
        };
        assert_eq!(field.lean(dvec2(39.0, 0.0)), dvec2(19.5, 0.0));
        assert_eq!(field.lean(dvec2(40.0, 0.0)), DVec2::ZERO);
        assert!(!field.reaches(dvec2(40.0, 0.0)));
    }
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let settings = Settings {
            pull: case.extreme_number(),
            near: case.extreme_distance(),
            far: case.extreme_distance(),
        };
        let field = settings.resolve(&case.extreme_lens());
        assert!(field.lean(case.extreme_point()).is_finite());
    });
}

#[test]
fn a_heap_never_leans_past_itself_or_jumps_as_another_point_comes_in_reach() {
    let (field, mut last) = (DEFAULTS.resolve(&LENS), 20.0);
    for tenths in (200..700).rev() {
        let newcomer = f64::from(tenths) / 10.0;
        let mut points = vec![(dvec2(20.0, 0.0), field); 10];
        points.push((dvec2(newcomer, 0.0), field));
        let lean = Poi { points }.lean(&context(&LENS, TICK)).x;
        assert!((20.0..=newcomer).contains(&lean) && (lean - last).abs() < 1.0);
        last = lean;
    }
}

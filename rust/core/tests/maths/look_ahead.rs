use crate::support::{LENS, TICK, after, context, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::lens::Lens;
use followcam_core::camera_2d::technique::{Context, Technique, Travel};
use followcam_core::camera_2d::techniques::look_ahead::{LookAhead, Settings};
use followcam_core::timing::tick::Tick;
use glam::{DVec2, dvec2};

const DEFAULTS: Settings = Settings {
    distance: None,
    rate: 3.4,
    min_speed: None,
    axes: DVec2::ONE,
    turn_distance: 0.0,
    hold: false,
    time: 0.0,
};
/// Without easing, the lead shows its goal.
const INSTANT: Settings = Settings {
    rate: 0.0,
    ..DEFAULTS
};
/// One pixel a tick.
const RIGHT: DVec2 = dvec2(60.0, 0.0);

fn step(
    state: &mut LookAhead,
    settings: Settings,
    lens: &Lens,
    travel: Option<Travel>,
    tick: Tick,
) -> DVec2 {
    state.settings = settings;
    state.lean(&Context {
        travel,
        ..context(lens, tick)
    })
}

fn walk(state: &mut LookAhead, settings: Settings, velocity: DVec2, ticks: usize) -> DVec2 {
    let travel = Travel {
        velocity,
        seconds: TICK.seconds,
    };
    after(ticks, || step(state, settings, &LENS, Some(travel), TICK))
}

fn first_lead(settings: Settings, velocity: DVec2) -> DVec2 {
    walk(&mut LookAhead::default(), settings, velocity, 1)
}

#[test]
fn the_lead_builds_and_fades_alike_at_any_speed_and_heading() {
    for velocity in [RIGHT, RIGHT * 3.0, dvec2(-40.0, 40.0)] {
        let (mut state, heading) = (LookAhead::default(), velocity.normalize());
        let lead = walk(&mut state, DEFAULTS, velocity, 60);
        assert_abs_diff_eq!(lead, heading * 30.9, epsilon = 0.05);
        let lead = walk(&mut state, DEFAULTS, DVec2::ZERO, 60);
        assert_abs_diff_eq!(lead, heading, epsilon = 0.05);
    }
}

#[test]
fn creeping_up_to_the_minimum_speed_is_rest() {
    assert_eq!(first_lead(INSTANT, dvec2(4.0, 0.0)), DVec2::ZERO);
    assert_eq!(first_lead(INSTANT, dvec2(4.1, 0.0)), dvec2(32.0, 0.0));
}

#[test]
fn an_axis_at_zero_leaves_the_full_lead_to_the_other_and_a_fraction_scales_it() {
    let lead = |axes, velocity| first_lead(Settings { axes, ..INSTANT }, velocity);
    assert_eq!(lead(DVec2::X, dvec2(60.0, -300.0)), dvec2(32.0, 0.0));
    assert_eq!(lead(dvec2(1.0, 0.5), dvec2(0.0, 60.0)), dvec2(0.0, 16.0));
}

#[test]
fn a_lead_time_makes_the_lead_grow_with_speed_up_to_the_distance() {
    let settings = Settings {
        time: 0.5333,
        ..INSTANT
    };
    for (pace, lead) in [(0.5, 16.0), (1.0, 32.0), (3.0, 32.0)] {
        assert_abs_diff_eq!(first_lead(settings, RIGHT * pace).x, lead, epsilon = 0.01);
    }
}

#[test]
fn the_lead_starts_and_flips_only_after_the_turn_distance() {
    let settings = Settings {
        turn_distance: 9.5,
        ..INSTANT
    };
    let mut state = LookAhead::default();
    assert_eq!(walk(&mut state, settings, RIGHT, 9).x, 0.0);
    assert_eq!(walk(&mut state, settings, RIGHT, 1).x, 32.0);
    assert_eq!(walk(&mut state, settings, -RIGHT, 9).x, 32.0);
    assert_eq!(walk(&mut state, settings, -RIGHT, 1).x, -32.0);
    let veered = walk(&mut state, settings, dvec2(-48.0, 36.0), 1);
    assert_abs_diff_eq!(veered, dvec2(-25.6, 19.2), epsilon = 1e-9);
}

#[test]
fn a_target_that_veers_does_not_swing_the_view_back() {
    let settings = Settings {
        rate: 3.4,
        ..INSTANT
    };
    let veering = dvec2(40.0, -100.0);
    let mut state = LookAhead::default();
    let mut lead = walk(&mut state, settings, RIGHT, 300);
    for _ in 0..300 {
        let before = std::mem::replace(&mut lead, walk(&mut state, settings, veering, 1));
        assert!(lead.x + veering.x / 60.0 >= before.x - 1e-9);
    }
    assert_abs_diff_eq!(lead, veering.normalize() * 32.0, epsilon = 1e-3);
}

#[test]
fn taps_do_not_add_up_or_count_against_a_run() {
    let settings = Settings {
        turn_distance: 9.5,
        ..INSTANT
    };
    let mut state = LookAhead::default();
    for velocity in [RIGHT, DVec2::ZERO, RIGHT] {
        assert_eq!(walk(&mut state, settings, velocity, 6), DVec2::ZERO);
    }
    assert_eq!(walk(&mut state, settings, -RIGHT, 10).x, -32.0);
}

#[test]
fn a_held_lead_outlasts_a_rest_but_not_a_cut() {
    let settings = Settings {
        hold: true,
        ..INSTANT
    };
    let mut state = LookAhead::default();
    walk(&mut state, settings, RIGHT, 1);
    assert_eq!(walk(&mut state, settings, DVec2::ZERO, 60).x, 32.0);
    assert_eq!(
        step(&mut state, settings, &LENS, None, Tick::CUT),
        DVec2::ZERO
    );
    assert_eq!(walk(&mut state, settings, DVec2::ZERO, 1), DVec2::ZERO);
}

#[test]
fn the_lead_keeps_its_goal_while_no_game_time_passes() {
    let mut state = LookAhead::default();
    walk(&mut state, DEFAULTS, RIGHT, 1);
    let lead = after(59, || step(&mut state, DEFAULTS, &LENS, None, TICK));
    assert_abs_diff_eq!(lead.x, 30.9, epsilon = 0.05);
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let mut state = LookAhead::default();
        for _ in 0..10 {
            let settings = Settings {
                distance: case.extreme_distance(),
                rate: case.extreme(),
                min_speed: case.extreme_distance(),
                axes: case.extreme_point(),
                turn_distance: case.extreme(),
                hold: case.flip(),
                time: case.extreme(),
            };
            let travel = Travel {
                velocity: case.extreme_point(),
                seconds: case.extreme(),
            };
            let (lens, tick) = (case.extreme_lens(), case.extreme_tick());
            assert!(step(&mut state, settings, &lens, Some(travel), tick).is_finite());
        }
    });
}

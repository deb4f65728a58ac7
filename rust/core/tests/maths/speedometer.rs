use crate::support::for_all;
use followcam_core::timing::speedometer::Speedometer;
use glam::DVec3;

const TICK: f64 = 1.0 / 60.0;

/// The velocity read on each tick of a path along X.
fn read(ticks: u32, x_at: impl Fn(u32) -> f64) -> Vec<f64> {
    let mut meter = Speedometer::default();
    (0..ticks)
        .map(|tick| meter.read(DVec3::X * (x_at(tick + 1) - x_at(tick)), TICK).x)
        .collect()
}

#[test]
fn a_target_that_moves_on_every_tick_reads_exactly_and_so_does_one_that_taps() {
    let steps = [
        1.0, 3.0, -2.0, -2.5, 0.0, 0.0, 0.0, 4.0, 4.0, 0.0, 2.0, 2.0, 0.0,
    ];
    let speeds = read(13, |tick| steps[..tick as usize].iter().sum());
    assert_eq!(speeds, steps.map(|step| step / TICK));
}

#[test]
fn whole_pixels_read_as_the_speed_behind_them() {
    for_all(|case| {
        let speed = case.between(6.0, 58.0) * case.pick(&[-1.0, 1.0]);
        let speeds = read(240, |tick| (f64::from(tick) * TICK * speed).round());
        assert!(
            speeds[120..]
                .iter()
                .all(|read| (read / speed - 1.0).abs() < 0.15),
            "{speed}"
        );
    });
}

#[test]
fn network_updates_read_steadily_and_a_stop_shows_after_two_are_missed() {
    for every in [2, 3, 6, 12] {
        let speeds = read(200, |tick| f64::from(tick.min(120) / every * every) * 2.0);
        let stop = 120 + 2 * every as usize;
        assert!(
            speeds[60..stop - 1]
                .iter()
                .all(|read| (read - 120.0).abs() < 1e-6),
            "{every}"
        );
        assert!(speeds[stop..].iter().all(|read| *read == 0.0), "{every}");
    }
}

#[test]
fn a_turn_shows_with_its_first_update_and_smooth_movement_is_exact_again() {
    let stepped = |tick: u32| f64::from(tick / 3 * 3);
    let speeds = read(200, |tick| match tick {
        ..=60 => stepped(tick),
        61..=90 => 120.0 - stepped(tick),
        _ => f64::from(tick.min(150)) - 60.0,
    });
    assert!((speeds[62] + 60.0).abs() < 1e-6);
    assert_eq!(speeds[149..151], [60.0, 0.0]);
}

use approx::assert_abs_diff_eq;
use followcam_core::timing::fades::{Fades, Fading};
use followcam_core::timing::tick::Tick;

#[derive(Clone, Copy)]
struct Zone;

impl Fading for Zone {
    fn id(&self) -> u64 {
        1
    }

    fn blend_time(&self) -> f64 {
        1.0
    }
}

/// The zone's share after each of 200 ticks, for a target that is inside for the first so many.
fn shares(ticks_inside: usize) -> Vec<f64> {
    let mut fades = Fades::default();
    let share = |tick| {
        fades.step((tick < ticks_inside).then_some(&Zone), Tick::of(1.0 / 60.0));
        fades.shares().map(|(_, share)| share).sum()
    };
    (0..200).map(share).collect()
}

#[test]
fn a_fade_takes_its_blend_time_each_way() {
    let shares = shares(100);
    for (tick, share) in [(29, 0.5), (59, 1.0), (129, 0.5), (159, 0.0)] {
        assert_abs_diff_eq!(shares[tick], share, epsilon = 1e-6);
    }
}

#[test]
fn a_fade_that_is_left_on_the_way_turns_back_gradually_and_ends() {
    for ticks_inside in 1..60 {
        let shares = shares(ticks_inside);
        for three in shares.windows(3) {
            let change = three[2] - 2.0 * three[1] + three[0];
            // Turning back at once, from half way, would be 0.05.
            assert!(change.abs() < 0.005, "{ticks_inside}: {change}");
        }
        assert_abs_diff_eq!(shares[199], 0.0);
    }
}

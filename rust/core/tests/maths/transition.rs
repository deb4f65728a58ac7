use crate::support::TICK;
use followcam_core::timing::transition::Transition;

#[test]
fn rounding_in_the_sum_of_ticks_never_adds_a_tick() {
    for ticks in 1..=120 {
        let mut transition = Transition::new(f64::from(ticks) / 60.0);
        (1..ticks).for_each(|_| transition.advance(TICK.seconds));
        assert!(!transition.is_finished(), "{ticks} ticks");
        transition.advance(TICK.seconds);
        assert!(transition.is_finished(), "{ticks} ticks");
    }
}

#[test]
fn the_share_follows_smoothstep() {
    let mut transition = Transition::new(2.0);
    transition.advance(0.5);
    assert_eq!(
        (transition.progress(), transition.share()),
        (0.25, 5.0 / 32.0)
    );
}

#[test]
fn a_time_of_zero_is_a_cut() {
    let cut = Transition::new(0.0);
    assert!(cut.is_finished());
    assert_eq!(cut.share(), 1.0);
}

use followcam_core::timing::clock::Phase::{Frame, FrameEnd, Tick, TickEnd};
use followcam_core::timing::clock::{Clock, Phase};

const PHASES: [Phase; 4] = [Tick, TickEnd, Frame, FrameEnd];

/// Runs the main loop, with one tick to a frame. As in the extension, the end of a tick is visited
/// only on request, and a move is seen at the next visit.
fn run(clock: &mut Clock, frames: usize, moves_in: &[Phase]) -> Phase {
    let mut moved = false;
    for phase in PHASES.repeat(frames) {
        moved |= moves_in.contains(&phase);
        if phase != TickEnd || clock.needs_tick_end() {
            clock.observe(phase, std::mem::take(&mut moved));
        }
    }
    clock.phase()
}

#[test]
fn the_clock_finds_any_phase_from_any_other_within_three_frames() {
    for (from, to) in PHASES.into_iter().flat_map(|a| PHASES.map(|b| (a, b))) {
        let mut clock = Clock::default();
        assert_eq!(run(&mut clock, 3, &[from]), from);
        assert_eq!(run(&mut clock, 3, &[to]), to, "from {from:?}");
    }
}

#[test]
fn teleports_in_other_phases_leave_the_clock_on_the_tick() {
    let mut clock = Clock::default();
    for phase in [Frame, FrameEnd, TickEnd].repeat(2) {
        assert_eq!(run(&mut clock, 1, &[phase]), Tick);
        assert_eq!(run(&mut clock, 1, &[]), Tick);
    }
}

#[test]
fn a_target_that_moves_in_two_phases_is_followed_in_the_later() {
    let mut clock = Clock::default();
    run(&mut clock, 3, &[Tick, Frame]);
    clock.observe(Tick, true);
    assert_eq!(clock.phase(), Frame);
}

#[test]
fn a_rest_keeps_the_phase_and_ends_the_streak() {
    let mut clock = Clock::default();
    run(&mut clock, 300, &[FrameEnd]);
    assert_eq!((clock.streak_in(FrameEnd), clock.streak_in(Tick)), (255, 0));
    assert_eq!(run(&mut clock, 5, &[]), FrameEnd);
    assert_eq!(clock.streak_in(FrameEnd), 0);
}

#[test]
fn the_end_of_a_tick_is_visited_only_while_it_may_matter() {
    let mut clock = Clock::default();
    run(&mut clock, 1, &[Frame]);
    assert!(clock.needs_tick_end());
    run(&mut clock, 1, &[Tick]);
    assert!(!clock.needs_tick_end());
    run(&mut clock, 3, &[TickEnd]);
    run(&mut clock, 3, &[]);
    assert!(clock.needs_tick_end());
}

#[test]
fn the_two_phases_of_a_tick_count_as_physics() {
    assert_eq!(PHASES.map(Phase::is_physics), [true, true, false, false]);
}

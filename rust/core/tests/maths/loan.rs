use approx::assert_relative_eq;
use followcam_core::loan::{Loan, NumberLoan};

const FRAME: f64 = 1.0 / 60.0;

/// A property, and a camera that multiplies it by `factor`.
struct Stage {
    loan: NumberLoan,
    held: f32,
    factor: f64,
    has_warned: bool,
}

impl Stage {
    fn new(base: f32, factor: f64) -> Self {
        let mut stage = Self {
            loan: NumberLoan::RATIO,
            held: base,
            factor,
            has_warned: false,
        };
        stage.play(1, |_, held| held);
        stage
    }

    /// What is on screen in each frame, after the script has written.
    fn play(&mut self, frames: u32, mut script: impl FnMut(u32, f32) -> f32) -> Vec<f32> {
        let frame = |index| {
            self.held = script(index, self.held);
            let base = f64::from(self.loan.base(self.held));
            let wanted = base * self.factor.powf(self.loan.share());
            self.held = self.loan.lend(Some(wanted)).unwrap_or(self.held);
            self.loan.advance(FRAME);
            self.has_warned |= self.loan.hides_change_for_good();
            self.held
        };
        (0..frames).map(frame).collect()
    }
}

fn largest_ratio(values: &[f32]) -> f32 {
    let ratios = values.windows(2).map(|pair| pair[1] / pair[0]);
    ratios.fold(1.0, |most, ratio| most.max(ratio).max(ratio.recip()))
}

#[track_caller]
fn assert_rests_at(values: &[f32], goal: f32) {
    let worst = values.iter().map(|value| (value / goal - 1.0).abs());
    assert_relative_eq!(worst.fold(0.0, f32::max), 0.0, epsilon = 1e-4);
}

#[test]
fn the_cameras_write_is_not_taken_for_the_games() {
    let mut loan = Loan::default();
    assert_eq!((loan.base('a'), loan.lend(Some('b'))), ('a', Some('b')));
    assert_eq!((loan.base('b'), loan.lend(Some('b'))), ('a', None));
    assert_eq!((loan.is_out(), loan.lend(None)), (true, Some('a')));
    assert_eq!((loan.base('c'), loan.is_out()), ('c', false));
}

#[test]
fn a_write_that_is_no_number_is_undone() {
    let mut stage = Stage::new(1.0, 2.0);
    assert_eq!(stage.play(2, |_, _| f32::NAN), [2.0, 2.0]);
}

#[test]
fn the_same_value_on_every_frame_keeps_the_change() {
    for (value, frames) in [(1.0, 3), (0.7, 3), (1.9, 40), (2.0, 0), (5.0, 40)] {
        let mut stage = Stage::new(1.0, 2.0);
        let shown = stage.play(200, |_, _| value);
        // Writing the very value that is on screen cannot be seen.
        let expected = if value == 2.0 { 2.0 } else { value * 2.0 };
        assert!(shown[frames..].iter().all(|it| *it == expected), "{value}");
        assert!(!stage.has_warned);
    }
}

#[test]
fn a_tween_from_the_screen_is_shown_as_written_and_then_the_change_fades_in() {
    for (factor, frames) in [(0.5, 30), (2.0, 10), (3.0, 120), (0.5, 1200)] {
        let mut stage = Stage::new(1.0, factor);
        let from = stage.held;
        let tween = |index: u32| from + (1.5 - from) * (index + 1) as f32 / frames as f32;
        let mut shown = vec![from];
        shown.extend(stage.play(frames, |index, _| tween(index)));
        if frames <= 120 {
            assert_rests_at(&shown[frames as usize..], 1.5);
        }
        shown.extend(stage.play(40, |_, held| held));
        assert!(largest_ratio(&shown) < 1.08, "{factor} {frames}");
        assert_eq!((stage.held, stage.has_warned), (1.5 * factor as f32, false));
    }
}

#[test]
fn a_script_that_eases_from_the_screen_settles_on_its_goal_with_a_warning() {
    for factor in [0.25, 0.5, 0.9, 1.2, 2.0, 4.0] {
        for goal in [0.3, 1.0, 1.5, 4.0] {
            for weight in [0.02, 0.1, 0.3, 0.5, 0.8] {
                let mut stage = Stage::new(1.0, factor);
                let shown = stage.play(900, |_, held| held + (goal - held) * weight);
                let is_there = stage.loan.base(stage.held) == 1.0;
                if factor as f32 != goal || !is_there {
                    assert_rests_at(&shown[700..], goal);
                }
                let most = shown.iter().copied().fold(0.0, f32::max);
                // A heavier weight passes for a plain write until its echo is heard.
                assert!(
                    most < 16.1 || weight > 0.5,
                    "{factor} {goal} {weight}: {most}"
                );
                assert!(stage.has_warned || is_there, "{factor} {goal} {weight}");
            }
        }
    }
}

#[test]
fn so_does_one_that_is_under_way_or_at_rest_when_the_change_creeps_in() {
    let eased: fn(f32) -> f32 = |held| held + (0.6 - held) * 0.1;
    let stepped = |held: f32| held + (0.6 - held).clamp(-0.01, 0.01);
    for (script, head_start) in [(eased, 2), (eased, 300), (stepped, 2), (stepped, 300)] {
        for last_factor in [0.5_f64, 1.2, 2.0] {
            let mut stage = Stage::new(1.0, 1.0);
            stage.play(head_start, |_, held| script(held));
            for frame in 0..240 {
                stage.factor = last_factor.powf(f64::from(frame).powi(2) / 240.0_f64.powi(2));
                let shown = stage.play(1, |_, held| script(held))[0];
                assert!(
                    (0.5..1.0).contains(&shown),
                    "{last_factor} {frame}: {shown}"
                );
            }
            assert_rests_at(&stage.play(400, |_, held| script(held))[200..], 0.6);
        }
    }
}

#[test]
fn a_script_that_does_not_read_the_screen_keeps_a_change_that_starts_under_it() {
    let breathing = |frame: u32| 1.0 + 0.1 * (frame as f32 / 20.0).sin();
    for start in (0_u32..120).step_by(10) {
        let mut stage = Stage::new(1.0, 1.0);
        for frame in 0..start + 120 {
            stage.factor = 1.0
                + (f64::from(frame.saturating_sub(start)) / 60.0)
                    .powi(2)
                    .min(1.0);
            stage.play(1, |_, _| breathing(frame));
        }
        assert_rests_at(&[stage.held], breathing(start + 119) * 2.0);
        assert!(!stage.has_warned);
    }
}

#[test]
fn a_value_that_the_camera_leaves_alone_is_never_touched() {
    let mut stage = Stage::new(1.0, 1.0);
    let shown = stage.play(20, |_, held| held * 2.0);
    assert_eq!((shown[19], stage.has_warned), (1_048_576.0, false));
}

#[test]
fn setting_the_base_keeps_the_cameras_factor() {
    let mut stage = Stage::new(2.0, 0.5);
    stage.held = stage.loan.set_base(-3.0);
    assert_eq!((stage.held, stage.loan.base(stage.held)), (-1.5, -3.0));
}

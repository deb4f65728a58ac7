use crate::support::{LENS, TICK, after, for_all, lens};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::stages::framing::{self, Frame, Stage};
use followcam_core::camera_2d::technique::Technique;
use followcam_core::camera_2d::techniques::group::{Group, Member, Settings};
use followcam_core::camera_2d::walls::Walls;
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::tick::Tick;
use glam::{DVec2, dvec2};

const STAGE: Stage = Stage {
    lens: &LENS,
    angle: 0.0,
    margin: 0.05,
    scale: 1.0,
    anchor: DVec2::ZERO,
    walls: &Walls::NONE,
};

/// One group, and the stage that frames it.
#[derive(Default)]
struct Framing(Group, framing::Framing);

impl Framing {
    fn step(
        &mut self,
        settings: &Settings,
        stage: &Stage,
        others: impl Iterator<Item = (u64, DVec2)>,
        tick: Tick,
    ) -> Frame {
        self.0.settings = *settings;
        self.0.members = others
            .map(|(id, position)| Member {
                id,
                position,
                weight: 1.0,
            })
            .collect();
        self.1
            .step(self.0.frame(stage, tick), stage, |scale| scale, tick)
    }
}

fn square(side: f64) -> Walls {
    Walls {
        limits: Some(Rect::around(DVec2::ZERO, DVec2::splat(side / 2.0))),
        ..Walls::NONE
    }
}

/// The default settings, without easing, after a change.
fn with(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

/// One step with a second target `x` to the right.
fn pair(state: &mut Framing, settings: Settings, stage: Stage, x: f64) -> Frame {
    state.step(&settings, &stage, [(1, dvec2(x, 0.0))].into_iter(), TICK)
}

/// The view's width at rest for such a pair.
fn width(settings: Settings, stage: Stage, x: f64) -> f64 {
    pair(&mut Framing::default(), settings, stage, x).scale * stage.scale * 128.0
}

#[test]
fn a_pair_is_framed_with_padding_between_128_and_240_px() {
    let widths = [0.0, 100.0, 200.0].map(|x| width(Settings::default(), STAGE, x));
    assert_eq!(widths, [128.0, 204.0, 240.0]);
}

#[test]
fn a_group_is_centred_and_padded_on_screen_at_any_rotation_and_anchor() {
    for_all(|case| {
        let (mut lens, mut stage) = (lens(320.0, 180.0, 1.0), STAGE);
        lens.anchored_top_left = case.flip();
        (stage.lens, stage.angle) = (&lens, case.angle());
        let turned = |x, y| DVec2::from_angle(stage.angle).rotate(dvec2(x, y));
        let others = [(1, turned(30.0, 150.0)), (2, turned(10.0, -50.0))];
        let (settings, mut state) = (with(|s| s.padding = Some(70.0)), Framing::default());
        let frame = after(2, || {
            state.step(&settings, &stage, others.into_iter(), TICK)
        });
        let centre = frame.lean + lens.anchor_shift(frame.scale, stage.angle);
        assert_abs_diff_eq!(centre, turned(15.0, 50.0), epsilon = 1e-9);
        assert_abs_diff_eq!(frame.scale * 180.0, 270.0, epsilon = 1e-9);
    });
}

#[test]
fn odd_view_limits_take_the_nearest_sensible_meaning() {
    for (limits, widths) in [
        ((Some(300.0), Some(200.0)), (300.0, 300.0)),
        ((None, Some(100.0)), (100.0, 100.0)),
        ((Some(0.0), Some(0.0)), (8.0, 128.0)),
    ] {
        let settings = with(|s| (s.min_view, s.max_view) = limits);
        assert_eq!(settings.widths(128.0), widths);
    }
}

#[test]
fn walls_cap_the_view_and_a_rooms_zoom_moves_its_limits() {
    let (mut walled, mut zoomed) = (STAGE, STAGE);
    let walls = square(160.0);
    (walled.walls, zoomed.scale) = (&walls, 2.0);
    assert_eq!(width(Settings::default(), walled, 100.0), 160.0);
    assert_eq!(width(Settings::default(), zoomed, 300.0), 404.0);
}

#[test]
fn a_far_member_is_dropped_and_taken_back_without_flicker() {
    // Auto is the widest view, less its margins.
    for (distance, limit) in [(None, 216.0), (Some(100.0), 100.0)] {
        let (settings, mut state) = (with(|s| s.drop_distance = distance), Framing::default());
        let is_framed = [0.99, 1.01, 0.99, 0.86, 0.84, 0.99]
            .map(|share| pair(&mut state, settings, STAGE, limit * share) != Frame::default());
        assert_eq!(is_framed, [true, false, false, false, true, true]);
    }
}

#[test]
fn a_drop_distance_of_zero_frames_nobody_even_on_the_same_spot() {
    let settings = with(|s| [s.drop_distance, s.min_view] = [Some(0.0); 2]);
    assert_eq!(width(settings, STAGE, 0.0), 128.0);
}

#[test]
fn dropped_members_are_remembered_in_any_order_until_a_cut() {
    let (settings, mut state) = (Settings::default(), Framing::default());
    let leans = [(300.0, TICK), (200.0, TICK), (200.0, Tick::CUT)].map(|(x, tick)| {
        let others = [9, 5, 7, 2].into_iter().map(|id| (id, dvec2(x, 0.0)));
        state.step(&settings, &STAGE, others, tick).lean.x
    });
    assert_eq!(leans, [0.0, 0.0, 100.0]);
}

#[test]
fn joining_and_leaving_start_gently() {
    let (settings, mut state) = (with(|s| s.zoom_rate = 3.5), Framing::default());
    let joined = pair(&mut state, settings, STAGE, 100.0);
    assert!(joined.lean.x < 0.2 && joined.scale < 1.001, "{joined:?}");
    let framed = after(600, || pair(&mut state, settings, STAGE, 100.0));
    assert_abs_diff_eq!(framed.scale * 128.0, 204.0, epsilon = 1e-9);
    let left = state.1.step(None, &STAGE, |scale| scale, TICK);
    assert_abs_diff_eq!(left.lean.x, 50.0, epsilon = 0.2);
    assert_abs_diff_eq!(left.scale * 128.0, 204.0, epsilon = 0.1);
    let alone = after(600, || state.1.step(None, &STAGE, |scale| scale, TICK));
    assert_eq!(alone, Frame::default());
}

#[test]
fn one_member_taking_anothers_place_is_eased_too() {
    let (settings, mut state) = (with(|s| s.zoom_rate = 3.5), Framing::default());
    after(600, || pair(&mut state, settings, STAGE, 100.0));
    let frame = state.step(&settings, &STAGE, [(2, DVec2::ZERO)].into_iter(), TICK);
    assert_abs_diff_eq!(frame.lean.x, 50.0, epsilon = 0.2);
}

#[test]
fn whole_zoom_steps_are_whole_and_do_not_hunt() {
    for_all(|case| {
        let (pixel_size, scale) = (case.pick(&[2.0, 2.5, 4.0, 6.0]), case.pick(&[0.7, 1.0]));
        let settings = with(|s| (s.pixel_size, s.padding) = (Some(pixel_size), Some(20.0)));
        let (stage, x) = (Stage { scale, ..STAGE }, case.between(30.0, 200.0) * scale);
        let mut state = Framing::default();
        let steps = [0.96, 1.0, 0.96, 1.0]
            .map(|sway| pixel_size / scale / pair(&mut state, settings, stage, x * sway).scale);
        assert_abs_diff_eq!(steps[1], steps[1].round().max(1.0), epsilon = 1e-9);
        assert_eq!(steps[2..], [steps[1]; 2]);
    });
}

#[test]
fn whole_zoom_steps_out_at_once_and_back_in_with_room_to_spare() {
    let (settings, mut state) = (with(|s| s.pixel_size = Some(6.0)), Framing::default());
    let steps = [0.0, 25.0, 50.0, 49.0, 40.0, 160.0, 900.0]
        .map(|x| (6.0 / pair(&mut state, settings, STAGE, x).scale).round());
    assert_eq!(steps, [6.0, 5.0, 4.0, 4.0, 5.0, 4.0, 6.0]);
    pair(&mut state, settings, STAGE, 50.0);
    let cut = state.step(
        &settings,
        &STAGE,
        [(1, DVec2::X * 49.0)].into_iter(),
        Tick::CUT,
    );
    assert_eq!(cut.scale, 6.0 / 5.0, "a cut needs no room to spare");
}

#[test]
fn extreme_input_gives_a_finite_view_of_some_size() {
    for_all(|case| {
        let (mut state, lens) = (Framing::default(), case.extreme_lens());
        for _ in 0..10 {
            let settings = with(|s| {
                [s.padding, s.min_view, s.max_view, s.drop_distance] =
                    [(); 4].map(|()| case.extreme_distance());
                s.zoom_rate = case.extreme();
                s.pixel_size = case.flip().then_some(lens.zoom.x.abs());
            });
            let mut stage = STAGE;
            (stage.lens, stage.angle) = (&lens, case.angle());
            let walls = square(case.extreme());
            (stage.scale, stage.walls) = (case.pick(&[0.05, 20.0]), &walls);
            let other = [(1, case.extreme_point())].into_iter();
            let frame = state.step(&settings, &stage, other, case.extreme_tick());
            assert!(frame.lean.is_finite() && frame.scale.is_finite() && frame.scale > 0.0);
        }
    });
}

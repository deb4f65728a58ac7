use crate::{from, kinds, track};
use approx::assert_abs_diff_eq;
use followcam_core::geometry::rect::Rect;
use followcam_core::review::{Frame, Level, Picture2D, Subject, View2D, judge_2d};
use glam::{DVec2, dvec2};
use std::f64::consts::PI;
use std::rc::Rc;

const SIZE: DVec2 = dvec2(320.0, 180.0);

fn outline(left: f64, right: f64) -> Vec<DVec2> {
    let corners = [(left, -90.0), (right, -90.0), (right, 90.0), (left, 90.0)];
    Vec::from(corners.map(DVec2::from))
}

/// `places` gives the X of the hero and of the view at each time.
fn play(level: Level, places: impl Fn(f64) -> [f64; 2]) -> Vec<Frame<Picture2D>> {
    let level = Rc::new(level);
    track(|time| {
        let [hero, view] = places(time).map(|x| dvec2(x, 0.0));
        Picture2D {
            free: None,
            view: View2D {
                centre: view,
                size: SIZE,
                angle: 0.0,
            },
            own_size: SIZE,
            subject: Some(Subject {
                centre: hero,
                reach: DVec2::splat(5.0),
                ..Subject::default()
            }),
            looks_away: false,
            companions: Vec::new(),
            level: level.clone(),
        }
    })
}

fn in_the_open(places: impl Fn(f64) -> [f64; 2]) -> Vec<Frame<Picture2D>> {
    play(Level::default(), places)
}

#[test]
fn a_locked_camera_has_no_fault_however_the_hero_dithers() {
    let frames = in_the_open(|time| [80.0 * (time * 9.0).sin(); 2]);
    assert_eq!(judge_2d(&frames), []);
}

#[test]
fn a_camera_that_stays_behind_loses_the_hero_in_one_episode() {
    let faults = judge_2d(&in_the_open(|time| [33.0 * time, 0.0]));
    assert_eq!(kinds(&faults), ["lost"]);
    assert_abs_diff_eq!(faults[0].time, 5.0, epsilon = 0.1);
    assert_abs_diff_eq!(faults[0].duration, 5.0, epsilon = 0.1);
    assert_abs_diff_eq!(faults[0].size, 165.0 / 180.0, epsilon = 0.01);
}

#[test]
fn a_view_has_a_moment_to_catch_up_after_a_single_step() {
    for (speed, expected) in [(150.0, &[][..]), (20.0, &["lost"])] {
        let view = |time: f64| ((time - 1.0) * speed).clamp(0.0, 250.0);
        let frames = in_the_open(|time| [250.0 * from(1.0, time), view(time.min(4.0))]);
        assert_eq!(kinds(&judge_2d(&frames)), expected);
    }
}

#[test]
fn a_single_step_in_a_cutscene_leaves_the_same_time_to_catch_up() {
    for (speed, expected) in [(150.0, &[][..]), (20.0, &["lost"])] {
        let view = |time: f64| ((time - 1.0) * speed).clamp(0.0, 250.0);
        let mut frames = in_the_open(|time| [250.0 * from(1.0, time), view(time.min(4.0))]);
        (frames[30..70].iter_mut()).for_each(|it| it.picture.looks_away = true);
        assert_eq!(kinds(&judge_2d(&frames)), expected);
    }
}

#[test]
fn a_camera_that_ignores_its_walls_shows_the_outside() {
    let level = || Level::new(vec![outline(-160.0, 400.0)], Vec::new(), 0.0);
    let faults = judge_2d(&play(level(), |time| [30.0 * time; 2]));
    assert_eq!(kinds(&faults), ["outside"]);
    assert_abs_diff_eq!(faults[0].time, 8.0, epsilon = 0.1);
    let kept = play(level(), |time| [30.0 * time, (30.0 * time).min(240.0)]);
    assert_eq!(judge_2d(&kept), []);
}

#[test]
fn the_outside_may_show_only_behind_the_hud() {
    for (free_right, expected) in [(0.25, &[][..]), (0.4, &["outside"])] {
        let level = Level::new(vec![outline(-160.0, 400.0)], Vec::new(), 0.0);
        let mut frames = play(level, |time| [30.0 * time; 2]);
        let free = Rect::at(DVec2::splat(-0.5)).including(dvec2(free_right, 0.5));
        frames
            .iter_mut()
            .for_each(|it| it.picture.free = Some(free));
        assert_eq!(kinds(&judge_2d(&frames)), expected);
    }
}

#[test]
fn a_hero_who_has_left_the_level_is_not_lost() {
    let level = Level::new(vec![outline(-160.0, 160.0)], Vec::new(), 0.0);
    assert_eq!(judge_2d(&play(level, |time| [60.0 * time, 0.0])), []);
}

#[test]
fn a_view_must_finish_its_slide_to_the_next_room() {
    for (share, expected) in [(1.0, &[][..]), (0.7, &["outside"])] {
        let rooms = vec![outline(-160.0, 160.0), outline(160.0, 480.0)];
        let view = |time: f64| 160.0 * share * (1.0 - ((time - 4.0) * 6.0).clamp(0.0, PI).cos());
        let places = |time: f64| [(40.0 * time).min(300.0), view(time)];
        let frames = play(Level::new(Vec::new(), rooms, 0.55), places);
        assert_eq!(kinds(&judge_2d(&frames)), expected);
    }
}

#[test]
fn a_jump_is_a_pop_unless_it_is_a_cut_a_shake_or_the_players_wish() {
    let frames = in_the_open(|time| [0.0, 12.0 * from(1.0, time)]);
    let faults = judge_2d(&frames);
    assert_eq!((kinds(&faults), faults[0].frame), (vec!["pop"], 60));
    let excuses: [fn(&mut Frame<Picture2D>); 3] = [
        |it| it.is_cut = true,
        |it| it.is_shaken = true,
        |it| it.asked.shift = 0.06,
    ];
    for excuse in excuses {
        let mut frames = frames.clone();
        excuse(&mut frames[60]);
        assert_eq!(judge_2d(&frames), []);
    }
}

#[test]
fn a_sudden_turn_or_zoom_is_a_pop_but_passing_half_a_turn_is_not() {
    let rows = [
        ([0.0, 0.1], 1.0, 1),
        ([0.0; 2], 1.1, 1),
        ([PI, -PI], 1.0, 0),
    ];
    for (angles, zoom, count) in rows {
        let mut frames = in_the_open(|_| [0.0; 2]);
        for (index, frame) in frames.iter_mut().enumerate() {
            let (view, is_after) = (&mut frame.picture.view, usize::from(index >= 60));
            (view.angle, view.size) = (angles[is_after], SIZE * [1.0, zoom][is_after]);
        }
        assert_eq!(kinds(&judge_2d(&frames)), ["pop"].repeat(count));
    }
}

#[test]
fn a_view_that_swings_or_creeps_is_restless() {
    let swings = in_the_open(|time| [20.0 * time, 20.0 * time + 6.0 * (time * 12.0).sin()]);
    let creeps = in_the_open(|time| [0.0, 8.0 * time]);
    for frames in [swings, creeps] {
        assert_eq!(kinds(&judge_2d(&frames)), ["restless"]);
    }
}

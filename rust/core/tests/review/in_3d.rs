use crate::{from, kinds, track};
use approx::assert_abs_diff_eq;
use followcam_core::review::{Frame, Picture3D, Projection, Subject, View3D, judge_3d};
use glam::{DQuat, DVec3, dvec2};

/// `orbit` gives the yaw and the distance of a camera round a hero who runs along X.
fn play(orbit: impl Fn(f64) -> [f64; 2]) -> Vec<Frame<Picture3D>> {
    track(|time| {
        let ([yaw, distance], hero) = (orbit(time), DVec3::X * time);
        let rotation = DQuat::from_rotation_y(yaw);
        Picture3D {
            view: View3D {
                eye: hero + rotation * DVec3::Z * distance,
                rotation,
                projection: Projection::Perspective(dvec2(2.7, 1.5)),
            },
            subject: Some(Subject {
                centre: hero,
                reach: DVec3::new(0.4, 0.9, 0.4),
                ..Subject::default()
            }),
            ..Picture3D::default()
        }
    })
}

#[test]
fn a_steady_orbit_has_no_fault() {
    assert_eq!(judge_3d(&play(|time| [time, 4.0])), []);
}

#[test]
fn a_hero_behind_the_camera_is_lost() {
    assert_eq!(kinds(&judge_3d(&play(|_| [0.0, -3.0]))), ["lost"]);
}

#[test]
fn a_wall_may_cover_the_hero_for_up_to_a_second() {
    let mut frames = play(|_| [0.0, 4.0]);
    for index in (100..150).chain(300..390) {
        frames[index].picture.is_covered = true;
    }
    let faults = judge_3d(&frames);
    assert_eq!((kinds(&faults), faults[0].frame), (vec!["hidden"], 300));
    assert_abs_diff_eq!(faults[0].size, 1.5, epsilon = 1e-6);
}

#[test]
fn an_eye_in_a_solid_is_outside_also_in_a_shake() {
    let mut frames = play(|_| [0.0, 4.0]);
    (frames[9].picture.is_outside, frames[9].is_shaken) = (true, true);
    assert_eq!(kinds(&judge_3d(&frames)), ["outside"]);
}

#[test]
fn coming_in_at_once_is_a_pop_unless_the_player_turns_or_the_game_wants_it() {
    let frames = play(|time| [0.0, 4.0 - 2.0 * from(1.0, time)]);
    assert_eq!(kinds(&judge_3d(&frames)), ["pop"]);
    let excuses: [fn(&mut Frame<Picture3D>); 2] =
        [|it| it.asked.turn = 1.0, |it| it.picture.may_come_in = true];
    for excuse in excuses {
        let mut frames = frames.clone();
        excuse(&mut frames[60]);
        assert_eq!(judge_3d(&frames), []);
    }
}

#[test]
fn a_camera_that_pumps_in_and_out_is_restless() {
    let frames = play(|time| [0.0, 4.0 + 0.5 * (time * 10.0).sin()]);
    assert_eq!(kinds(&judge_3d(&frames)), ["restless"]);
}

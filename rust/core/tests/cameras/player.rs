//! Peeking, browsing, and groups with no leader.

use crate::game::{Game, TICK, largest_step, rect};
use crate::modes::group;
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::motion::Change;
use followcam_core::camera_2d::snapshot::Presence;
use followcam_core::camera_2d::technique::{Controls, Technique};
use followcam_core::camera_2d::techniques::browse::{self, Browse, Gestures};
use followcam_core::camera_2d::techniques::group::middle;
use followcam_core::camera_2d::techniques::peek::{Peeking, Settings};
use followcam_core::camera_2d::walls::Walls;
use followcam_core::timing::tick::Tick;
use glam::{DVec2, dvec2};

fn browse() -> Browse {
    let mut browse = Browse::default();
    browse.settings = browse::Settings {
        zooms: (0.25, 4.0),
        zoom_rate: 12.0,
        ..Default::default()
    };
    browse
}

/// One step of a 320 × 180 view in a room of half scale. Returns its centre and scale.
fn steer(browse: &mut Browse, centre: DVec2, walls: Walls, gestures: Gestures) -> (DVec2, f64) {
    let lens = &Game::new(320.0, 180.0).scene.properties.lens;
    browse.gestures = Gestures {
        seconds: TICK,
        ..gestures
    };
    let controls = Controls {
        centre,
        has_target: false,
        lens,
        angle: 0.0,
        scale: 0.5,
        walls: &walls,
        tick: Tick::of(0.0),
    };
    let steering = browse.steer(&controls).unwrap();
    (steering.centre.unwrap(), steering.scale)
}

#[test]
fn a_peek_waits_goes_its_full_distance_from_the_floor_and_ends_with_a_step() {
    let mut peek = Peeking::default();
    (peek.settings, peek.held) = (
        Settings {
            distance: None,
            delay: 0.5,
            rate: 8.0,
        },
        dvec2(0.0, -3.0),
    );
    let mut game = Game::new(128.0, 128.0).with(peek);
    game.scene.properties.limits = Some(rect(-900.0, -900.0, 1800.0, 950.0));
    let path = game.walk(DVec2::ZERO, 90);
    assert_eq!((path[28].y, path[89].y), (-14.0, -54.0));
    assert!(path[31].y < -18.0 && largest_step(&path) < 5.0);
    assert_eq!(game.walk(dvec2(60.0, 0.0), 50)[49].y, -14.0);
}

#[test]
fn the_point_under_the_cursor_stays_all_through_a_zoom_to_its_limit() {
    let (mut browse, mut view, pivot) = (browse(), (dvec2(500.0, 0.0), 1.0), dvec2(40.0, 150.0));
    for wheeled in [vec![9.0], vec![0.0; 120]].concat() {
        view = steer(
            &mut browse,
            view.0,
            Walls::NONE,
            Gestures {
                wheeled,
                pivot: Some(pivot),
                ..Gestures::default()
            },
        );
        assert_abs_diff_eq!(
            view.0 + dvec2(-120.0, 60.0) * 0.5 * view.1,
            dvec2(440.0, 30.0),
            epsilon = 1e-9
        );
        assert!(
            wheeled == 0.0 || (0.7..0.8).contains(&view.1),
            "it is eased"
        );
    }
    assert_abs_diff_eq!(view.1, 0.25, epsilon = 1e-9);
    assert!(
        !browse.is_browsing,
        "a zoom alone leaves the camera following"
    );
}

#[test]
fn a_pinch_is_not_eased_and_never_outgrows_the_walls() {
    let walls = Walls {
        bounds: Some(rect(0.0, 0.0, 480.0, 900.0)),
        ..Walls::NONE
    };
    for (pinched, scale) in [(2_f64.ln(), 0.5), (-9.0, 3.0)] {
        let steered = steer(
            &mut browse(),
            DVec2::ZERO,
            walls,
            Gestures {
                pinched,
                ..Gestures::default()
            },
        );
        assert_abs_diff_eq!(steered.1, scale, epsilon = 1e-9);
    }
}

#[test]
fn drags_sticks_and_edges_pan() {
    let none = Gestures::default();
    let hovering = |x, y| Gestures {
        hovering: Some(dvec2(x, y)),
        ..none
    };
    for (gestures, moved) in [
        (
            Gestures {
                dragged: dvec2(10.0, -4.0),
                ..none
            },
            dvec2(-5.0, 2.0),
        ),
        (
            Gestures {
                stick: dvec2(0.0, 7.0),
                ..none
            },
            dvec2(0.0, 2.25),
        ),
        (hovering(2.0, 90.0), dvec2(-2.25, 0.0)),
        (hovering(100.0, 177.0), dvec2(0.0, 2.25)),
        (hovering(4.0, 175.0), DVec2::ZERO),
        (hovering(-5.0, 90.0), DVec2::ZERO),
    ] {
        let mut browse = browse();
        assert_abs_diff_eq!(
            steer(&mut browse, DVec2::ZERO, Walls::NONE, gestures).0,
            moved,
            epsilon = 1e-9
        );
        assert_eq!(browse.is_browsing, moved != DVec2::ZERO);
    }
}

#[test]
fn a_browsed_view_stays_where_it_is_put_until_there_is_a_target_to_glide_to() {
    let mut game = Game::new(128.0, 128.0).with(browse());
    (game.scene.target.presence, game.scene.placed_at) =
        (Presence::Absent, Some(dvec2(200.0, 0.0)));
    game.walk(DVec2::ZERO, 1);
    game.scene.placed_at = None;
    assert_eq!(game.settle(), dvec2(200.0, 0.0));
    (
        game.scene.target.presence,
        game.scene.settings.keep_on_screen,
    ) = (Presence::Node, true);
    let path = game.walk(DVec2::ZERO, 33);
    assert!(path[0].x > 199.0 && largest_step(&path) < 9.1 && path[32].x == 0.0);
}

#[test]
fn a_leaderless_group_leans_toward_weight_holds_everyone_and_glides_on_a_change() {
    let mut group = group(&[dvec2(-100.0, 0.0), dvec2(200.0, 0.0)]);
    let (even, both) = middle(&group.members).unwrap();
    assert_ne!(middle(&group.members[..1]).unwrap().1, both);
    group.members[1].weight = 3.0;
    let (heavy, _) = middle(&group.members).unwrap();
    assert_eq!((even.x, heavy.x), (50.0, 125.0));

    let settings = &mut group.settings;
    (
        settings.is_leaderless,
        settings.padding,
        settings.padding_axes,
    ) = (true, Some(10.0), Some(dvec2(2.0, 1.0)));
    let mut game = Game::new(320.0, 180.0).with(group);
    game.scene.target.position = heavy;
    assert_abs_diff_eq!(game.settle(), heavy, epsilon = 1e-9);
    assert_abs_diff_eq!(game.view().size().x, 470.0, epsilon = 1e-9);

    let mut alone = Game::new(320.0, 180.0);
    alone.settle();
    alone.camera.change_target(Change::Regroup);
    let path = alone.jump(dvec2(100.0, 0.0), 33);
    assert!(path[0].x < 1.0 && largest_step(&path) < 4.6 && path[32].x == 100.0);
}

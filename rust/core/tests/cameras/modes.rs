//! Each of the eight modes.

use crate::game::{Game, largest_step, rect};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::techniques::aim::{Aim, Pointer};
use followcam_core::camera_2d::techniques::group::{Group, Member};
use followcam_core::camera_2d::techniques::look_ahead::LookAhead;
use followcam_core::camera_2d::techniques::poi::{Field, Poi};
use followcam_core::camera_2d::techniques::rooms::Rooms;
use glam::{BVec2, DVec2, dvec2};

pub fn look_ahead() -> LookAhead {
    let mut technique = LookAhead::default();
    (technique.settings.rate, technique.settings.axes) = (3.4, DVec2::ONE);
    technique
}

pub fn grid_rooms() -> Rooms {
    let mut rooms = Rooms::default();
    rooms.settings.slide_time = 0.55;
    rooms
}

pub fn group(members: &[DVec2]) -> Group {
    let mut group = Group::default();
    group.settings.zoom_rate = 3.5;
    let numbered = members.iter().zip(1..);
    group.members = numbered
        .map(|(&position, id)| Member {
            id,
            position,
            weight: 1.0,
        })
        .collect();
    group
}

#[test]
fn locked_is_on_the_target_in_every_tick() {
    let mut game = Game::new(128.0, 128.0);
    game.scene.settings.follow_offset = dvec2(0.0, -7.0);
    game.scene.properties.lens.offset = dvec2(3.0, 0.0);
    let path = game.walk(dvec2(60.0, 120.0), 2);
    assert_eq!(path, [dvec2(4.0, -5.0), dvec2(5.0, -3.0)]);
}

#[test]
fn smooth_comes_within_a_pixel_of_100_in_104_ticks() {
    let mut game = Game::new(128.0, 128.0);
    game.scene.properties.smoothing = Some(2.6);
    let path = game.jump(dvec2(100.0, 0.0), 110);
    assert_eq!(path.iter().position(|centre| centre.x >= 99.0), Some(103));
}

#[test]
fn a_dead_zone_moves_only_when_pushed() {
    let mut game = Game::new(128.0, 128.0);
    (game.scene.properties.drags, game.dead_zone) = (BVec2::TRUE, rect(-10.0, -18.0, 32.0, 36.0));
    assert_eq!(game.jump(dvec2(22.0, -18.0), 1), [DVec2::ZERO]);
    assert_eq!(game.jump(dvec2(30.0, -20.0), 1), [dvec2(8.0, -2.0)]);
    assert_eq!(game.jump(dvec2(-5.0, 0.0), 1), [dvec2(5.0, -2.0)]);
}

#[test]
fn rooms_hold_still_and_slide_for_33_ticks() {
    let mut game = Game::new(320.0, 180.0).with(grid_rooms());
    game.scene.target.position = dvec2(299.0, 10.0);
    let path = game.walk(dvec2(120.0, 0.0), 60);
    assert_eq!(path[..10], [dvec2(160.0, 90.0); 10]);
    assert_eq!(path.iter().position(|centre| centre.x == 480.0), Some(42));
    assert!((14.0..14.6).contains(&largest_step(&path)));
}

#[test]
fn look_ahead_leads_by_a_quarter_of_the_view_and_comes_back() {
    let mut game = Game::new(320.0, 180.0).with(look_ahead());
    let centre = game.walk(dvec2(-60.0, 0.0), 600)[599];
    assert_abs_diff_eq!(centre, dvec2(-645.0, 0.0), epsilon = 1e-6);
    assert_abs_diff_eq!(game.settle().x, -600.0, epsilon = 1e-6);
}

#[test]
fn a_point_of_interest_pulls_only_from_nearby() {
    let field = Field {
        pull: 0.6,
        near: 24.0,
        far: 60.0,
    };
    let mut game = Game::new(128.0, 128.0).with(Poi {
        points: vec![(dvec2(100.0, 0.0), field)],
    });
    assert_eq!(game.jump(dvec2(40.0, 0.0), 1)[0].x, 40.0);
    assert_eq!(game.jump(dvec2(80.0, 0.0), 1)[0].x, 92.0);
}

#[test]
fn aim_leans_toward_the_cursor_as_far_as_the_margin_and_the_motion_scale_allow() {
    for (share, motion_scale, lean) in [(0.45, 1.0, 28.8), (2.0, 1.0, 57.6), (2.0, 0.25, 14.4)] {
        let mut aim = Aim::default();
        aim.settings.share = share;
        aim.pointer = Some(Pointer::Mouse {
            position: dvec2(128.0, 64.0),
            starts_parked: false,
        });
        let mut game = Game::new(128.0, 128.0).with(aim);
        (game.scene.motion_scale, game.scene.settings.follow_rate) = (motion_scale, 8.0);
        assert_abs_diff_eq!(game.settle(), dvec2(lean, 0.0), epsilon = 1e-9);
    }
}

#[test]
fn two_targets_are_framed_from_their_midpoint_whatever_the_motion_scale() {
    let mut game = Game::new(128.0, 128.0).with(group(&[dvec2(110.0, 10.0)]));
    (game.scene.motion_scale, game.scene.target.position) = (0.0, dvec2(10.0, 10.0));
    assert_eq!(game.settle(), dvec2(60.0, 10.0));
    assert_abs_diff_eq!(game.view().size().x, 204.0, epsilon = 1e-9);
}

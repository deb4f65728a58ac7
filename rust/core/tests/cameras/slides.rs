//! Slides that are interrupted, outrun or carried along, and targets that change.

use crate::game::{Game, TICK, largest_step, rect};
use crate::modes::{grid_rooms, group, look_ahead};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::motion::Change;
use followcam_core::camera_2d::room_tracker::{Room, RoomId};
use followcam_core::camera_2d::snapshot::Bounds;
use followcam_core::camera_2d::techniques::rooms::Rooms;
use followcam_core::geometry::rect::Rect;
use followcam_core::timing::tick::Step;
use glam::{DVec2, dvec2};

fn regions(rects: &[Rect]) -> Rooms {
    let mut rooms = grid_rooms();
    let room = |(rect, id): (&Rect, u64)| Room {
        id: RoomId::Region(id),
        patch: (*rect).into(),
        scale: 1.0,
        priority: 0,
    };
    rooms.regions = rects.iter().zip(0..).map(room).collect();
    rooms
}

fn game_at(rooms: Rooms, x: f64, y: f64) -> Game {
    let mut game = Game::new(320.0, 180.0).with(rooms);
    game.scene.target.position = dvec2(x, y);
    game
}

#[test]
fn a_fast_fall_through_rooms_keeps_the_target_in_view() {
    let mut game = game_at(grid_rooms(), 160.0, 90.0);
    for _ in 0..180 {
        game.walk(dvec2(0.0, 600.0), 1);
        assert!(
            game.view()
                .grown(DVec2::splat(1e-6))
                .contains(game.scene.target.position)
        );
    }
    assert_abs_diff_eq!(
        largest_step(&game.walk(dvec2(0.0, 600.0), 60)),
        10.0,
        epsilon = 1.0
    );
}

#[test]
fn an_interrupted_slide_keeps_its_speed_and_never_overshoots() {
    for ticks in [8, 16, 28] {
        let mut game = game_at(grid_rooms(), 310.0, 170.0);
        let mut path = game.jump(dvec2(330.0, 170.0), ticks);
        path.extend(game.jump(dvec2(330.0, 185.0), 40));
        let speeds = Vec::from_iter(path.windows(2).map(|pair| pair[1].x - pair[0].x));
        assert!(
            speeds
                .windows(2)
                .all(|pair| (pair[1] - pair[0]).abs() < 2.0),
            "{ticks}"
        );
        assert!(speeds.iter().all(|speed| *speed >= -1e-9));
        assert_eq!(path[path.len() - 1], dvec2(480.0, 270.0));
    }
}

#[test]
fn a_fall_is_followed_down_a_long_gap_but_not_into_a_pit() {
    for (below, follows) in [
        (rect(0.0, 900.0, 320.0, 180.0), true),
        (rect(900.0, 0.0, 320.0, 180.0), false),
    ] {
        let mut game = game_at(
            regions(&[rect(0.0, 0.0, 320.0, 180.0), below]),
            310.0,
            170.0,
        );
        let path = Vec::from_iter(
            (0..60).flat_map(|tick| game.walk(dvec2(0.0, 10.0 * f64::from(tick)), 1)),
        );
        let expected = if follows {
            game.scene.target.position
        } else {
            dvec2(160.0, 90.0)
        };
        assert_abs_diff_eq!(path[59], expected, epsilon = 1e-9);
    }
}

#[test]
fn framing_never_overhangs_a_small_room() {
    let small = rect(320.0, 0.0, 340.0, 190.0);
    let rooms = regions(&[rect(-1000.0, -500.0, 1320.0, 1000.0), small]);
    let mut game = game_at(rooms, 310.0, 90.0).with(group(&[dvec2(300.0, 250.0)]));
    game.settle();
    game.jump(dvec2(330.0, 90.0), 33);
    assert!(small.grown(DVec2::splat(1e-6)).encloses(game.view()));
}

#[test]
fn bounds_on_a_ship_are_interpolated_and_carry_a_slide() {
    let mut game = Game::new(128.0, 128.0);
    let sail = |game: &mut Game, id, tick: u32, x: f64| {
        let moved = f64::from(tick) * 10.0;
        game.scene.bounds = Some(Bounds {
            is_interpolated: true,
            ..Bounds::upright(id, rect(x + moved, -64.0, 128.0, 128.0))
        });
        game.scene.target.position.x = moved;
        game.step(if tick == 0 { Step::CUT } else { Step::of(TICK) })
            .centre
            .x
            - moved
    };
    (0..3).for_each(|tick| _ = sail(&mut game, 1, tick, 0.0));
    assert_eq!(game.shot(0.5).centre.x, 79.0);
    let aboard = Vec::from_iter((3..36).map(|tick| sail(&mut game, 2, tick, 100.0)));
    assert_abs_diff_eq!(aboard[10], 64.0 + 100.0 * 7.0 / 27.0, epsilon = 1e-9);
}

#[test]
fn the_way_to_a_new_target_is_eased_and_holds_no_lead() {
    let mut lead = look_ahead();
    lead.settings.hold = true;
    let mut game = Game::new(128.0, 128.0).with(lead);
    (
        game.scene.settings.follow_rate,
        game.scene.settings.keep_on_screen,
    ) = (3.0, true);
    game.walk(dvec2(60.0, 0.0), 60);
    game.camera.change_target(Change::Switch);
    let path = game.jump(dvec2(560.0, 0.0), 900);
    assert!(path[0].x < 110.0 && largest_step(&path) < 25.0);
    assert_abs_diff_eq!(path[899].x, 560.0, epsilon = 1e-6);
}

#[test]
fn a_shifted_world_gives_the_same_path() {
    let by = dvec2(-1000.0, 70.0);
    let [plain, shifted] = [DVec2::ZERO, by].map(|by| {
        let mut game = game_at(grid_rooms(), 300.0, 90.0).with(look_ahead());
        game.scene.settings.follow_rate = 5.0;
        game.walk(dvec2(120.0, 0.0), 20);
        game.scene.target.position += by;
        game.camera.shift(&mut game.techniques, by);
        [
            vec![game.shot(0.5).centre],
            game.walk(dvec2(120.0, 0.0), 30),
        ]
        .concat()
    });
    for (plain, shifted) in plain.into_iter().zip(shifted) {
        assert_abs_diff_eq!(plain + by, shifted, epsilon = 1e-9);
    }
}

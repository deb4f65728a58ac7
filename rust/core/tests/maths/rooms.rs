use crate::support::{for_all, rect};
use followcam_core::camera_2d::room_tracker::{Grid, Room, RoomId, RoomTracker};
use followcam_core::geometry::rect::Rect;
use glam::{DVec2, dvec2, i64vec2};

/// A region 100 px high, whose floor is at y = 100.
fn region(id: u64, x: f64, width: f64, priority: i64) -> Room {
    let (id, rect) = (RoomId::Region(id), rect(x, 0.0, width, 100.0));
    Room {
        id,
        patch: rect.into(),
        scale: 1.0,
        priority,
    }
}

/// Walks just above the floor, with a return margin of 4 px, and checks the room at each `x`.
#[track_caller]
fn walk(tracker: &mut RoomTracker, rooms: &[Room], path: &[(f64, u64)]) {
    for (step, &(x, id)) in path.iter().enumerate() {
        let target = dvec2(x, 99.0);
        if let Some(room) = tracker.best(target, rooms) {
            tracker.enter(room.clone(), target, 4.0);
        }
        let current = tracker.current().map(|room| room.id);
        assert_eq!(current, Some(RoomId::Region(id)), "step {step}, at {x}");
    }
}

#[test]
fn grid_cells_count_from_the_origin_in_both_directions() {
    let grid = Grid {
        origin: dvec2(10.0, 20.0),
        size: dvec2(128.0, 64.0),
    };
    let room = grid.room_at(dvec2(9.0, 84.0));
    assert_eq!(room.id, RoomId::Cell(i64vec2(-1, 1)));
    assert_eq!(room.patch.rect, rect(-118.0, 84.0, 128.0, 64.0));
    assert_eq!(grid.room_with(room.id), Some(room));
    assert_eq!(grid.room_with(RoomId::Region(1)), None);
}

#[test]
fn a_side_under_one_pixel_has_no_walls() {
    let grid = Grid {
        origin: DVec2::ZERO,
        size: dvec2(128.0, 0.0),
    };
    let room = grid.room_at(dvec2(130.0, -1e9));
    assert_eq!(
        (room.patch.rect.min.x, room.patch.rect.max.x),
        (128.0, 256.0)
    );
    assert_eq!(grid.room_at(dvec2(130.0, 1e9)), room);
}

#[test]
fn a_point_on_a_grid_line_is_in_its_room_whatever_the_zoom() {
    for zoom in [3.0, 5.0, 6.0, 7.0] {
        let view = dvec2(1152.0, 648.0);
        let grid = Grid {
            origin: DVec2::ZERO,
            size: view / zoom,
        };
        for views in -30..30 {
            let point = view * f64::from(views);
            assert!(
                grid.room_at(point).patch.rect.contains(point),
                "{point} at zoom {zoom}"
            );
        }
    }
}

#[test]
fn any_point_is_in_its_room_on_an_extreme_grid() {
    for_all(|case| {
        let grid = Grid {
            origin: case.extreme_point(),
            size: case.extreme_point().abs(),
        };
        let point = case.extreme_point();
        assert!(
            grid.room_at(point).patch.rect.contains(point),
            "{point} in {grid:?}"
        );
    });
}

#[test]
fn a_first_crossing_is_immediate_and_a_wiggle_in_the_doorway_is_one_switch() {
    let rooms = [0, 1, 2].map(|id| region(id, id as f64 * 100.0, 100.0, 0));
    let mut tracker = RoomTracker::default();
    walk(
        &mut tracker,
        &rooms,
        &[(99.0, 0), (100.0, 1), (97.0, 1), (101.0, 1), (96.0, 0)],
    );
    walk(&mut tracker, &rooms, &[(103.0, 0), (104.0, 1), (200.0, 2)]);
}

#[test]
fn a_gap_keeps_the_last_room_and_does_not_count_toward_the_margin() {
    let rooms = [region(0, 0.0, 100.0, 0), region(1, 150.0, 100.0, 0)];
    let path = [
        (50.0, 0),
        (149.0, 0),
        (150.0, 1),
        (120.0, 1),
        (97.0, 1),
        (96.0, 0),
    ];
    walk(&mut RoomTracker::default(), &rooms, &path);
}

#[test]
fn overlaps_go_by_priority_then_the_current_room_then_the_smallest() {
    let hall = region(0, 0.0, 500.0, 0);
    let (nook, vault) = (region(1, 100.0, 50.0, 0), region(2, 300.0, 900.0, 1));
    for rooms in [
        [hall.clone(), nook.clone(), vault.clone()],
        [vault, nook, hall],
    ] {
        let path = [(120.0, 1), (50.0, 0), (120.0, 0), (300.0, 2)];
        walk(&mut RoomTracker::default(), &rooms, &path);
    }
}

#[test]
fn a_room_inside_another_is_re_entered_from_either_side_along_their_shared_floor() {
    let rooms = [region(0, 0.0, 500.0, 0), region(1, 100.0, 100.0, 1)];
    let mut tracker = RoomTracker::default();
    walk(
        &mut tracker,
        &rooms,
        &[(150.0, 1), (99.0, 0), (103.0, 0), (104.0, 1)],
    );
    walk(
        &mut tracker,
        &rooms,
        &[(203.0, 1), (204.0, 0), (197.0, 0), (196.0, 1)],
    );
}

#[test]
fn a_room_narrower_than_the_margin_can_be_re_entered() {
    let rooms = [region(0, 0.0, 2.0, 0), region(1, 2.0, 100.0, 0)];
    walk(
        &mut RoomTracker::default(),
        &rooms,
        &[(1.0, 0), (3.0, 1), (1.0, 0)],
    );
}

#[test]
fn a_cut_forgets_the_way_here_and_a_room_that_is_out_of_reach() {
    let rooms = [region(0, 0.0, 100.0, 0), region(1, 100.0, 100.0, 0)];
    let mut tracker = RoomTracker::default();
    walk(&mut tracker, &rooms, &[(50.0, 0), (100.0, 1)]);
    tracker.forget(dvec2(99.0, 99.0), 128.0);
    assert_eq!(tracker.current(), Some(&rooms[1]));
    walk(&mut tracker, &rooms, &[(99.0, 0)]);
    tracker.forget(dvec2(-129.0, 99.0), 128.0);
    assert_eq!(tracker.current(), None);
}

#[test]
fn the_current_room_follows_a_resize_and_goes_when_removed() {
    let room = region(0, 0.0, 100.0, 0);
    let resized = Room {
        patch: Rect::EVERYWHERE.into(),
        ..room
    };
    let mut tracker = RoomTracker::default();
    walk(&mut tracker, std::slice::from_ref(&room), &[(50.0, 0)]);
    tracker.refresh(|id| (id == room.id).then(|| resized.clone()));
    assert_eq!(tracker.current(), Some(&resized));
    tracker.refresh(|_| None);
    assert_eq!(tracker.current(), None);
}

#[test]
fn a_shift_moves_the_current_room() {
    let mut tracker = RoomTracker::default();
    walk(&mut tracker, &[region(1, 0.0, 100.0, 0)], &[(50.0, 1)]);
    tracker.shift(dvec2(-300.0, 0.0));
    assert_eq!(tracker.current(), Some(&region(1, -300.0, 100.0, 0)));
}

use followcam_core::borrowed::{Borrowed, BorrowedZoom};
use glam::{Vec2, vec2};

const OWN: Vec2 = vec2(1.0, 2.0);
const SHAKEN: Vec2 = vec2(4.0, -3.0);

fn shaken() -> Borrowed {
    let mut offset = Borrowed::new(OWN);
    offset.write(SHAKEN);
    offset
}

#[test]
fn the_cameras_write_is_not_taken_for_the_games() {
    assert_eq!(shaken().own(SHAKEN), OWN);
}

#[test]
fn a_write_to_one_axis_does_not_adopt_the_shake_in_the_other() {
    let mut offset = shaken();
    for _ in 0..2 {
        assert_eq!(offset.own(SHAKEN.with_x(10.0)), OWN.with_x(10.0));
    }
}

#[test]
fn a_write_that_is_no_number_is_ignored_and_overwritten() {
    let mut offset = shaken();
    assert_eq!(offset.own(vec2(f32::NAN, f32::INFINITY)), OWN);
    assert!(offset.write(SHAKEN));
}

#[test]
fn the_property_needs_writing_only_when_it_holds_something_else() {
    let mut offset = shaken();
    assert!(!offset.write(SHAKEN));
    offset.own(Vec2::ZERO);
    assert!(offset.write(SHAKEN));
}

/// The zoom on screen after `writes` by the game, `apart` frames apart, where the camera doubles it.
fn doubled(writes: u32, apart: u64, next: impl Fn(u32, Vec2) -> Vec2) -> (f32, bool) {
    let (mut zoom, mut held) = (BorrowedZoom::default(), Vec2::splat(2.0));
    zoom.write(held);
    for index in 0..writes {
        held = zoom.own(next(index, held), u64::from(index) * apart) * 2.0;
        zoom.write(held);
    }
    (held.x, zoom.has_fed_back)
}

#[test]
fn a_zoom_that_is_eased_from_its_own_value_arrives_on_screen() {
    let (on_screen, has_fed_back) = doubled(200, 4, |_, held| held.lerp(Vec2::splat(1.5), 0.1));
    assert!((on_screen - 1.5).abs() < 0.001 && has_fed_back);
}

#[test]
fn a_tween_from_the_games_own_zoom_and_a_nudge_now_and_then_are_taken_at_their_word() {
    assert_eq!(
        doubled(33, 1, |index, _| Vec2::splat(1.0 + index as f32 / 16.0)),
        (6.0, false)
    );
    assert_eq!(
        doubled(4, 11, |_, held| held * 1.25),
        (2.0 * 2.5_f32.powi(4), false)
    );
}

#[test]
fn any_other_runaway_is_noticed() {
    assert!(doubled(30, 1, |_, held| held * 0.6).1);
}

#[test]
fn setting_the_own_zoom_keeps_the_cameras_factor() {
    let mut zoom = BorrowedZoom::default();
    zoom.write(Vec2::splat(2.0));
    assert_eq!(zoom.set_own(vec2(3.0, -1.0)), vec2(6.0, -2.0));
    assert_eq!(zoom.own(Vec2::splat(2.0), 0), vec2(3.0, -1.0));
}

#[test]
fn a_new_zoom_of_the_games_own_keeps_the_cameras_share() {
    let mut zoom = BorrowedZoom::default();
    zoom.own(Vec2::splat(2.0), 0);
    zoom.write(Vec2::splat(1.0));
    assert_eq!(zoom.set_own(vec2(-3.0, 3.0)), vec2(-1.5, 1.5));
}

#[test]
fn a_zoom_that_the_camera_leaves_alone_may_be_multiplied_for_ever() {
    let (mut zoom, mut held) = (BorrowedZoom::default(), Vec2::ONE);
    for frame in 0..20 {
        held = zoom.own(held * 2.0, frame);
        zoom.write(held);
    }
    assert_eq!((held.x, zoom.has_fed_back), (1_048_576.0, false));
}

#[test]
fn a_zoom_about_halfway_to_the_one_on_screen_is_no_nudge() {
    let (on_screen, has_fed_back) = doubled(4, 1, |_, held| held * 0.75);
    assert_eq!((on_screen, has_fed_back), (2.0 * 1.5_f32.powi(4), false));
}

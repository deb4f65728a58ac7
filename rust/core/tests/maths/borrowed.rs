use followcam_core::borrowed::Borrowed;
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

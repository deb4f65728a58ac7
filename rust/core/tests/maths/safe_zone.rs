use crate::support::{Case, LENS, for_all};
use approx::assert_abs_diff_eq;
use followcam_core::camera_2d::safe_zone::SafeZone;
use glam::{DVec2, dvec2};

/// A zone at any rotation, the centre that has the target in mid-screen, and a measure of where a
/// centre draws the target: 0 in the middle, 1 on the margin.
fn any_zone(case: &mut Case) -> (SafeZone, DVec2, impl Fn(DVec2) -> f64 + use<>) {
    let (target, lens, angle) = (case.point(1000.0), case.lens(), case.angle());
    let (scale, margin) = (case.between(0.5, 2.0), case.between(0.0, 0.4));
    let outness = move |centre: DVec2| {
        let apart = DVec2::from_angle(-angle).rotate(target - (centre + lens.offset));
        let drawn = apart * lens.zoom / scale / lens.pixels;
        drawn.abs().max_element() / (0.5 - margin)
    };
    let zone = SafeZone::new(target, &lens, scale, angle, margin);
    (zone, target - lens.offset, outness)
}

/// The target is at the origin, and may be 48 px from the centre.
fn plain_zone() -> SafeZone {
    SafeZone::new(DVec2::ZERO, &LENS, 1.0, 0.0, 0.125)
}

#[test]
fn a_lean_is_whole_or_capped_at_the_margin_at_any_rotation() {
    for_all(|case| {
        let (zone, middle, outness) = any_zone(case);
        let (anchor, lean) = (middle + case.point(1.0), case.point(150.0));
        let capped = zone.cap(anchor, lean);
        if outness(anchor + lean) < 1.0 {
            assert_abs_diff_eq!(capped, lean, epsilon = 1e-9);
        } else {
            assert_abs_diff_eq!(outness(anchor + capped), 1.0, epsilon = 1e-9);
        }
    });
}

#[test]
fn an_offset_past_the_margin_stands_but_no_lean_adds_to_it() {
    let cap = |lean| plain_zone().cap(dvec2(100.0, -100.0), lean);
    assert_eq!(cap(dvec2(10.0, -10.0)), DVec2::ZERO);
    assert_eq!(cap(dvec2(-10.0, 10.0)), dvec2(-10.0, 10.0));
}

#[test]
fn keeping_on_screen_brings_the_target_just_inside_the_margin() {
    for_all(|case| {
        let (zone, middle, outness) = any_zone(case);
        let centre = middle + case.point(200.0);
        let kept = outness(zone.keep(centre));
        assert_abs_diff_eq!(kept, outness(centre).min(1.0), epsilon = 1e-9);
    });
}

#[test]
fn a_lean_gives_way_to_lag_but_by_no_more_than_itself() {
    for angle in [0.0, 2.0] {
        let zone = SafeZone::new(DVec2::ZERO, &LENS, 1.0, angle, 0.125);
        let right = DVec2::from_angle(angle);
        for (from, to) in [(40.0, 40.0), (60.0, 48.0), (100.0, 80.0), (-100.0, -100.0)] {
            let centre = zone.give_way(right * from, right * 20.0);
            assert_abs_diff_eq!(centre, right * to, epsilon = 1e-9);
        }
    }
}

#[test]
fn the_reach_in_any_direction_ends_on_the_margin() {
    for_all(|case| {
        let (zone, middle, outness) = any_zone(case);
        let direction = DVec2::from_angle(case.angle());
        let reach = zone.reach_along(direction);
        let centre = middle + direction * reach;
        assert_abs_diff_eq!(outness(centre), 1.0, epsilon = 1e-9);
        assert_abs_diff_eq!(zone.ahead(centre, direction), reach, epsilon = 1e-9);
    });
}

#[test]
fn extreme_input_stays_finite() {
    for_all(|case| {
        let [target, centre, lean] = [(); 3].map(|()| case.extreme_point());
        let (lens, margin) = (case.extreme_lens(), case.pick(&[0.0, 0.5]));
        let zone = SafeZone::new(target, &lens, 1.0, case.angle(), margin);
        let sum = zone.cap(centre, lean) + zone.give_way(centre, lean) + zone.keep(centre);
        assert!(sum.is_finite() && zone.reach_along(DVec2::Y).is_finite());
    });
}

#[test]
fn a_grown_zone_allows_that_much_more() {
    let kept = plain_zone()
        .grown(dvec2(2.0, 5.0))
        .keep(dvec2(100.0, -100.0));
    assert_abs_diff_eq!(kept, dvec2(50.0, -53.0), epsilon = 1e-9);
}

//! How far the view goes past its walls, where they would hide a target that is in the level.
//!
//! It is added after the confine stage, and does not feed back.

use super::ease::Easing;
use super::given::Given;
use crate::camera_2d::lens::Pose;
use crate::camera_2d::safe_zone::SafeZone;
use crate::camera_2d::snapshot::Presence;
use crate::camera_2d::walls::Walls;
use crate::geometry::rect::Rect;
use crate::geometry::window::WHOLE;
use glam::DVec2;

/// A wider margin is not worth showing the outside for.
pub const WIDEST_MARGIN: f64 = 0.05;

pub fn overhang(given: &Given, easing: &Easing, mut view: Pose, walls: &Walls) -> DVec2 {
    if given.scene.target.presence == Presence::Absent {
        return DVec2::ZERO;
    }
    let subject = easing.subject();
    let up = DVec2::NEG_Y * above_level(given, subject, view, walls);
    if view.angle == 0.0 && given.lens.window == WHOLE {
        return up;
    }
    let on_screen = easing.keep_on_screen(given, view);
    let held_back = view.centre.distance(on_screen);
    if held_back == 0.0 {
        return up;
    }
    if view.angle == 0.0 {
        return up + under_interface(given, view, walls).nearest(on_screen - view.centre - up);
    }
    view.centre += up;
    up + toward_corner(given, subject, view).clamp_length_max(held_back)
}

/// The moves that put the outside only behind the interface, where a target at a wall would be hidden.
fn under_interface(given: &Given, view: Pose, walls: &Walls) -> Rect {
    let lens = given.lens;
    let [a, b] = [WHOLE.min - lens.window.min, WHOLE.max - lens.window.max]
        .map(|covered| lens.to_world(covered * lens.pixels, view.scale, 0.0));
    let moves = Rect::at(a).including(b);
    // Walls that are too small for the view have some of the outside there already.
    let shown = Rect::around(view.centre, given.reach(view.scale));
    let inside = walls.centres(DVec2::ZERO);
    Rect {
        min: (moves.min + (inside.min - shown.min).max(DVec2::ZERO)).min(DVec2::ZERO),
        max: (moves.max - (shown.max - inside.max).max(DVec2::ZERO)).max(DVec2::ZERO),
    }
}

/// Walls hold the upright box round a turned view, whose corners are off screen. The subject is shown
/// as far inside the view as it is inside that box, up to the margin.
fn toward_corner(given: &Given, subject: DVec2, view: Pose) -> DVec2 {
    let (lens, upright) = (
        given.lens,
        Rect::around(view.centre, given.reach(view.scale)),
    );
    let point = upright.nearest(subject);
    let size = lens.view().min_element() * view.scale;
    let inset = inset_on_screen(
        point,
        upright,
        view.angle,
        size * given.scene.settings.screen_margin.min(WIDEST_MARGIN),
    );
    let zone = SafeZone::new(point + lens.offset, lens, view.scale, view.angle, 0.0);
    zone.grown(-inset).keep(view.centre) - view.centre
}

/// How far inside the `upright` box a point is, up to `most`, along the axes of a view at that `angle`.
pub fn inset_on_screen(point: DVec2, upright: Rect, angle: f64, most: f64) -> DVec2 {
    let inset = (point - upright.min)
        .min(upright.max - point)
        .min(DVec2::splat(most))
        .max(DVec2::ZERO);
    inset.lerp(DVec2::new(inset.y, inset.x), angle.sin().powi(2))
}

/// Bounds that are the level itself end at its highest floor, and the target can stand on that.
fn above_level(given: &Given, subject: DVec2, view: Pose, walls: &Walls) -> f64 {
    let scene = given.scene;
    if !scene.bounds.as_ref().is_some_and(|bounds| bounds.is_solid) {
        return 0.0;
    }
    let reach = given.reach(view.scale);
    let highest = |walls: Walls| walls.centres(reach).min.y;
    let margin = 2.0 * reach.y * scene.settings.screen_margin;
    let head = subject.y + scene.target.extent.map_or(-margin, |extent| extent.min.y);
    let in_bounds = highest(Walls {
        bounds: walls.bounds,
        ..Walls::NONE
    });
    let in_limits = highest(Walls {
        limits: walls.limits,
        ..Walls::NONE
    });
    // The margin comes in as he rises, so the top holds for a hero who stays under it.
    let hidden = in_bounds - reach.y - head;
    let needed = hidden + hidden.min(margin);
    needed.min(view.centre.y - in_limits).max(0.0)
}

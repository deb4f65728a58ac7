//! How far the view goes past its walls, where they would hide a target that is in the level.
//!
//! It is added after the confine stage, and does not feed back.

use super::given::Given;
use crate::camera_2d::lens::Pose;
use crate::camera_2d::snapshot::Presence;
use crate::camera_2d::walls::Walls;
use glam::DVec2;

/// `view` is confined by `walls`.
pub fn overhang(given: &Given, subject: DVec2, view: Pose, walls: &Walls) -> DVec2 {
    if given.scene.target.presence == Presence::Absent {
        return DVec2::ZERO;
    }
    DVec2::NEG_Y * above_level(given, subject, view, walls)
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

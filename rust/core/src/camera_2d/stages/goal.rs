//! Puts the anchor, the offsets, the framing and the leans together.

use super::anchor::Anchor;
use super::framing::Frame;
use super::given::Given;
use crate::camera_2d::lens::Pose;
use glam::DVec2;

/// The goal, and the part of it that is lean: as much as keeps the subject inside the margin.
pub fn goal(
    given: &Given,
    anchor: &Anchor,
    offset: DVec2,
    frame: Frame,
    leans: DVec2,
) -> (Pose, DVec2) {
    let scene = given.scene;
    let mut goal = Pose {
        centre: anchor.position,
        scale: frame.scale,
        angle: given.angle,
    };
    goal.centre += offset + given.rest_shift(goal);
    if [frame.lean, leans] == [DVec2::ZERO; 2] {
        return (goal, DVec2::ZERO);
    }
    let zone = given.safe_zone(anchor.subject, frame.scale);
    let mut lean = zone.cap(goal.centre, frame.lean);
    // Framing is never calmed, or a player who gets motion sick would lose sight of a partner.
    if leans != DVec2::ZERO {
        lean = lean.lerp(
            zone.cap(goal.centre, frame.lean + leans),
            scene.motion_scale,
        );
    }
    goal.centre += lean;
    (goal, lean)
}

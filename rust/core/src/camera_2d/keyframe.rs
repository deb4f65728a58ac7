//! What a step leaves for the frames that are drawn after it.

use super::lens::{Lens, Pose};
use super::safe_zone::SafeZone;
use super::walls::Walls;
use glam::DVec2;

/// A view that shrinks to less than this share of its size between steps may lose the target.
const SUDDEN_SHRINK: f64 = 0.95;

#[derive(Clone, Copy, Debug, Default)]
pub struct Keyframe {
    pub pose: Pose,
    /// The boxes that the pose is inside, without those that it is still sliding to.
    pub walls: Walls,
    /// How far the pose is past them, so as to show the target.
    pub overhang: DVec2,
    /// The size of the view at the game's zoom.
    pub view: DVec2,
    /// The point that is kept on screen, and its margin.
    pub kept: Option<(DVec2, f64)>,
    /// It does not follow on from the one before.
    pub is_cut: bool,
}

impl Keyframe {
    pub fn shift(&mut self, by: DVec2) {
        self.walls.shift(by);
        self.pose.centre += by;
        self.kept.iter_mut().for_each(|(point, _)| *point += by);
    }

    /// Where `pose` must be to show the target, if the game has made the view smaller since.
    pub fn kept_in(&self, lens: &Lens, pose: Pose) -> DVec2 {
        let has_shrunk = lens.view().cmplt(self.view * SUDDEN_SHRINK).any();
        (self.kept.filter(|_| has_shrunk)).map_or(pose.centre, |(point, margin)| {
            SafeZone::new(point, lens, pose.scale, pose.angle, margin).keep(pose.centre)
        })
    }
}

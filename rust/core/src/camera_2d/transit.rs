//! The way that a 2D blend takes: round the corners of the walls that hold both of its ends.

use super::shot::Shot2D;
use crate::director::shot::Shot;
use crate::geometry::angle::{lerp_angle, nearest_turn};
use crate::geometry::patch::Patch;
use crate::geometry::shape::Passage;
use glam::DVec2;

#[derive(Clone, Debug, Default)]
pub struct Way {
    turn: Option<f64>,
    passage: Passage,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Level<'a> {
    /// A room and bounds. A straight line stays inside those that are rectangles.
    pub walls: [Option<&'a Patch>; 2],
    /// The viewport's size.
    pub pixels: DVec2,
}

impl Way {
    pub fn travel(&mut self, from: Shot2D, to: Shot2D, share: f64, level: &Level) -> Shot2D {
        let mut shot = from.mix(to, share);
        let shortest = to.angle - lerp_angle(from.mix(to, 0.0).angle, to.angle, 0.0);
        let turn = *(self.turn).insert(nearest_turn(shortest, self.turn.unwrap_or(shortest)));
        shot.angle -= (turn - shortest) * (1.0 - share);
        let ends = [from, to].map(|end| (end.centre, end.reach(level.pixels)));
        let reach = shot.reach(level.pixels);
        let mut walls = level.walls.into_iter().flatten();
        let inside = walls.find_map(|it| self.passage.between(it, ends, reach, share));
        shot.centre = inside.unwrap_or(shot.centre);
        shot
    }
}

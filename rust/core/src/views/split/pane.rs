//! From seats to panes and the lines between them.

use super::cell::{self, Side};
use crate::geometry::rect::Rect;
use glam::DVec2;

/// Pictures whose centres are nearer than this are one.
pub const SAME_PICTURE: f64 = 1e-3;
/// A line has its full width once its two pictures are this share of the screen apart.
const FULLY_OPEN: f64 = 0.125;

#[derive(Clone, Debug, Default)]
pub struct Pane {
    pub player: u64,
    /// The point of the world that its picture has in the middle of the whole screen.
    pub centre: DVec2,
    /// The part of the screen that it has: convex, and perhaps empty.
    pub cell: Vec<DVec2>,
    /// The parts of that which are outside the bounds, for each of their sides. These are empty
    /// except for a slanted pane at a wall, which cannot be full and have its player in it too.
    pub beyond_bounds: [Vec<DVec2>; 4],
}

#[derive(Clone, Copy, Debug)]
pub struct Divider {
    pub ends: [DVec2; 2],
    /// From 0, where the pictures on its sides are the same, to 1.
    pub opening: f64,
}

/// What all panes of a frame are cut from.
pub struct Sheet<'a> {
    pub seats: &'a [DVec2],
    pub screen: Rect,
    pub walls: Rect,
    /// How near a wall may push a player to another pane.
    pub margin: f64,
}

impl Sheet<'_> {
    /// Makes `pane` that of `seats[own]`, whose player is at `place`.
    pub fn cut(&self, pane: &mut Pane, own: usize, place: DVec2) {
        cell::outline(self.seats, own, self.screen, &mut pane.cell);
        let seat = self.screen.nearest(self.seats[own]);
        pane.centre = place - seat;
        if let Some(extent) = Rect::enclosing(pane.cell.iter().copied()) {
            let open = Rect {
                min: self.walls.min - extent.min,
                max: self.walls.max - extent.max,
            };
            let push = pane.centre - open.nearest(pane.centre);
            let share = Side::all_of(self.seats, own).map(|side| {
                let room = (side.depth(seat) - self.margin).max(0.0);
                let needed = side.normal.dot(push);
                if needed > room { room / needed } else { 1.0 }
            });
            pane.centre -= push * share.fold(1.0, f64::min);
        }
        let Rect { min, max } = self.walls.grown(DVec2::splat(SAME_PICTURE));
        let walls = [
            (DVec2::X, min),
            (DVec2::Y, min),
            (DVec2::NEG_X, max),
            (DVec2::NEG_Y, max),
        ];
        for (part, (normal, corner)) in pane.beyond_bounds.iter_mut().zip(walls) {
            let offset = normal.dot(corner - pane.centre);
            part.clone_from(&pane.cell);
            Side { normal, offset }.clip(part);
        }
    }

    pub fn dividers(&self, panes: &[Pane]) -> impl Iterator<Item = Divider> {
        let pairs = (0..panes.len()).flat_map(|own| (0..own).map(move |other| (own, other)));
        pairs.filter_map(|(own, other)| {
            let side = Side::nearer(self.seats, own, other);
            let is_on_line = |corner: &DVec2| side.depth(*corner).abs() < SAME_PICTURE;
            let on_line = panes[own].cell.iter().copied().filter(is_on_line);
            let along = |a: &DVec2, b: &DVec2| side.normal.perp_dot(a - b).total_cmp(&0.0);
            let ends = [on_line.clone().min_by(along)?, on_line.max_by(along)?];
            let apart = panes[own].centre.distance(panes[other].centre);
            let opening = (apart / (FULLY_OPEN * self.screen.size().min_element())).min(1.0);
            (ends[0].distance(ends[1]) > SAME_PICTURE).then_some(Divider { ends, opening })
        })
    }
}

/// Whether all these centres are those of one picture.
pub fn are_one(centres: impl IntoIterator<Item = DVec2>) -> bool {
    Rect::enclosing(centres).is_none_or(|all| all.size().max_element() < SAME_PICTURE)
}

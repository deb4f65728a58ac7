//! The part of the screen that is nearest to one seat.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// The points on one side of a line.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Of length 1, and pointing out.
    pub normal: DVec2,
    pub offset: f64,
}

impl Side {
    /// Where `own` is the nearer of two seats. Two in one place are set side by side.
    pub fn nearer(seats: &[DVec2], own: usize, other: usize) -> Self {
        let side_by_side = if own < other { DVec2::X } else { DVec2::NEG_X };
        let normal = (seats[other] - seats[own]).normalize_or(side_by_side);
        Self {
            normal,
            offset: normal.dot(seats[own].midpoint(seats[other])),
        }
    }

    pub fn all_of(seats: &[DVec2], own: usize) -> impl Iterator<Item = Self> {
        let others = (0..seats.len()).filter(move |other| *other != own);
        others.map(move |other| Self::nearer(seats, own, other))
    }

    /// Negative outside.
    pub fn depth(self, point: DVec2) -> f64 {
        self.offset - self.normal.dot(point)
    }

    /// Cuts what is outside off a convex polygon.
    pub fn clip(self, corners: &mut Vec<DVec2>) {
        let count = corners.len();
        for i in 0..count {
            let (from, to) = (corners[i], corners[(i + 1) % count]);
            let (before, after) = (self.depth(from), self.depth(to));
            if before >= 0.0 {
                corners.push(from);
            }
            if before * after < 0.0 {
                corners.push(from.lerp(to, before / (before - after)));
            }
        }
        corners.drain(..count);
    }
}

/// Fills `corners` with the cell of `seats[own]`, which may be empty.
pub fn outline(seats: &[DVec2], own: usize, screen: Rect, corners: &mut Vec<DVec2>) {
    corners.clear();
    corners.extend(screen.corners());
    Side::all_of(seats, own).for_each(|side| side.clip(corners));
}

/// A seat in that direction, just so far off the screen that the `others` leave it no cell.
pub fn off_screen(direction: DVec2, others: &[DVec2], screen: Rect) -> DVec2 {
    const STEPS: u8 = 30;
    // At the last step, it is further from the screen than any two points of that are apart.
    let step = direction.normalize_or(DVec2::Y) * screen.size().length() * 1.5 / f64::from(STEPS);
    let (mut seats, mut corners) = ([&[DVec2::ZERO], others].concat(), Vec::new());
    for _ in 0..STEPS {
        seats[0] += step;
        outline(&seats, 0, screen, &mut corners);
        if corners.is_empty() {
            break;
        }
    }
    seats[0]
}

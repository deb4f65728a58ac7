//! Where players are seated once nothing is changing.

use crate::geometry::rect::Rect;
use glam::DVec2;

/// How far from the middle of the screen two players get, as a share of its size: to the middle of
/// their halves.
const PAIR_REACH: f64 = 0.25;
/// More players share a picture for longer, as their panes would be small.
const GROUP_REACH: f64 = 0.35;

/// Seats players as they stand, drawn in toward the middle as far as it takes.
pub struct Huddle {
    middle: DVec2,
    /// The share of a player's distance from the middle that shows on the screen.
    share: f64,
    open: Rect,
}

impl Huddle {
    /// `open` holds the centres that a picture may have. `slack` scales how far seats reach.
    pub fn of(
        places: impl Iterator<Item = DVec2> + Clone,
        view: DVec2,
        open: Rect,
        slack: f64,
    ) -> Self {
        let middle = Rect::enclosing(places.clone()).map_or(DVec2::ZERO, Rect::centre);
        let is_pair = places.clone().count() <= 2;
        let reach = view * slack * if is_pair { PAIR_REACH } else { GROUP_REACH };
        let spread = places.map(|place| ((place - middle) / reach).length());
        Self {
            middle,
            share: spread.fold(1.0, f64::max).recip(),
            open,
        }
    }

    /// All share the picture that has this centre.
    pub fn around(middle: DVec2) -> Self {
        Self {
            middle,
            share: 1.0,
            open: Rect::EVERYWHERE,
        }
    }

    /// The centre of the picture of a player at `place`.
    pub fn centre(&self, place: DVec2) -> DVec2 {
        let beyond_reach = (place - self.middle) * (1.0 - self.share);
        self.open.nearest(self.middle + beyond_reach)
    }
}

/// The middles of equal panes, as shares of the screen: three in a row, four in two rows, and so
/// on. Each player gets the one that lies as their seat does among `seats`.
pub fn fixed_slots(seats: &[DVec2], view: DVec2) -> Vec<DVec2> {
    // Rows run along the screen's longer side.
    let turned = |point: DVec2| match view.x >= view.y {
        true => point,
        false => DVec2::new(point.y, point.x),
    };
    let rows = seats.len().isqrt().max(1);
    let mut order: Vec<usize> = (0..seats.len()).collect();
    order.sort_by(|a, b| turned(seats[*a]).y.total_cmp(&turned(seats[*b]).y));
    let (mut slots, mut rest) = (vec![DVec2::ZERO; seats.len()], &mut order[..]);
    for row in 0..rows {
        let columns = rest.len().div_ceil(rows - row);
        let members;
        (members, rest) = rest.split_at_mut(columns);
        members.sort_by(|a, b| turned(seats[*a]).x.total_cmp(&turned(seats[*b]).x));
        for (column, player) in members.iter().enumerate() {
            let cell = DVec2::new(column as f64, row as f64) + 0.5;
            slots[*player] = turned(cell / DVec2::new(columns as f64, rows as f64) - 0.5);
        }
    }
    slots
}

//! Panes that never move.

use glam::DVec2;

use crate::geometry::rect::Rect;

/// Halves along the longer side for two players, quarters for three or four, and so on.
/// It has a place for every cell of the grid, so the last ones may be spare.
pub fn fixed_panes(players: usize, screen: Rect) -> Vec<Rect> {
    let along = (1..).find(|side| side * side >= players).unwrap_or(1);
    let across = players.div_ceil(along).max(1);
    let (columns, rows) = if screen.size().x >= screen.size().y {
        (along, across)
    } else {
        (across, along)
    };
    let corner = |column: usize, row: usize| {
        (screen.min
            + screen.size() * DVec2::new(column as f64 / columns as f64, row as f64 / rows as f64))
        .round()
    };
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    cells
        .map(|(column, row)| Rect {
            min: corner(column, row),
            max: corner(column + 1, row + 1),
        })
        .collect()
}

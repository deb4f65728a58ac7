//! Lays out a split screen whose panes never move.

use followcam_core::views::split::fixed_panes;
use glam::DVec2;

use crate::convert::{narrow, narrow_rect, number_of, placed};
use crate::read::screen_area::ScreenArea;
use crate::runtime::views::players::Player;
use crate::runtime::views::split::{Frame, Layout, ShownPane};

pub fn lay_out(players: &mut [Player], frame: &Frame) -> Option<Layout> {
    players.first()?;
    let (whole, cells) = (
        frame.area.pixels,
        fixed_panes(players.len(), frame.area.pixels),
    );
    let masks = cells[players.len()..]
        .iter()
        .map(|it| it.corners().to_vec())
        .collect();
    let sides = cells.iter().flat_map(|cell| {
        let [corner, right, _, below] = cell.corners();
        [
            (cell.min.x > whole.min.x).then_some([corner, below]),
            (cell.min.y > whole.min.y).then_some([corner, right]),
        ]
    });
    let panes = players
        .iter_mut()
        .zip(&cells)
        .enumerate()
        .map(|(index, (player, cell))| {
            let shown = placed(
                narrow_rect(*cell),
                frame.area.from_viewport.affine_inverse(),
            );
            let (corner, size) =
                shown.map_or((DVec2::ZERO, DVec2::ONE), |it| (it.min, it.size().round()));
            match player.is_3d() {
                true => _ = player.render(&frame.outer, cell.size(), shown, index),
                false => player.stage(&frame.outer, size, shown, frame.defaults),
            }
            ShownPane {
                players: vec![number_of(player.camera.instance_id())],
                cell: cell.corners().to_vec(),
                area: ScreenArea {
                    pixels: *cell,
                    ..frame.area
                },
                canvas: player
                    .viewport
                    .get_canvas_transform()
                    .translated(narrow(corner)),
            }
        });
    Some(Layout {
        panes: panes.collect(),
        masks,
        lines: sides.flatten().map(|ends| (ends, 1.0)).collect(),
    })
}

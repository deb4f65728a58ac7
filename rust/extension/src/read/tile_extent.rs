//! The rectangle that a TileMapLayer's cells cover.
//!
//! Godot has no signal for a painted cell. It caches the used rectangle, but looks at every cell again
//! after any edit. So a game that digs on every frame would pay for the whole layer each time it is
//! asked, and the larger a layer is, the less often it is asked.
//! <https://github.com/godotengine/godot/issues/107342>

use godot::classes::TileMapLayer;
use godot::classes::tile_set::TileShape;
use godot::prelude::*;

/// How many cells Godot may have to look at in a frame, on average. They take about 40 µs.
const CELLS_ASKED_PER_FRAME: u64 = 5000;
/// The most frames for which a change to the used rectangle goes unnoticed.
const LONGEST_REST: u64 = 60;
/// A slanted layer is searched for new cells once in this many frames, unless it is huge.
const SEARCH_FRAMES: u64 = 120;
const MOST_SEARCHED_PER_FRAME: u64 = 1000;

#[derive(Default)]
pub struct TileExtent {
    used: Rect2i,
    rests_until: u64,
    slanted: Option<Slanted>,
}

impl TileExtent {
    pub fn read(&mut self, layer: &TileMapLayer, frame: u64) -> Option<Rect2> {
        let tile_set = layer.get_tile_set()?;
        if frame >= self.rests_until || godot::init::is_editor_hint() {
            self.ask(layer, frame);
        }
        let tile = tile_set.get_tile_size().to_vector2();
        if tile_set.get_tile_shape() == TileShape::SQUARE {
            return Some(Rect2::new(
                self.used.position.to_vector2() * tile,
                self.used.size.to_vector2() * tile,
            ));
        }
        // Where one odd cell lands tells the tile set's layouts apart.
        let of = (self.used, tile, layer.map_to_local(Vector2i::new(3, 7)));
        self.slanted
            .take_if(|known| known.of != of || known.finds_a_change(layer, frame));
        let slanted = self.slanted.get_or_insert_with(|| Slanted::read(layer, of));
        let centres = slanted.centres?;
        Some(Rect2::new(
            centres.position - tile / 2.0,
            centres.size + tile,
        ))
    }

    /// Has the next read ask Godot, however large the layer is.
    pub fn wake(&mut self) {
        self.rests_until = 0;
    }

    fn ask(&mut self, layer: &TileMapLayer, frame: u64) {
        let used = layer.get_used_rect();
        // A level that has just grown is likely to go on growing.
        let has_changed = std::mem::replace(&mut self.used, used) != used;
        let rest = (area(used) / CELLS_ASKED_PER_FRAME).min(LONGEST_REST);
        self.rests_until = if has_changed || rest < 2 {
            0
        } else {
            frame + rest
        };
    }
}

fn area(cells: Rect2i) -> u64 {
    u64::from(cells.size.x.unsigned_abs()) * u64::from(cells.size.y.unsigned_abs())
}

/// On an isometric or hexagonal grid, the used rectangle does not give the extent.
struct Slanted {
    of: (Rect2i, Vector2, Vector2),
    grid: Grid,
    /// The box round the centres of the cells, and the cell that holds each of its sides.
    centres: Option<Rect2>,
    outermost: Vec<Vector2i>,
    /// How many cells of the used rectangle have been searched, and the last frame that did so.
    searched: u64,
    frame: Option<u64>,
}

impl Slanted {
    fn read(layer: &TileMapLayer, of: (Rect2i, Vector2, Vector2)) -> Self {
        let grid = Grid::of(layer);
        // The layer's saved form is ten times as quick to read as its list of cells: a format number of
        // 2 bytes, then 12 bytes for each cell, which start with its coordinates.
        let data = layer.get_tile_map_data_as_array();
        let records = data.as_slice().get(2..).unwrap_or_default();
        let cells = records.chunks_exact(12).map(|record| {
            let [x, y] = [0, 2].map(|start| i16::from_le_bytes([record[start], record[start + 1]]));
            Vector2i::new(x.into(), y.into())
        });
        let mut sides = [(real::NEG_INFINITY, None); 4];
        for cell in cells {
            let Vector2 { x, y } = grid.centre(cell);
            for (side, reach) in sides.iter_mut().zip([-x, -y, x, y]) {
                if reach > side.0 {
                    *side = (reach, Some(cell));
                }
            }
        }
        let [left, top, right, bottom] = sides.map(|side| side.0);
        let outermost = Vec::from_iter(sides.iter().filter_map(|side| side.1));
        let centres = Rect2::from_components(-left, -top, right + left, bottom + top);
        Self {
            of,
            grid,
            centres: (!outermost.is_empty()).then_some(centres),
            outermost,
            searched: 0,
            frame: None,
        }
    }

    /// Reading every cell again would be a hitch. The extent changes only if an outermost cell is erased
    /// or one is painted beyond them, so this looks for those, a few on each frame.
    fn finds_a_change(&mut self, layer: &TileMapLayer, frame: u64) -> bool {
        let (used, is_new_frame) = (self.of.0, self.frame.replace(frame) != Some(frame));
        let count = area(used);
        let is_due = count > 0 && (is_new_frame || godot::init::is_editor_hint());
        let Some(centres) = self.centres.filter(|_| is_due) else {
            return false;
        };
        let is_painted = |cell| layer.get_cell_source_id(cell) != -1;
        let start = self.searched;
        self.searched += count.div_ceil(SEARCH_FRAMES).min(MOST_SEARCHED_PER_FRAME);
        let width = u64::from(used.size.x.unsigned_abs());
        let cells = (start..self.searched).map(|index| index % count);
        let cells =
            cells.map(|at| used.position + Vector2i::new((at % width) as i32, (at / width) as i32));
        // Half a pixel allows for rounding.
        let known = centres.grow(0.5);
        let mut beyond = cells.filter(|&cell| !known.contains_point(self.grid.centre(cell)));
        beyond.any(is_painted) || !self.outermost.iter().copied().all(is_painted)
    }
}

/// Where cells lie, without asking the engine. Every layout repeats after two cells each way.
struct Grid {
    block: [[Vector2; 2]; 2],
    across: Vector2,
    down: Vector2,
}

impl Grid {
    fn of(layer: &TileMapLayer) -> Self {
        let at = |x, y| layer.map_to_local(Vector2i::new(x, y));
        Self {
            block: [[at(0, 0), at(0, 1)], [at(1, 0), at(1, 1)]],
            across: at(2, 0) - at(0, 0),
            down: at(0, 2) - at(0, 0),
        }
    }

    fn centre(&self, Vector2i { x, y }: Vector2i) -> Vector2 {
        self.block[(x & 1) as usize][(y & 1) as usize]
            + self.across * (x >> 1) as real
            + self.down * (y >> 1) as real
    }
}

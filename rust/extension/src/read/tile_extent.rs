//! The rectangle that a TileMapLayer's cells cover.
//!
//! Godot has no signal for a painted cell. It caches the used rectangle, and looks at every cell again
//! after any edit, so the time that it takes to answer is the only sign of one.

use godot::classes::TileMapLayer;
use godot::classes::tile_set::TileShape;
use godot::prelude::*;
use std::time::{Duration, Instant};

/// A slower answer costs a noticeable part of a frame.
const SLOW: Duration = Duration::from_micros(100);
/// What a layer that is edited on every frame may cost a frame, on average.
const BUDGET: Duration = Duration::from_micros(25);
const LONGEST_REST: u64 = 120;
/// Edits to fewer cells than this are too quick to notice, and a look at them all is cheap.
const FEW_CELLS: usize = 2000;

#[derive(Default)]
pub struct TileExtent {
    used: Rect2i,
    /// The frame of the last slow answer that changed nothing, and the frame to ask again in.
    wasted_in: Option<u64>,
    rests_until: u64,
    scan: Option<Scan>,
}

/// On an isometric or hexagonal grid, the used rectangle does not give the extent.
struct Scan {
    of: (Rect2i, Vector2i, Vector2),
    extent: Option<Rect2>,
    cells: usize,
    frame: u64,
    is_edited: bool,
}

impl TileExtent {
    pub fn read(&mut self, layer: &TileMapLayer, frame: u64) -> Option<Rect2> {
        let tile_set = layer.get_tile_set()?;
        if frame >= self.rests_until {
            self.ask(layer, frame);
        }
        let tile_size = tile_set.get_tile_size();
        let tile = tile_size.to_vector2();
        if tile_set.get_tile_shape() == TileShape::SQUARE {
            return Some(Rect2::new(
                self.used.position.to_vector2() * tile,
                self.used.size.to_vector2() * tile,
            ));
        }
        // Where one odd cell lands tells the tile set's layouts apart.
        let of = (
            self.used,
            tile_size,
            layer.map_to_local(Vector2i::new(3, 7)),
        );
        self.scan.take_if(|scan| {
            let may_differ = scan.is_edited || scan.cells < FEW_CELLS;
            scan.of != of || may_differ && frame >= scan.frame + LONGEST_REST
        });
        let scan = self.scan.get_or_insert_with(|| {
            let (extent, cells) = centres_of_cells(layer);
            let extent = extent
                .map(|centres| Rect2::new(centres.position - tile / 2.0, centres.size + tile));
            Scan {
                of,
                extent,
                cells,
                frame,
                is_edited: false,
            }
        });
        scan.extent
    }

    /// Rests once the game turns out to be digging inside a large layer on frame after frame.
    fn ask(&mut self, layer: &TileMapLayer, frame: u64) {
        let started = Instant::now();
        let used = layer.get_used_rect();
        let took = started.elapsed();
        if let Some(scan) = &mut self.scan {
            scan.is_edited |= took.as_nanos() > scan.cells as u128;
        }
        if std::mem::replace(&mut self.used, used) == used && took > SLOW {
            let rest = (took.div_duration_f64(BUDGET) as u64).min(LONGEST_REST);
            if self
                .wasted_in
                .replace(frame)
                .is_some_and(|last| frame <= last.max(self.rests_until) + 2)
            {
                self.rests_until = frame + rest;
            }
        }
    }
}

/// The box round their centres, and how many there are.
fn centres_of_cells(layer: &TileMapLayer) -> (Option<Rect2>, usize) {
    // The layer's saved form is ten times as quick to read as its list of cells: a format number of 2
    // bytes, then 12 bytes for each cell, which start with its coordinates.
    let data = layer.get_tile_map_data_as_array();
    let cells = data
        .as_slice()
        .get(2..)
        .unwrap_or_default()
        .chunks_exact(12);
    // Every layout repeats after two cells each way.
    let at = |x, y| layer.map_to_local(Vector2i::new(x, y));
    let block = [[at(0, 0), at(0, 1)], [at(1, 0), at(1, 1)]];
    let (across, down) = (at(2, 0) - block[0][0], at(0, 2) - block[0][0]);
    let count = cells.len();
    let centres = cells.map(|cell| {
        let [x, y] = [0, 2].map(|start| i16::from_le_bytes([cell[start], cell[start + 1]]));
        let centre = block[(x & 1) as usize][(y & 1) as usize]
            + across * real::from(x >> 1)
            + down * real::from(y >> 1);
        (centre, centre)
    });
    let corners =
        centres.reduce(|(min, max), (centre, _)| (min.coord_min(centre), max.coord_max(centre)));
    (corners.map(|(min, max)| Rect2::new(min, max - min)), count)
}

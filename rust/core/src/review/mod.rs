//! The judge: it reads what was on screen in each frame of a play-through, and names the faults.
//!
//! It knows no camera and no setting, so it can judge any camera. Each dimension turns its frames
//! into the same readings, in shares of the screen and degrees, and the checks look only at those.

mod fault;
mod frame;
mod pops;
mod reading;
mod restless;
mod rooms;
pub mod thresholds;
mod track_2d;
mod track_3d;
mod walls;

pub use fault::{Fault, Kind};
pub use frame::{Frame, Movement, Subject};
pub use track_2d::{Level, Picture2D, View2D};
pub use track_3d::{Picture3D, Projection, View3D};

use reading::Reading;
use thresholds::{CATCH_UP_SECONDS, HIDDEN_SECONDS, ROUNDING};

/// The faults of a 2D track, in the order in which they start.
pub fn judge_2d(frames: &[Frame<Picture2D>]) -> Vec<Fault> {
    judge(&track_2d::read(frames))
}

/// The faults of a 3D track, in the order in which they start.
pub fn judge_3d(frames: &[Frame<Picture3D>]) -> Vec<Fault> {
    judge(&track_3d::read(frames))
}

fn judge(readings: &[Reading]) -> Vec<Fault> {
    let outside = readings
        .iter()
        .map(|reading| beyond_rounding(reading.outside));
    let checks = [
        (Kind::Lost, lost(readings)),
        (Kind::Hidden, hidden(readings)),
        (Kind::Outside, outside.collect()),
        (Kind::Pop, pops::sizes(readings)),
        (Kind::Restless, restless::sizes(readings)),
    ];
    let mut faults: Vec<_> = checks
        .iter()
        .flat_map(|(kind, sizes)| fault::episodes(*kind, sizes, readings))
        .collect();
    faults.sort_by_key(|fault| fault.frame);
    faults
}

fn beyond_rounding(share: f64) -> Option<f64> {
    (share > ROUNDING).then_some(share)
}

/// After a single step, the view has some time to find the subject. Once it has, it must keep it.
fn lost(readings: &[Reading]) -> Vec<Option<f64>> {
    let mut stepped_at = f64::NEG_INFINITY;
    let size = |reading: &Reading| {
        if reading.is_single_step {
            stepped_at = reading.time;
        } else if reading.is_subject_central {
            stepped_at = f64::NEG_INFINITY;
        }
        beyond_rounding(reading.off_screen).filter(|_| reading.time - stepped_at > CATCH_UP_SECONDS)
    };
    readings.iter().map(size).collect()
}

/// Each frame of a long enough time behind a wall counts, from the first.
fn hidden(readings: &[Reading]) -> Vec<Option<f64>> {
    let runs = readings.chunk_by(|a, b| a.is_covered == b.is_covered);
    runs.flat_map(|run| {
        let seconds: f64 = run.iter().map(|reading| reading.seconds).sum();
        let size = (run[0].is_covered && seconds > HIDDEN_SECONDS).then_some(seconds);
        std::iter::repeat_n(size, run.len())
    })
    .collect()
}

//! What the judge reports.

use super::reading::Reading;
use super::thresholds::EPISODE_GAP_SECONDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No part of the subject is on screen. The size is how far off it is.
    Lost,
    /// A wall covers the subject. The size is for how many seconds.
    Hidden,
    /// The view shows beyond its walls, by the size. For an eye inside a solid, the size is 1.
    Outside,
    /// The picture jumps, turns or zooms in one frame. The size is the part that nothing explains.
    Pop,
    /// The view swings back and forth, or moves while all else is still. The size is how far.
    Restless,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Hidden => "hidden",
            Self::Outside => "outside",
            Self::Pop => "pop",
            Self::Restless => "restless",
        }
    }
}

/// One episode: frames with the same kind of fault, close together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub kind: Kind,
    /// The index of its first frame.
    pub frame: usize,
    /// The seconds from the start of the track to the start of that frame.
    pub time: f64,
    pub duration: f64,
    /// At its worst, as a share of the screen's shorter side. A turn or a zoom counts as the shift
    /// that is as far over its threshold.
    pub size: f64,
}

/// `sizes` has an entry for each reading.
pub(super) fn episodes(kind: Kind, sizes: &[Option<f64>], readings: &[Reading]) -> Vec<Fault> {
    let mut faults: Vec<Fault> = Vec::new();
    for (frame, (size, reading)) in sizes.iter().zip(readings).enumerate() {
        let Some(size) = *size else {
            continue;
        };
        let time = reading.time - reading.seconds;
        match faults.last_mut() {
            Some(last) if time - last.time - last.duration < EPISODE_GAP_SECONDS => {
                last.duration = reading.time - last.time;
                last.size = last.size.max(size);
            }
            _ => faults.push(Fault {
                kind,
                frame,
                time,
                duration: reading.seconds,
                size,
            }),
        }
    }
    faults
}

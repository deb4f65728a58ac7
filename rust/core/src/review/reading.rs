//! A frame as the checks see it, in which 2D and 3D look alike.

use super::frame::{Frame, Movement};
use super::thresholds::{CAUSE_SECONDS, FRAME_SECONDS, SINGLE_STEP};
use glam::DVec3;

/// Lengths are shares of the screen, and changes are since the frame before.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// When the frame ends.
    pub time: f64,
    pub seconds: f64,
    /// The picture's shift, turn and zoom, in the order of [`Movement::parts`].
    pub moved: [DVec3; 3],
    /// The part of the shift that comes in for a wall, where it may.
    pub came_in: DVec3,
    /// Like the zoom, but in 3D it includes a change of the distance to the subject.
    pub grew: f64,
    /// The moves of the subject and its companions.
    pub travels: Vec<DVec3>,
    /// How far the subject turned, in degrees.
    pub subject_turn: f64,
    /// How much of each movement the subject and its companions can cause.
    pub caused: Movement,
    pub asked: Movement,
    /// It does not follow on from the frame before, so its movement is not judged.
    pub is_break: bool,
    pub has_event: bool,
    pub is_single_step: bool,
    pub is_subject_central: bool,
    /// These are 0 where an exception applies.
    pub off_screen: f64,
    pub outside: f64,
    pub is_covered: bool,
}

impl Reading {
    pub fn travel(&self) -> f64 {
        let lengths = self.travels.iter().map(|travel| travel.length());
        lengths.fold(0.0, f64::max)
    }

    pub fn is_asked(&self) -> bool {
        self.asked != Movement::default()
    }

    /// How many times longer than an ordinary frame it is, or 1.
    pub fn length(&self) -> f64 {
        (self.seconds / FRAME_SECONDS).max(1.0)
    }
}

/// `measure` reads a frame's picture against the one before. This adds the rest.
pub fn read<P>(
    frames: &[Frame<P>],
    mut measure: impl FnMut(&Frame<P>, &Frame<P>) -> Reading,
) -> Vec<Reading> {
    let (mut time, mut last_travel) = (0.0, 0.0);
    let befores = frames.iter().take(1).chain(frames);
    let read_one = |(before, frame): (&Frame<P>, &Frame<P>)| {
        time += frame.seconds;
        let mut reading = Reading {
            time,
            seconds: frame.seconds,
            asked: frame.asked,
            has_event: frame.has_event,
            ..measure(before, frame)
        };
        let travel = reading.travels.first().map_or(0.0, |it| it.length());
        let is_sudden = travel - 2.0 * last_travel > SINGLE_STEP * reading.length();
        last_travel = if is_sudden { 0.0 } else { travel };
        reading.is_single_step = is_sudden && !frame.is_cut;
        reading.is_break = is_sudden || frame.is_cut || frame.is_shaken || before.is_shaken;
        if frame.is_shaken {
            (reading.off_screen, reading.is_covered) = (0.0, false);
        }
        reading
    };
    befores.zip(frames).map(read_one).collect()
}

/// The readings that can explain the one at `index`: itself, and those just before it.
pub fn causes(readings: &[Reading], index: usize) -> &[Reading] {
    let since = readings[index].time - readings[index].seconds - CAUSE_SECONDS;
    let earlier = readings[..index].iter().rev();
    &readings[index - earlier.take_while(|it| it.time > since).count()..=index]
}

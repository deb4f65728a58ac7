//! Finds the frames in which the picture jumps, turns or zooms without a cause.

use super::reading::{Reading, causes};
use super::thresholds::{FRAME_SECONDS, POP, SUBJECT_GAIN};
use glam::DVec3;

pub fn sizes(readings: &[Reading]) -> Vec<Option<f64>> {
    let size = |index| {
        let recent = causes(readings, index);
        let overs = (0..3).map(|part| unexplained(recent, part) / POP.parts()[part]);
        let over = overs.fold(0.0, f64::max);
        (over > readings[index].length()).then_some(over * POP.shift)
    };
    (0..readings.len()).map(size).collect()
}

/// A view may go on as it was going, or slow down as at a wall. A fast slide is therefore no pop,
/// as long as it gathers its speed gradually.
fn unexplained(recent: &[Reading], part: usize) -> f64 {
    let Some((now, earlier)) = recent.split_last() else {
        return 0.0;
    };
    // Its speed before a break is not known. Without interpolation, the frames until the next tick do not
    // tell it, and nor do those of a pause.
    let mut since = earlier.iter().rev();
    let last = since.find(|it| {
        let is_long_ago = it.seconds > 0.0 && now.time - it.time >= FRAME_SECONDS;
        it.is_break || it.moved[part] != DVec3::ZERO || is_long_ago
    });
    if now.is_break || last.or(earlier.last()).is_none_or(|last| last.is_break) {
        return 0.0;
    }
    let moved = |it: &Reading| it.moved[part] - if part == 0 { it.came_in } else { DVec3::ZERO };
    let step = moved(now);
    if step.length() < POP.parts()[part] {
        return 0.0;
    }
    let steps = earlier.iter().filter(|it| !it.is_break).map(|it| {
        let is_shorter = it.seconds > 0.0 && it.seconds < now.seconds;
        it.moved[part]
            * if is_shorter {
                now.seconds / it.seconds
            } else {
                1.0
            }
    });
    let news = steps.map(|before| beyond(step, before).min(beyond(now.moved[part], before)));
    let explained = recent
        .iter()
        .map(|it| it.caused.parts()[part] * SUBJECT_GAIN + it.asked.parts()[part]);
    news.fold(step.length(), f64::min) - explained.fold(0.0, f64::max)
}

/// The distance from `step` to the nearest point between no move and `before`.
fn beyond(step: DVec3, before: DVec3) -> f64 {
    let share = step.dot(before) / before.length_squared().max(f64::MIN_POSITIVE);
    step.distance(before * share.clamp(0.0, 1.0))
}

//! Finds a view that swings back and forth, or that moves while all else is still.

use super::reading::Reading;
use super::thresholds::{CREEP, POP, REST_SPEED, SETTLE_SECONDS, SWING, SWING_SECONDS, SWINGS};

pub fn sizes(readings: &[Reading]) -> Vec<Option<f64>> {
    let mut sizes = creeping(readings);
    let changes = changes_of_course(readings);
    let mut check = |least: f64, step: &dyn Fn(&Reading) -> f64| {
        let turns = turns_back(readings, least, step);
        for (first, last, width) in swings(readings, &turns, &changes) {
            for size in &mut sizes[first..=last] {
                *size = Some(size.unwrap_or(0.0).max(width / least * SWING.shift));
            }
        }
    };
    for axis in 0..3 {
        check(SWING.shift, &|reading| reading.moved[0][axis]);
        check(SWING.turn, &|reading| reading.moved[1][axis]);
    }
    check(SWING.zoom, &|reading| reading.grew);
    sizes
}

fn is_at_rest(reading: &Reading) -> bool {
    let least = REST_SPEED * reading.seconds;
    reading.travel() <= least && reading.subject_turn.to_radians().abs() <= least
}

/// Measures the way that the picture goes in each second, once it has had time to settle.
fn creeping(readings: &[Reading]) -> Vec<Option<f64>> {
    let (mut stirred_at, mut first) = (0.0, 0);
    let mut way = [0.0; 3];
    let size = |(index, reading): (usize, &Reading)| {
        if !is_at_rest(reading) || reading.is_asked() || reading.is_break || reading.has_event {
            stirred_at = reading.time;
        }
        if reading.time - stirred_at <= SETTLE_SECONDS {
            (way, first) = ([0.0; 3], index + 1);
            return None;
        }
        let mut add = |reading: &Reading, sign: f64| {
            for (sum, moved) in way.iter_mut().zip(reading.moved) {
                *sum += moved.length() * sign;
            }
        };
        add(reading, 1.0);
        while reading.time - readings[first].time >= 1.0 {
            add(&readings[first], -1.0);
            first += 1;
        }
        let parts = (0..3).filter(|&part| way[part] > CREEP.parts()[part]);
        let sizes = parts.map(|part| way[part] / POP.parts()[part] * POP.shift);
        sizes.reduce(f64::max)
    };
    readings.iter().enumerate().map(size).collect()
}

/// For each frame, how often until then something has happened that can turn a view back: the
/// subject, a companion or their middle has started, stopped or turned back, or the game has stepped in.
fn changes_of_course(readings: &[Reading]) -> Vec<usize> {
    let mut courses: Vec<[i8; 4]> = Vec::new();
    let (mut count, mut moved_at) = (0, 0.0);
    let total = |reading: &Reading| {
        if !is_at_rest(reading) {
            moved_at = reading.time;
        }
        // Without interpolation, nothing moves in the frames between two ticks.
        let is_between_ticks = is_at_rest(reading) && reading.time - moved_at < 1.0 / 30.0;
        let least = REST_SPEED * reading.seconds;
        let together = (reading.travels.len() > 1).then(|| reading.travels.iter().sum());
        let travels = reading.travels.iter().copied().chain(together);
        courses.resize(travels.clone().count(), [0; 4]);
        for (course, travel) in courses.iter_mut().zip(travels) {
            let moves = travel.extend(reading.subject_turn.to_radians()).to_array();
            let now = moves.map(|it| i8::from(it > least) - i8::from(it < -least));
            if !is_between_ticks && std::mem::replace(course, now) != now {
                count += 1;
            }
        }
        count += usize::from(reading.has_event || reading.is_asked() || reading.is_break);
        count
    };
    readings.iter().map(total).collect()
}

/// The frames in which a coordinate has come back by `least` from its furthest, each with the
/// length of the move that ended there.
fn turns_back(
    readings: &[Reading],
    least: f64,
    step: &dyn Fn(&Reading) -> f64,
) -> Vec<(usize, f64)> {
    let mut turns = Vec::new();
    let (mut direction, mut gone, mut back) = (1.0, 0.0, 0.0);
    for (index, reading) in readings.iter().enumerate().filter(|(_, it)| !it.is_break) {
        back -= step(reading) * direction;
        if back < 0.0 {
            (gone, back) = (gone - back, 0.0);
        } else if back > least {
            turns.extend((gone > least).then_some((index, gone)));
            (direction, gone, back) = (-direction, back, 0.0);
        }
    }
    turns
}

/// The first and last frame and the width of each run of turns that the changes do not explain.
fn swings(
    readings: &[Reading],
    turns: &[(usize, f64)],
    changes: &[usize],
) -> Vec<(usize, usize, f64)> {
    let swing_until = |end: usize| {
        let (last, _) = turns[end];
        let since = readings[last].time - SWING_SECONDS;
        let start = turns.partition_point(|&(frame, _)| readings[frame].time < since);
        (start..end).find_map(|start| {
            let (run, (first, _)) = (&turns[start..=end], turns[start]);
            let causes = changes[last] - changes[first];
            let width = run[1..].iter().map(|turn| turn.1).fold(0.0, f64::max);
            (run.len() >= SWINGS + causes).then_some((first, last, width))
        })
    };
    (0..turns.len()).filter_map(swing_until).collect()
}

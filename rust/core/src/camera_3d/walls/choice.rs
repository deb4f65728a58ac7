//! Chooses the turn that leaves the camera the most room, for the least turning.

use super::ways::{CRAMPED, Ways};
use glam::DVec2;

/// The turns that are tried, in radians, as a step and the most steps. A duel may swing further.
const TILTS: (f64, u32) = (0.14, 10);
const SWINGS: (f64, u32) = (0.2, 6);
const SWINGS_IN_A_DUEL: u32 = 8;
/// What it is worth of the distance, as a logarithm: to turn at all, and for each radian of turning and
/// of changing its mind.
const COST: (f64, f64, f64) = (0.25, 0.5, 0.25);
/// A climb or a swing must also be clear so many seconds ahead, or it would end in a dive.
const STILL_CLEAR_AT: [f64; 2] = [1.3, 1.9];
/// It climbs by more than this many radians only for something that is still there at the first of those times.
const LOW_CLIMB: f64 = 0.3;
/// A camera that has turned by less than this many radians is in its own place.
const STRAIGHT: f64 = 0.1;

/// `goal` is the turn that it has chosen so far, and more room than is `wanted` is no better.
pub fn best_turn(ways: &mut Ways, goal: DVec2, wanted: f64) -> DVec2 {
    let (unit, pitch) = (ways.search.unit, ways.path.pitch);
    let rooms = ways.times().map(|time| ways.room(DVec2::ZERO, time));
    let plain = rooms.fold(wanted, f64::min);
    let back_again = match ways.shares.turn.length() > STRAIGHT / 2.0 {
        true => plain.min(ways.room_on_the_way(DVec2::ZERO)),
        false => plain,
    };
    if back_again >= wanted - unit {
        return DVec2::ZERO;
    }
    // Climbing from further out would take it up only to come down again.
    let is_near = ways.path.back.length() * (1.0 - ways.shares.pulled_in) < 2.0 * CRAMPED * unit;
    let climbs_to = if is_near { CRAMPED * unit } else { plain };
    let to_start = COST.0 * f64::from(goal == DVec2::ZERO && plain > CRAMPED * unit);
    let score = |turn: DVec2, room: f64| {
        let gets_past =
            turn.y <= 0.0 || room * (pitch + turn.y).cos() > plain * pitch.cos() + 1.5 * unit;
        let room = if gets_past { room } else { room.min(climbs_to) };
        (room.min(wanted) + unit).ln()
            - to_start * f64::from(turn != DVec2::ZERO)
            - COST.1 * turn.length()
            - COST.2 * turn.distance(goal)
    };
    let mut best = (DVec2::ZERO, score(DVec2::ZERO, back_again));
    for turn in candidates(ways, wanted) {
        let is_better = |it: &f64| *it > best.1;
        let later = STILL_CLEAR_AT.into_iter().filter(|_| turn.y >= 0.0);
        let first = Some(score(turn, wanted)).filter(is_better);
        let worst = first.and_then(|first| {
            ways.times().chain(later).try_fold(first, |worst, time| {
                Some(score(turn, ways.room(turn, time)).min(worst)).filter(is_better)
            })
        });
        let worst = worst.map(|it| it.min(score(turn, ways.room_on_the_way(turn))));
        best = worst.filter(is_better).map_or(best, |it| (turn, it));
    }
    best.0
}

fn candidates(ways: &mut Ways, wanted: f64) -> impl Iterator<Item = DVec2> + use<> {
    let (path, outlook, swung) = (*ways.path, ways.outlook, ways.shares.turn.x);
    let lasts = ways.room(DVec2::ZERO, STILL_CLEAR_AT[0]) < wanted - ways.search.unit;
    // A player who looks up at the sky has put the camera on the ground on purpose.
    let tilts = TILTS.1 * u32::from(path.pitch > -0.01 && !outlook.is_locked_on);
    let swings = match outlook.is_locked_on {
        true => SWINGS_IN_A_DUEL,
        false => SWINGS.1 * u32::from(outlook.may_swing),
    };
    let rows = [
        (DVec2::NEG_Y * TILTS.0, tilts),
        (DVec2::Y * TILTS.0, tilts),
        (DVec2::NEG_X * SWINGS.0, swings),
        (DVec2::X * SWINGS.0, swings),
    ];
    let turns = (rows.into_iter())
        .flat_map(|(step, count)| (1..=count).map(move |it| step * f64::from(it)));
    turns.filter(move |turn| {
        let changes_sides = turn.x * swung < 0.0 && swung.abs() > STRAIGHT;
        path.allowed(*turn) == *turn && !changes_sides && (lasts || turn.y <= LOW_CLIMB)
    })
}

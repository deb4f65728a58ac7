//! Looks ahead to where the target is going, and takes the camera under, over or round an obstacle
//! before it has to give up distance.

use super::path::{Path, Retraction};
use super::search::Search;
use super::ways::{CLEAR_AT, Outlook, STAYS_AT, Ways};
use crate::timing::spring::Spring;
use crate::timing::tick::Tick;
use glam::DVec2;

/// The way is chosen afresh this often, in seconds.
const INTERVAL: f64 = 0.06;
/// The turns that are tried, in radians, as a step and the most steps.
const TILTS: (f64, u32) = (0.14, 10);
const SWINGS: (f64, u32) = (0.2, 8);
/// A radian of turning, and of changing its mind, is worth this much of the distance, as a logarithm.
const COST: (f64, f64) = (0.5, 0.25);
/// Each time that it turns back, changing its mind costs this many times more. That fades at this rate.
const DOUBT: (f64, f64) = (3.0, 1.5);
/// Nearer than this many units, the camera also climbs a wall that it cannot get over.
const CRAMPED: f64 = 7.0;
/// From this many units, a locked-on camera shows both its target and the enemy.
const ENOUGH_FOR_A_DUEL: f64 = 12.0;
/// The stiffness of the turn, and its strongest pull in radians per second squared.
const SPRING: (f64, f64) = (9.0, 40.0);
/// A player who pitches faster than this many radians a second has the camera to himself for a moment.
const DELIBERATE: (f64, f64) = (0.35, 0.3);

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The distance that a wall is about to leave the camera all at once.
    pub room: Option<f64>,
    /// In at most so many seconds.
    pub within: f64,
    /// Whatever hides the target will soon be out of the way.
    pub will_clear: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Swerve {
    /// The swing and the tilt.
    turn: [Spring; 2],
    goal: DVec2,
    pub forecast: Forecast,
    /// The share of the distance that the player has given up, by pitching the camera into a wall.
    accepted_loss: f64,
    waits_for: f64,
    /// Its last change of the goal, and how much dearer turning back has made the next.
    change: DVec2,
    doubt: f64,
}

impl Swerve {
    /// The swing and the tilt after this step. Without a search, it goes on as planned.
    pub fn step(
        &mut self,
        planning: Option<(&mut Search, Outlook)>,
        (path, shares): (&Path, Retraction),
        is_hindered: bool,
        tick: Tick,
    ) -> DVec2 {
        if let Some((search, outlook)) = planning.filter(|_| tick.is_cut || tick.seconds > 0.0) {
            let ways = &mut Ways::new(search, outlook, (path, shares));
            self.heed_player(ways, outlook.pitched, tick);
            self.waits_for -= tick.seconds;
            if self.waits_for <= 0.0 {
                self.waits_for = INTERVAL;
                self.forecast = self.plan(ways, outlook.may_swing, is_hindered || tick.is_cut);
            }
        }
        self.doubt = tick.ease(self.doubt, 0.0, DOUBT.1);
        for (spring, goal) in self.turn.iter_mut().zip(self.goal.to_array()) {
            spring.step(goal, SPRING.0, SPRING.1, tick);
        }
        self.turn.map(|spring| spring.value).into()
    }

    /// Whether what hides the target came unforeseen, will stay, and cannot be got past.
    pub fn is_shut_out(
        &self,
        search: &mut Search,
        outlook: Outlook,
        line: (&Path, Retraction),
    ) -> bool {
        let mut trial = *self;
        let ways = &mut Ways::new(search, outlook, line);
        self.forecast.room.is_none() && !trial.plan(ways, outlook.may_swing, true).will_clear
    }

    /// Goes back to the camera's own place.
    pub fn give_up(&mut self) {
        (self.goal, self.forecast) = Default::default();
    }

    fn heed_player(&mut self, ways: &mut Ways, pitched: f64, tick: Tick) {
        if pitched != 0.0 && !tick.is_cut {
            let turn = ways.shares.turn;
            let [before, now] = [pitched, 0.0].map(|back| ways.room(turn - DVec2::Y * back, 0.0));
            let kept = (1.0 - self.accepted_loss) * now / before.max(ways.search.unit);
            self.accepted_loss = (1.0 - kept).clamp(0.0, 1.0);
            if pitched.abs() > DELIBERATE.0 * tick.seconds {
                self.waits_for = DELIBERATE.1;
            }
        }
    }

    fn plan(&mut self, ways: &mut Ways, may_swing: bool, is_hindered: bool) -> Forecast {
        let is_busy = is_hindered || self.goal != DVec2::ZERO || self.accepted_loss > 0.0;
        if !(is_busy || ways.meets_camera().is_some() || ways.is_hidden(DVec2::ZERO, STAYS_AT[0])) {
            return Forecast::default();
        }
        ways.stop_at_walls();
        ways.meeting = ways.meets_camera();
        let (length, now) = (ways.path.back.length(), ways.room(DVec2::ZERO, 0.0));
        self.accepted_loss = self.accepted_loss.min(1.0 - now / length);
        let stays = STAYS_AT
            .iter()
            .all(|time| ways.is_hidden(DVec2::ZERO, *time));
        let is_passing = !(stays || ways.shares.pulled_in > 0.01 || ways.meeting.is_some());
        if is_passing && self.goal == DVec2::ZERO {
            return Forecast {
                will_clear: true,
                ..Forecast::default()
            };
        }
        let wanted = match ways.is_locked_on {
            true => length.min(ENOUGH_FOR_A_DUEL * ways.search.unit),
            false => length * (1.0 - self.accepted_loss),
        };
        let goal = self.best_turn(ways, may_swing, wanted);
        if goal != self.goal {
            self.doubt += DOUBT.0 * f64::from((goal - self.goal).dot(self.change) < 0.0);
            (self.change, self.goal) = (goal - self.goal, goal);
        }
        let now = ways.room(ways.shares.turn, 0.0);
        // A wall that the target walks toward brings the camera in gradually by itself.
        let soon = ways.times().filter(|it| *it > 0.0 && *it < CLEAR_AT[0]);
        let sudden = soon.filter_map(|time| {
            let room = ways.room(self.goal, time);
            let closing = if Some(time) == ways.meeting {
                ways.closing(time)
            } else {
                ways.moved(time).length()
            };
            (room < now - 1.5 * closing - ways.search.unit).then_some((room, time))
        });
        let sudden = sudden.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
        Forecast {
            room: sudden.map(|it| it.0),
            within: sudden.map_or(0.0, |it| it.1),
            will_clear: !ways.is_hidden(self.goal, STAYS_AT[1]),
        }
    }

    fn best_turn(&self, ways: &mut Ways, may_swing: bool, wanted: f64) -> DVec2 {
        let (unit, pitch) = (ways.search.unit, ways.path.pitch());
        let plain = ways
            .times()
            .map(|time| ways.room(DVec2::ZERO, time))
            .fold(wanted, f64::min);
        // Climbing from further out would take it up only to come down again.
        let is_near =
            ways.path.back.length() * (1.0 - ways.shares.pulled_in) < 2.0 * CRAMPED * unit;
        let climbs_to = if is_near { CRAMPED * unit } else { plain };
        let score = |turn: DVec2, room: f64| {
            let gets_past =
                turn.y <= 0.0 || room * (pitch + turn.y).cos() > plain * pitch.cos() + 1.5 * unit;
            let room = if gets_past { room } else { room.min(climbs_to) };
            (room.min(wanted) + unit).ln()
                - COST.0 * turn.length()
                - COST.1 * (1.0 + self.doubt) * turn.distance(self.goal)
        };
        // A player who looks up at the sky has put the camera on the ground on purpose.
        let tilts = [DVec2::NEG_Y, DVec2::Y].map(|way| {
            (
                way * TILTS.0,
                TILTS.1 * u32::from(pitch > -0.01 && !ways.is_locked_on),
            )
        });
        let swings =
            [DVec2::NEG_X, DVec2::X].map(|way| (way * SWINGS.0, SWINGS.1 * u32::from(may_swing)));
        let mut best = (DVec2::ZERO, score(DVec2::ZERO, plain));
        for (step, count) in tilts
            .into_iter()
            .chain(swings)
            .filter(|_| plain < wanted - unit)
        {
            for turn in (1..=count).map(|index| step * f64::from(index)) {
                if ways.path.allowed(turn) != turn || score(turn, wanted) <= best.1 {
                    continue;
                }
                let worst = ways.times().try_fold(f64::INFINITY, |worst, time| {
                    Some(score(turn, ways.room(turn, time)).min(worst)).filter(|it| *it > best.1)
                });
                best = worst.map_or(best, |worst| (turn, worst));
            }
        }
        best.0
    }
}

//! Looks ahead to where the target is going, and takes the camera under, over or round an obstacle
//! before it has to give up distance.

use super::choice::best_turn;
use super::forecast::{Cover, Forecast};
use super::path::{Path, Retraction};
use super::search::Search;
use super::ways::{CLEAR_AT, CRAMPED, Outlook, STAYS_AT, Ways};
use crate::timing::spring::Spring;
use crate::timing::tick::Tick;
use glam::DVec2;

/// The way is chosen afresh this often, in seconds.
const INTERVAL: f64 = 0.06;
/// A turn is kept for so many seconds after it was last needed, since a forecast comes and goes.
const LINGER: f64 = 0.2;
/// A camera that would rather keep its turn changes it for this much more room, as a logarithm.
const WORTH_A_CHANGE: f64 = 0.5;
/// The way ahead is open once nothing has been in it for so many seconds.
const OPEN_AFTER: f64 = 0.3;
/// Nor is it open for a camera that is going round at this many radians a second.
const GOING_ROUND: f64 = 0.5;
/// An eye that is within this many units of a ceiling does not rise with its target.
const HEADROOM: f64 = 1.6;
/// From this many units, a locked-on camera shows both its target and the enemy.
const ENOUGH_FOR_A_DUEL: f64 = 12.0;
/// The stiffness of the turn, and its strongest pull in radians per second squared.
const SPRING: (f64, f64) = (9.0, 40.0);
/// A player who pitches faster than this many radians a second has the camera to himself for a moment.
const DELIBERATE: (f64, f64) = (0.35, 0.3);

#[derive(Clone, Copy, Debug, Default)]
pub struct Swerve {
    /// The swing and the tilt.
    turn: [Spring; 2],
    goal: DVec2,
    pub forecast: Forecast,
    /// It has gone to and fro too often.
    pub is_restrained: bool,
    /// The share of the distance that the player has given up, by pitching the camera into a wall.
    accepted_loss: f64,
    /// The seconds until the next plan, and until the player is done with pitching.
    waits_for: f64,
    yields_for: f64,
    /// The seconds for which it has wanted less of a turn, and has had nothing in its way.
    needless_for: f64,
    open_for: f64,
    /// That of the camera's own place, in the last step.
    height: f64,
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
            self.heed_player(ways, tick);
            self.duck(ways, tick);
            self.forecast.advance(tick.seconds);
            self.waits_for -= tick.seconds;
            if self.waits_for <= 0.0 {
                self.waits_for = INTERVAL;
                self.open_for =
                    (self.open_for + INTERVAL) * f64::from(self.is_restrained && is_open(ways));
                let forecast = self.plan(ways, is_hindered || tick.is_cut);
                (self.forecast).renew(forecast, outlook.velocity.reject_from_normalized(path.up));
            }
        }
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
        self.forecast.loss.is_none() && trial.plan(ways, true).cover != Cover::Clears
    }

    /// Whether the camera should stay as it is, because more obstacles may follow.
    pub fn is_held(&self) -> bool {
        self.is_restrained && self.open_for < OPEN_AFTER
    }

    /// Goes back to the camera's own place.
    pub fn give_up(&mut self) {
        (self.goal, self.forecast) = Default::default();
    }

    fn heed_player(&mut self, ways: &mut Ways, tick: Tick) {
        let pitched = ways.outlook.pitched;
        if pitched != 0.0 && !tick.is_cut {
            let turn = ways.shares.turn;
            let [before, now] = [pitched, 0.0].map(|back| ways.room(turn - DVec2::Y * back, 0.0));
            let kept = (1.0 - self.accepted_loss) * now / before.max(ways.search.unit);
            self.accepted_loss = (1.0 - kept).clamp(0.0, 1.0);
            if pitched.abs() > DELIBERATE.0 * tick.seconds {
                self.yields_for = DELIBERATE.1;
            }
        }
        self.yields_for -= tick.seconds;
    }

    /// A jump is over before a plan could answer it, and would take the eye far in along a ceiling.
    fn duck(&mut self, ways: &mut Ways, tick: Tick) {
        let (path, unit) = (ways.path, ways.search.unit);
        let last = std::mem::replace(&mut self.height, path.camera().dot(path.up));
        let rise = (ways.outlook.velocity.dot(path.up) * tick.seconds).min(self.height - last);
        let eye = path.eye(ways.shares);
        let [below, above] = [-rise - unit / 2.0, HEADROOM * unit].map(|it| eye + path.up * it);
        if rise > unit * tick.seconds && ways.search.walls.ray(below, above).is_some() {
            let level = (eye - path.target).reject_from_normalized(path.up).length();
            let tilt = &mut self.turn[1];
            let lowered = tilt.value - rise / level.max(CRAMPED * unit);
            (tilt.value, tilt.speed) = (path.allowed(DVec2::Y * lowered).y, tilt.speed.min(0.0));
            (self.goal.y, self.needless_for) = (self.goal.y.min(tilt.value), 0.0);
        }
    }

    fn plan(&mut self, ways: &mut Ways, is_hindered: bool) -> Forecast {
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
            return Forecast::CLEARS;
        }
        let wanted = match ways.outlook.is_locked_on {
            true => length.min(ENOUGH_FOR_A_DUEL * ways.search.unit),
            false => length * (1.0 - self.accepted_loss),
        };
        let last = self.goal;
        if self.yields_for <= 0.0 {
            let best = best_turn(ways, self.goal, wanted);
            self.goal = self.keep_or_take(ways, best, wanted);
        }
        self.confirm(ways, last, wanted)
    }

    /// Turns are chosen by a few places on their way. If the forecast finds a wall between those, the
    /// `last` turn may be the better one.
    fn confirm(&mut self, ways: &mut Ways, last: DVec2, wanted: f64) -> Forecast {
        let forecast = Forecast::of(ways, self.goal);
        if let Some(loss) = forecast.loss.filter(|_| self.goal != last) {
            let kept = Forecast::of(ways, last);
            let rooms = ways.times().map(|time| ways.room(last, time));
            let least = rooms.fold(kept.loss.map_or(wanted, |it| it.room), f64::min);
            if loss.room + ways.search.unit < least {
                self.goal = last;
                return kept;
            }
        }
        forecast
    }

    /// The `best` turn, or the one that it has if that will do for now.
    fn keep_or_take(&mut self, ways: &mut Ways, best: DVec2, wanted: f64) -> DVec2 {
        let turns_back = (best - self.goal).dot(self.goal) < 0.0;
        self.needless_for = (self.needless_for + INTERVAL) * f64::from(turns_back);
        let is_reluctant = self.is_held() && (turns_back || self.goal == DVec2::ZERO)
            || turns_back && self.needless_for < LINGER;
        if best == self.goal || !is_reluctant {
            return best;
        }
        let [kept, taken] = [self.goal, best].map(|turn| {
            let on_the_way = ways.room_on_the_way(turn).min(wanted);
            let rooms = ways.times().map(|time| ways.room(turn, time));
            rooms.fold(on_the_way, f64::min) + ways.search.unit
        });
        match (taken / kept).ln() > WORTH_A_CHANGE {
            true => best,
            false => self.goal,
        }
    }
}

fn is_open(ways: &mut Ways) -> bool {
    let mut times = CLEAR_AT.into_iter().chain([STAYS_AT[2]]);
    ways.outlook.swinging.abs() < GOING_ROUND
        && ways.meets_camera().is_none()
        && !times.any(|time| ways.is_hidden(DVec2::ZERO, time))
}

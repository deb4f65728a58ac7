//! Decides how much of the path to give up: its height, then its side, and last its distance.

use super::path::{Path, Retraction};
use super::query::WallQuery;
use super::restraint::Restraint;
use super::search::{Line, Search, last_free};
use super::sight::{Findings, RETURN_RATE, Return, Sight};
use super::skid::Skid;
use super::steadier::Steadier;
use super::swerve::Swerve;
use super::ways::Outlook;
use crate::timing::tick::Tick;
use glam::DVec3;

/// The rise stops this many radii short, so that the line has room to run along a ceiling.
const HEADROOM: f64 = 1.5;
const LEVEL_RATE: f64 = 10.0;
/// The seconds for which the side stays given up after a wall.
const STAYS_CENTRED: f64 = 0.25;
/// A jump of more than this many units is meant to be seen as one.
const CUTS_IN: f64 = 3.0;
/// A path that has moved by less than this many units has the same walls.
const SAME_PLACE: f64 = 1.25;
/// In radians a second. A glance starts at full speed, so a faster one would be a jerk.
const GLANCE_SPEED: f64 = 2.4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Avoidance {
    pub retraction: Retraction,
    /// Walls moved the eye by enough to see, in the last step that took time.
    pub is_moving: bool,
    /// What the walls that were last found leave the first three shares to ease to.
    least: Retraction,
    sight: Sight,
    swerve: Swerve,
    skid: Skid,
    steadier: Steadier,
    restraint: Restraint,
    /// A wall took some of the side in the last step.
    is_centring: bool,
    /// The seconds for which it then waits for another.
    stays_centred_for: f64,
    /// It gives up the side to see past something narrow that stays in the way.
    is_peering: bool,
    /// There was a cut while the engine could not be asked.
    owes_cut: bool,
    /// The path that the engine was last asked about.
    searched: Option<Path>,
}

impl Avoidance {
    /// Without a radius it lets the camera out. Without `walls` it goes by what it last found.
    /// Without an outlook it does not steer. Returns how far the camera had to move at once.
    pub fn step(
        &mut self,
        (path, is_turned_over): (&Path, bool),
        (radius, outlook): (Option<f64>, Option<Outlook>),
        walls: Option<&mut dyn WallQuery>,
        mut tick: Tick,
    ) -> f64 {
        let unit = path.unit(radius);
        let mut search = radius.zip(walls).map(|(radius, walls)| Search {
            walls,
            radius,
            unit,
            up: path.up,
            clear: None,
            is_patient: outlook.is_some_and(|it| !it.is_flicked) && !(tick.is_cut || self.owes_cut),
        });
        if tick.is_cut || self.owes_cut && search.is_some() {
            // A cut is made again at the end of its frame, where its tick's findings still hold.
            let has_moved = |last: Path| last.camera().distance(path.camera()) >= SAME_PLACE * unit;
            if search.is_some() || self.searched.is_none_or(has_moved) {
                *self = Self::default();
            }
            (tick, self.owes_cut) = (Tick::CUT, search.is_none());
        }
        if let Some(search) = &mut search {
            self.searched = Some(*path);
            self.least = Retraction {
                lowered: lowering(search, path).unwrap_or(0.0),
                levelled: f64::from(is_turned_over && is_buried(search, path)),
                centred: f64::from(self.is_peering),
                ..Retraction::default()
            };
        } else if radius.is_none() {
            (self.least, self.sight.findings) = Default::default();
        }

        let (before, found, outlook) = (self.retraction, self.sight.findings, radius.and(outlook));
        let is_hindered = found.limit.or(found.hidden).is_some();
        self.ease_shares(outlook, tick);
        self.restrain(outlook, unit);
        let (planning, shares) = (search.as_mut().zip(outlook), self.retraction);
        self.retraction.turn = self
            .swerve
            .step(planning, (path, shares), is_hindered, tick);
        self.sight.forecast = self.swerve.forecast;
        if let Some(search) = &mut search {
            let mut found = self.centre(search, path, before.centred);
            let is_surprised = !is_hindered && found.is_some_and(|it| it.hidden.is_some());
            // A door that has just shut, with no way past it, is not worth waiting for.
            if let Some(outlook) = outlook.filter(|_| is_surprised && search.is_patient)
                && self
                    .swerve
                    .is_shut_out(search, outlook, (path, self.retraction))
            {
                search.is_patient = false;
                found = self.centre(search, path, before.centred);
                search.is_patient = true;
            }
            self.sight.findings = found.unwrap_or_default();
        }
        let now = self.retraction;
        let mut jump = (now.lowered - before.lowered).max(0.0) * path.rise.length()
            + (now.centred - before.centred).max(0.0) * path.side.length();

        let line = path.line(now);
        let velocity = outlook.map_or(DVec3::ZERO, |it| it.velocity);
        (self.sight).measure_parting((path, now), (velocity, before.turn.y), unit, tick);
        jump += self
            .sight
            .step(line.map_or(1.0, |it| it.length), unit, tick);
        if let Some((search, line)) = search.as_mut().zip(line) {
            jump += self.sight.skip_characters(search, &line) + self.sight.escape(search, &line);
        }
        self.retraction.pulled_in = self.sight.pulled_in;
        self.glance(path, outlook.is_some_and(|it| it.may_swing), tick);
        match &mut search {
            Some(search) => jump = self.soften(search, (path, before), tick),
            None if radius.is_none() => (self.skid, self.steadier) = Default::default(),
            None => {}
        }
        (self.restraint).step((path, self.retraction), outlook, unit, tick);
        self.retraction.skid = self.skid.offset + self.steadier.offset;
        if tick.seconds > 0.0 {
            let [from, to] = [before, self.retraction].map(|it| path.shown_eye(it));
            self.is_moving = from.distance(to) > unit * tick.seconds;
        }
        jump
    }

    pub fn shift(&mut self, by: DVec3) {
        self.skid.shift(by);
        self.steadier.shift(by);
    }

    fn ease_shares(&mut self, outlook: Option<Outlook>, tick: Tick) {
        let (least, now) = (self.least, &mut self.retraction);
        now.lowered = (tick.ease(now.lowered, least.lowered, RETURN_RATE)).max(least.lowered);
        now.levelled = tick.ease(now.levelled, least.levelled, LEVEL_RATE);
        self.stays_centred_for = match self.is_centring {
            true => STAYS_CENTRED,
            false => self.stays_centred_for - tick.seconds,
        };
        // A player misses a shoulder, but not the side that lag gives.
        let is_held = self.restraint.holds() && outlook.is_some_and(|it| it.shoulder == 0.0);
        // A camera that cannot see its target will have to move again.
        let is_hidden = self.sight.findings.hidden.is_some();
        let stays = is_held || is_hidden || self.stays_centred_for > 0.0 && !self.is_centring;
        let centred = least.centred.max(now.centred * f64::from(stays));
        now.centred = tick.ease(now.centred, centred, RETURN_RATE);
    }

    /// Tells the other parts how ready they should be to go back.
    fn restrain(&mut self, outlook: Option<Outlook>, unit: f64) {
        self.swerve.is_restrained = self.restraint.holds();
        if outlook.is_none() {
            self.swerve.give_up();
        }
        self.sight.returns = match outlook {
            Some(_) if self.swerve.is_held() && !self.restraint.is_returning() => Return::NotYet,
            Some(it) if it.velocity.length() > unit => Return::AfterAPause,
            _ => Return::AtOnce,
        };
    }

    /// An eye on its way round a corner falls behind a target that runs on. Unless the view turns after
    /// the target, the eye has to jump.
    fn glance(&mut self, path: &Path, may_swing: bool, tick: Tick) {
        let is_away = may_swing && self.skid.offset != DVec3::ZERO;
        let eye = self.skid.eye().filter(|_| is_away);
        let wanted = eye.map_or(0.0, |it| path.glance_from(it, self.retraction));
        let (now, most) = (&mut self.retraction.glance, GLANCE_SPEED * tick.seconds);
        *now = match wanted.abs() > now.abs() {
            true => wanted.clamp(*now - most, *now + most),
            false => tick.ease(*now, wanted, RETURN_RATE),
        };
    }

    /// Spreads the way from `before` over a few steps where it can. Returns how far it had to go at once.
    fn soften(
        &mut self,
        search: &mut Search,
        (path, before): (&Path, Retraction),
        tick: Tick,
    ) -> f64 {
        let now = self.retraction;
        let carried = path.eye(Retraction {
            turn: now.turn,
            ..before
        });
        let dives = !search.is_patient && now.pulled_in > before.pulled_in;
        let sighting = path.sighting(now, self.sight.findings.hidden.is_some());
        let (goal, skidded) = (path.eye(now), self.skid.offset);
        let jump = (self.skid).step(search, [carried, goal], (&sighting, dives), tick);
        // The way back out is smooth already.
        let unpushed = path.eye(Retraction {
            pulled_in: before.pulled_in.min(now.pulled_in),
            ..before
        });
        let (eye, trailed) = (goal + self.skid.offset, self.steadier.offset);
        match jump > CUTS_IN * search.unit {
            true => self.steadier = Steadier::default(),
            false => (self.steadier).step(search, [eye, eye - unpushed - skidded], &sighting, tick),
        }
        self.skid.hold_back(trailed - self.steadier.offset, tick);
        jump
    }

    /// Gives up as much of the side as saves distance. Returns what is on the line that this leaves.
    fn centre(&mut self, search: &mut Search, path: &Path, before: f64) -> Option<Findings> {
        let (now, width, unit) = (self.retraction, path.side.length(), search.unit);
        let line_at = |centred| path.line(Retraction { centred, ..now });
        let mut line = line_at(now.centred)?;
        let mut found = self.sight.look(search, &line);
        // It goes on giving way to a wall that it has begun to, or it would do so in fits.
        let is_pressed = std::mem::take(&mut self.is_centring);
        let is_cramped =
            (is_pressed || found.limit.or(found.brushed).is_some()) && width > unit / 2.0;
        if let Some(middle) = line_at(1.0).filter(|_| is_cramped) {
            // A wall beside the camera does not pass, so the side gives way to it without waiting.
            let was_patient = std::mem::take(&mut search.is_patient);
            let [free, best] =
                [&line, &middle].map(|it| self.sight.look(search, it).share_free(it));
            search.is_patient = was_patient;
            // A wall behind the camera stops both lines at about the same place.
            let wanted = best - (unit / middle.length).min(1.0 - best);
            if free < wanted
                || is_pressed
                    && search.is_blocked(&line, wanted)
                    && !search.is_blocked(&middle, wanted)
            {
                let is_blocked = |side: f64| {
                    line_at(1.0 - side / width).is_some_and(|it| search.is_blocked(&it, wanted))
                };
                let (widest, eased) = ((1.0 - now.centred) * width, (before - now.centred) * width);
                let side = last_free(is_blocked, (0.0, widest), eased.max(unit / 100.0), unit);
                let centred = 1.0 - side.unwrap_or(0.0) / width;
                let to = path.eye(Retraction { centred, ..now });
                // Behind the edge of a wall it is too late for that, and it has to come in.
                if (self.skid.eye()).is_none_or(|from| search.walls.ray(from, to).is_none()) {
                    (
                        self.retraction.centred,
                        self.least.centred,
                        self.is_centring,
                    ) = (centred, centred, true);
                    line = line_at(centred)?;
                    found = self.sight.look(search, &line);
                }
            }
        }
        let mut is_hidden =
            |centred| line_at(centred).is_some_and(|it| search.ray(&it, 0.0, it.length).is_some());
        self.is_peering =
            (self.is_peering || self.sight.is_restive()) && is_hidden(0.0) && !is_hidden(1.0);
        let furthest = found.limit.unwrap_or(line.length);
        found.limit = search.before_character(&line, furthest).or(found.limit);
        Some(found)
    }
}

/// The share of the rise that a ceiling takes off.
fn lowering(search: &mut Search, path: &Path) -> Option<f64> {
    let line = Line::between(path.target, path.target + path.rise)?;
    let headroom = HEADROOM * search.radius;
    let hit = line.along(search.ray(&line, 0.0, line.length + headroom)?.point);
    Some((1.0 - (hit - headroom) / line.length).clamp(0.0, 1.0))
}

/// Whether a target on its back has the camera's place under the ground. Coming in along the line
/// would then end inside the target.
fn is_buried(search: &mut Search, path: &Path) -> bool {
    let drop = (path.target - path.camera()).dot(path.up);
    let down = Line::between(path.target, path.target - path.up * drop).filter(|_| drop > 0.0);
    down.is_some_and(|down| search.ray(&down, 0.0, drop + search.radius).is_some())
}

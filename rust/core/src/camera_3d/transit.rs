//! The way that a 3D blend takes: round a subject that both ends share, and always the same way round.

use super::orientation::{slerp, turn_between, yaw_of};
use super::shot::{Shot3D, Subject};
use super::walls::detour::{Bend, Detour};
use super::walls::query::WallQuery;
use crate::director::shot::Shot;
use crate::geometry::angle::nearest_turn;
use glam::{DQuat, DVec2, DVec3};
use std::f64::consts::{PI, TAU};

/// From this turn on, the long way round the subject is better than a detour.
const NEARLY_HALF_A_TURN: f64 = 0.7 * PI;

#[derive(Clone, Debug, Default)]
pub struct Way {
    /// From the first heading to the second, in radians.
    turn: Option<f64>,
    goes_round: Option<bool>,
    /// How much further the player had turned the second camera than the first, at the start.
    players_turn: Option<DVec2>,
    detour: Detour,
    has_begun: bool,
}

/// The way in the open.
#[derive(Clone, Copy)]
struct Arc {
    from: Shot3D,
    to: Shot3D,
    turn: Option<f64>,
    /// The subjects of the two ends, if it goes round them.
    round: Option<(Subject, Subject)>,
}

impl Way {
    /// Until a blend's first frame the game may still aim its camera, so no choice counts.
    pub fn advance(&mut self, seconds: f64) {
        if !std::mem::replace(&mut self.has_begun, true) {
            (self.turn, self.goes_round, self.detour) = Default::default();
        }
        self.detour.advance(seconds);
    }

    pub fn turned(&mut self, from: Shot3D, to: Shot3D) -> Shot3D {
        let Some((first, second)) = from.subject.zip(to.subject) else {
            return from;
        };
        let so_far = second.players_turn - first.players_turn;
        let turn = so_far - *self.players_turn.get_or_insert(so_far);
        match *self
            .goes_round
            .get_or_insert_with(|| shares_subject(&from, &to))
        {
            true if turn != DVec2::ZERO => swung(from, first, turn),
            _ => from,
        }
    }

    pub fn travel(
        &mut self,
        from: Shot3D,
        to: Shot3D,
        share: f64,
        walls: Option<&mut (dyn WallQuery + '_)>,
    ) -> Shot3D {
        let goes_round = *self
            .goes_round
            .get_or_insert_with(|| shares_subject(&from, &to));
        let shortest = heading(&from, &to).zip(heading(&to, &to));
        let shortest = shortest.map(|(start, end)| turn_between(start, end));
        let mut arc = Arc {
            from,
            to,
            turn: shortest.map(|turn| nearest_turn(turn, self.turn.unwrap_or(turn))),
            round: from.subject.zip(to.subject).filter(|_| goes_round),
        };
        let Some(walls) = walls else {
            self.turn = arc.turn;
            return arc.shot(share, self.detour.bend());
        };
        if self.turn.is_none() {
            arc = arc.or_other_way(walls);
        }
        self.turn = arc.turn;
        let eye = |share, bend| arc.shot(share, bend).position;
        let up = upright(&to) * DVec3::Y;
        self.detour.plan(walls, eye, up, arc.round.is_some());
        let shot = arc.shot(share, self.detour.bend());
        let ends = [from, to].map(|end| [Some(end.position), end.subject.map(|it| it.point)]);
        let known_clear = ends.into_iter().flatten().flatten();
        arc.moved(
            shot,
            self.detour.keep_out(walls, shot.position, known_clear),
        )
    }
}

impl Arc {
    fn shot(&self, share: f64, bend: Bend) -> Shot3D {
        let (from, to) = (self.from, self.to);
        let mut shot = from.mix(to, share);
        if let Some((turn, start)) = self.turn.zip(heading(&from, &to))
            && (turn != 0.0 || from.orientation != to.orientation)
        {
            // The shortest turn between two upright views would roll the horizon.
            let facing = |share: f64| upright(&to) * DQuat::from_rotation_y(start + turn * share);
            let tilt = |share, end: Shot3D| facing(share).inverse() * end.orientation;
            shot.orientation = facing(share) * slerp(tilt(0.0, from), tilt(1.0, to), share);
        }
        let mut inward = DVec3::ZERO;
        if let Some((first, second)) = self.round {
            let point = first.point.lerp(second.point, share);
            let [start, end] = [(from, first), (to, second)]
                .map(|(end, it)| end.orientation.inverse() * (it.point - end.position));
            let (mixed, nearest) = (start.lerp(end, share), start.length().min(end.length()));
            inward = shot.orientation * mixed.normalize_or_zero() * mixed.length().max(nearest);
            shot.position = point - inward;
            shot.subject = Some(Subject { point, ..second });
        }
        self.moved(shot, shot.position + bend.at(share, inward))
    }

    /// The shot from another place, with a shared subject where it was on screen.
    fn moved(&self, shot: Shot3D, position: DVec3) -> Shot3D {
        let subject = self.round.and(shot.subject);
        let Some(subject) = subject.filter(|_| position != shot.position) else {
            return Shot3D { position, ..shot };
        };
        let angles = |eye: DVec3| {
            let back = (eye - subject.point).try_normalize()?;
            let height = back.dot(subject.upright * DVec3::Y).clamp(-1.0, 1.0);
            Some((yaw_of(back, subject.upright)?, height.asin()))
        };
        let both = angles(shot.position).zip(angles(position));
        let turn = both.map(|(was, is)| DVec2::new(turn_between(was.0, is.0), is.1 - was.1));
        Shot3D {
            position,
            ..swung(shot, subject, turn.unwrap_or_default())
        }
    }

    fn or_other_way(self, walls: &mut dyn WallQuery) -> Self {
        let turn = self.turn.filter(|turn| turn.abs() > NEARLY_HALF_A_TURN);
        let other = Self {
            turn: turn.map(|turn| turn - TAU.copysign(turn)),
            ..self
        };
        let mut is_clear =
            |arc: &Self| Detour::is_clear(walls, |share| arc.shot(share, Bend::NONE).position);
        match self.round.is_some() && turn.is_some() && !is_clear(&self) && is_clear(&other) {
            true => other,
            false => self,
        }
    }
}

/// A marker on the hero's shoulder is the same subject as the hero.
pub fn shares_subject(from: &Shot3D, to: &Shot3D) -> bool {
    from.subject.zip(to.subject).is_some_and(|(first, second)| {
        let nearest = (first.point.distance(from.position)).min(second.point.distance(to.position));
        first.id == second.id || first.point.distance(second.point) < nearest / 3.0
    })
}

fn upright(shot: &Shot3D) -> DQuat {
    shot.subject.map_or(DQuat::IDENTITY, |it| it.upright)
}

/// About the up direction of `frame`. `None` for a view that is upside down.
fn heading(shot: &Shot3D, frame: &Shot3D) -> Option<f64> {
    let view = upright(frame).inverse() * shot.orientation;
    (view.y.hypot(view.w) > 0.03).then(|| 2.0 * view.y.atan2(view.w))
}

/// Swings a shot round its subject by a yaw and a pitch, in radians.
fn swung(shot: Shot3D, subject: Subject, turn: DVec2) -> Shot3D {
    let yaw = DQuat::from_axis_angle(subject.upright * DVec3::Y, turn.x);
    let orientation = (yaw * shot.orientation * DQuat::from_rotation_x(-turn.y)).normalize();
    let arm = shot.orientation.inverse() * (shot.position - subject.point);
    Shot3D {
        position: subject.point + orientation * arm,
        orientation,
        ..shot
    }
}

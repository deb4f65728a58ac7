//! The frames of a 3D game, and how they are read.

use super::frame::{Frame, Movement, Subject};
use super::reading::{self, Reading, causes};
use super::thresholds::{EDGE, LEAST_VIEW};
use crate::geometry::angle::nearest_turn;
use glam::{DQuat, DVec2, DVec3};

/// Walls in 3D are whatever the physics holds, so each frame says what they did to the picture.
#[derive(Clone, Debug, Default)]
pub struct Picture3D {
    pub view: View3D,
    /// `None` while the game shows something else on purpose, or the subject has left the level.
    pub subject: Option<Subject<DVec3>>,
    /// Whatever else moves the view by moving, such as a second player.
    pub companions: Vec<DVec3>,
    /// Walls cover all of the subject.
    pub is_covered: bool,
    /// The eye is inside a solid, or beyond its bounds.
    pub is_outside: bool,
    /// The game wants the camera to come in at once for a wall. It always may while the player turns it.
    pub may_come_in: bool,
}

/// It looks along its own -Z, with +Y up.
#[derive(Clone, Copy, Debug, Default)]
pub struct View3D {
    pub eye: DVec3,
    pub rotation: DQuat,
    pub projection: Projection,
}

/// Each has the width and height of what is on screen.
#[derive(Clone, Copy, Debug)]
pub enum Projection {
    /// At a distance of 1.
    Perspective(DVec2),
    Orthogonal(DVec2),
}

impl Default for Projection {
    fn default() -> Self {
        Self::Perspective(DVec2::ONE)
    }
}

impl Projection {
    fn size_at(self, distance: f64) -> DVec2 {
        match self {
            Self::Perspective(size) => size * distance,
            Self::Orthogonal(size) => size,
        }
    }
}

impl View3D {
    /// How far a box is beyond the side of the view that it is furthest beyond. It is negative
    /// where some of the box is inside each. The view is first made `share` times as wide and high.
    fn gap_to(&self, centre: DVec3, reach: DVec3, share: f64) -> f64 {
        let at_eye = self.projection.size_at(0.0) * share / 2.0;
        let slope = self.projection.size_at(1.0) * share / 2.0 - at_eye;
        let sides = [
            (DVec3::new(1.0, 0.0, slope.x), at_eye.x),
            (DVec3::new(-1.0, 0.0, slope.x), at_eye.x),
            (DVec3::new(0.0, 1.0, slope.y), at_eye.y),
            (DVec3::new(0.0, -1.0, slope.y), at_eye.y),
            (DVec3::Z, 0.0),
        ];
        let gaps = sides.map(|(outward, offset)| {
            let outward = self.rotation * outward;
            outward.dot(centre - self.eye) - outward.abs().dot(reach) - offset
        });
        gaps.into_iter().fold(f64::NEG_INFINITY, f64::max)
    }
}

/// The subject's distance, and the length of the screen's shorter side there.
fn scale(view: View3D, subject: Option<Subject<DVec3>>, last_distance: f64) -> (f64, f64) {
    let distance = subject.map_or(last_distance, |it| it.centre.distance(view.eye));
    let least = subject.map_or(0.0, |it| 2.0 * it.reach.y * LEAST_VIEW);
    let screen = view.projection.size_at(distance).min_element().max(least);
    (distance, screen.max(f64::MIN_POSITIVE))
}

pub(super) fn read(frames: &[Frame<Picture3D>]) -> Vec<Reading> {
    let mut pictures = frames.iter().map(|frame| &frame.picture);
    let first = pictures.find_map(|it| Some(it.subject?.centre.distance(it.view.eye)));
    let mut distance = first.unwrap_or(1.0);
    let mut readings = reading::read(frames, |before, now| measure(before, now, &mut distance));
    for (index, frame) in frames.iter().enumerate() {
        let is_turned = causes(&readings, index)
            .iter()
            .any(|it| it.asked.turn > 0.0);
        if !is_turned && !frame.picture.may_come_in {
            readings[index].came_in = DVec3::ZERO;
        }
    }
    readings
}

/// The direction from the eye to the height of the subject that `shift` is heading for.
fn inward(subject: Subject<DVec3>, eye: DVec3, shift: DVec3) -> DVec3 {
    let way = subject.centre - eye;
    let height = shift.y * way.with_y(0.0).length() / shift.with_y(0.0).length().max(1e-9);
    way.with_y(
        height
            .max(way.y - subject.reach.y)
            .min(way.y + subject.reach.y),
    )
    .normalize_or_zero()
}

fn measure(before: &Frame<Picture3D>, frame: &Frame<Picture3D>, distance: &mut f64) -> Reading {
    let (before, now) = (&before.picture, &frame.picture);
    let (was_at, screen_before) = scale(before.view, before.subject, *distance);
    let (is_at, screen_now) = scale(now.view, now.subject, *distance);
    *distance = is_at;
    let screen = screen_before.max(screen_now);
    let share = |from: DVec3, to: DVec3| (to - from) / screen;
    let subjects = before.subject.zip(now.subject);
    let travel = subjects.map_or(DVec3::ZERO, |(a, b)| share(a.centre, b.centre));
    let companions = before.companions.iter().zip(&now.companions);
    let turn = now.view.rotation * before.view.rotation.inverse();
    let turn = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis();
    let [lens_before, lens] = [before, now].map(|it| it.view.projection.size_at(is_at.max(1e-3)));
    let shift = share(before.view.eye, now.view.eye);
    let inward = (before.subject).map_or(DVec3::ZERO, |it| inward(it, before.view.eye, shift));
    let mut reading = Reading {
        moved: [
            shift,
            turn.map(f64::to_degrees),
            DVec3::Z * (lens.min_element() / lens_before.min_element()).ln(),
        ],
        came_in: match is_at < was_at {
            true => inward * shift.dot(inward).max(0.0),
            false => DVec3::ZERO,
        },
        grew: (screen_now / screen_before).ln() * f64::from(subjects.is_some()),
        travels: vec![travel],
        subject_turn: subjects.map_or(0.0, |(a, b)| {
            nearest_turn(b.heading - a.heading, 0.0).to_degrees()
        }),
        outside: f64::from(now.is_outside),
        is_covered: now.is_covered && now.subject.is_some(),
        ..Reading::default()
    };
    reading
        .travels
        .extend(companions.map(|(a, b)| share(*a, *b)));
    // A camera that turns round the subject also travels, and one that watches it pass also turns.
    let lever = was_at.max(is_at) / screen;
    let turned = (reading.subject_turn.abs() + frame.asked.turn).to_radians();
    reading.caused = Movement {
        shift: reading.travel() + lever * turned.min(turn.length()),
        turn: reading.subject_turn.abs() + reading.travel().atan2(lever).to_degrees(),
        zoom: if now.companions.is_empty() {
            0.0
        } else {
            reading.travel()
        },
    };
    if let Some(Subject { centre, reach, .. }) = now.subject {
        reading.off_screen = now.view.gap_to(centre, reach, 1.0) / screen_now;
        reading.is_subject_central = now.view.gap_to(centre, DVec3::ZERO, 1.0 - 2.0 * EDGE) < 0.0;
    }
    reading
}

//! The frames of a 2D game, and how they are read.

use super::frame::{Frame, Movement, Subject};
use super::reading::{self, Reading};
use super::rooms::Visits;
use super::thresholds::{CATCH_UP_SECONDS, CAUSE_SECONDS, EDGE, ROUNDING, SUBJECT_GAIN};
use super::walls::Wall;
use crate::geometry::angle::{nearest_turn, rotated, turned_reach};
use crate::geometry::rect::Rect;
use glam::{DVec2, DVec3};
use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub struct Picture2D {
    pub view: View2D,
    /// The view's size at the game's own zoom. Walls that are too small for it cannot be kept to.
    pub own_size: DVec2,
    /// The part of the screen that the HUD leaves free, from -0.5 to 0.5. The rest may show the outside.
    pub free: Option<Rect>,
    pub subject: Option<Subject<DVec2>>,
    /// The game shows something else on purpose. The subject cannot be lost, but it still moves the camera
    /// that the view comes from or goes back to, which may be in a slide or a catch-up by then.
    pub looks_away: bool,
    /// Whatever else moves the view by moving, such as a second player.
    pub companions: Vec<DVec2>,
    /// Frames share one until the walls change. The view may then slide to the new ones.
    pub level: Rc<Level>,
}

/// The part of the world that is on screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct View2D {
    pub centre: DVec2,
    pub size: DVec2,
    /// In radians.
    pub angle: f64,
}

/// Where the view may be.
#[derive(Clone, Debug, Default)]
pub struct Level {
    pub(super) walls: Vec<Wall>,
    pub(super) rooms: Vec<Wall>,
    pub(super) slide_seconds: f64,
}

impl Level {
    /// The view must be inside all of the `walls` and one of the `rooms`, which are outlines. It
    /// has `slide_seconds` to go from one room to the next.
    pub fn new(walls: Vec<Vec<DVec2>>, rooms: Vec<Vec<DVec2>>, slide_seconds: f64) -> Self {
        let [walls, rooms] =
            [walls, rooms].map(|it| it.into_iter().filter_map(Wall::new).collect());
        Self {
            walls,
            rooms,
            slide_seconds,
        }
    }
}

impl Picture2D {
    /// The subject, if it should be on screen.
    fn sought(&self) -> Option<Subject<DVec2>> {
        self.subject.filter(|_| !self.looks_away)
    }

    /// The same without what is behind the HUD.
    fn unhidden(&self) -> Option<Self> {
        let (free, view) = (self.free?, self.view);
        Some(Self {
            view: View2D {
                centre: view.centre + rotated(free.centre() * view.size, view.angle),
                size: view.size * free.size(),
                ..view
            },
            own_size: self.own_size * free.size(),
            ..self.clone()
        })
    }
}

impl View2D {
    /// From the middle of the view, along its own axes.
    pub(super) fn local(&self, point: DVec2) -> DVec2 {
        rotated(point - self.centre, -self.angle)
    }

    /// The upright box round it.
    pub(super) fn upright(&self) -> Rect {
        Rect::around(self.centre, turned_reach(self.size / 2.0, self.angle))
    }

    fn is_turned(&self) -> bool {
        self.upright().size().distance(self.size) > ROUNDING * self.screen()
    }

    fn screen(&self) -> f64 {
        self.size.min_element().max(f64::MIN_POSITIVE)
    }

    /// The gap between the view and the subject's box. It is negative where they overlap.
    fn gap_to(&self, subject: Subject<DVec2>) -> f64 {
        let reach = self.size / 2.0 + turned_reach(subject.reach, self.angle);
        (self.local(subject.centre).abs() - reach).max_element()
    }

    /// Whether all of the subject is on screen, and clear of the edges.
    fn is_central(&self, subject: Subject<DVec2>) -> bool {
        let furthest = self.local(subject.centre).abs() + turned_reach(subject.reach, self.angle);
        furthest.cmplt(self.size * (0.5 - EDGE)).all()
    }
}

/// The subject's way across the screen.
#[derive(Default)]
struct Crossing {
    furthest: DVec2,
    is_backward: [bool; 2],
}

impl Crossing {
    /// Whether it has come back by an [`EDGE`] on either axis.
    fn has_turned(&mut self, place: DVec2) -> bool {
        let turns = [0, 1].map(|axis| {
            let ahead =
                (place - self.furthest)[axis] * if self.is_backward[axis] { -1.0 } else { 1.0 };
            if !(-EDGE..0.0).contains(&ahead) {
                self.furthest[axis] = place[axis];
            }
            self.is_backward[axis] ^= ahead < -EDGE;
            ahead < -EDGE
        });
        turns.contains(&true)
    }
}

pub(super) fn read(frames: &[Frame<Picture2D>]) -> Vec<Reading> {
    let mut readings = reading::read(frames, |before, now| motion(&before.picture, &now.picture));
    let (mut visits, mut new_walls) = (Visits::NONE, Visits::NONE);
    let (mut stepped_at, mut crossing) = (f64::NEG_INFINITY, Crossing::default());
    for (index, frame) in frames.iter().enumerate() {
        let (picture, time) = (&frame.picture, readings[index].time);
        let (view, level) = (picture.view, &picture.level);
        if readings[index].is_single_step {
            stepped_at = time;
        }
        readings[index].has_event |=
            is_turned_against_walls(&frames[index.saturating_sub(1)].picture, picture);
        if !Rc::ptr_eq(level, &frames[index.saturating_sub(1)].picture.level) {
            visits = Visits::NONE;
            visits.start_slide(level, time);
            new_walls.start_slide(level, time);
        }
        if let Some(subject) = picture.subject {
            readings[index].has_event |= visits.step(level, subject, view.screen(), time);
        }
        let is_in_level =
            |it: Subject<DVec2>| level.walls.iter().all(|wall| wall.contains(it.centre));
        if frame.is_shaken || !picture.sought().is_none_or(is_in_level) {
            continue;
        }
        let is_moving = is_moving(&readings[index..]);
        let is_sliding = is_moving && visits.may_slide(time);
        let reading = &mut readings[index];
        if is_sliding && level.slide_seconds > 0.0 {
            // A slide across the view gains so much speed in a frame.
            let share = (frame.seconds / level.slide_seconds).powi(2);
            reading.caused.shift +=
                6.0 * share * view.size.max_element() / view.screen() / SUBJECT_GAIN;
        }
        if let Some(subject) = picture.sought() {
            reading.is_subject_central = view.is_central(subject);
            let has_turned = crossing.has_turned(view.local(subject.centre) / view.screen());
            // A view that keeps its subject at a slanted edge rises and falls as the subject goes along that.
            reading.has_event |= has_turned && view.is_turned() && !reading.is_subject_central;
            if !is_sliding && !visits.is_jumping_out(time) {
                reading.off_screen = view.gap_to(subject) / view.screen();
            }
        }
        if !(is_moving && new_walls.may_slide(time)) {
            reading.outside =
                outside(picture, is_sliding, time - stepped_at <= CATCH_UP_SECONDS) / view.screen();
        }
    }
    readings
}

/// Walls hold the upright box round a turning view. That box grows and shrinks, and so pushes the
/// view back and forth.
fn is_turned_against_walls(before: &Picture2D, now: &Picture2D) -> bool {
    let touching = View2D {
        size: now.view.upright().size() + ROUNDING * now.view.screen(),
        angle: 0.0,
        ..now.view
    };
    let is_touched = |wall: &Wall| wall.depth_in(touching) > 0.0;
    let rooms = &now.level.rooms;
    before.view.angle != now.view.angle
        && (now.level.walls.iter().any(is_touched)
            || !rooms.is_empty() && rooms.iter().all(is_touched))
}

/// Whether the view moves in the first of these frames, or is about to, or the track ends too soon to tell.
fn is_moving(readings: &[Reading]) -> bool {
    let until = readings[0].time + 2.0 * CAUSE_SECONDS;
    let mut soon = readings.iter().take_while(|it| it.time <= until);
    soon.any(|it| it.moved[0].length() + it.grew.abs() > 1e-6)
        || readings.last().is_some_and(|it| it.time <= until)
}

fn outside(picture: &Picture2D, is_sliding: bool, is_catching_up: bool) -> f64 {
    let Picture2D { view, level, .. } = picture;
    let subject = picture.sought().map(|subject| subject.centre);
    let unhidden = picture.unhidden();
    let depth = |wall: &Wall| {
        let depth_in = |it: &Picture2D| {
            wall.needless_depth_in(it.view, it.own_size, subject.unwrap_or(it.view.centre))
        };
        depth_in(picture).min(unhidden.as_ref().map_or(f64::MAX, depth_in))
    };
    let mut deepest = level.walls.iter().map(depth).fold(0.0, f64::max);
    let is_in_a_room = subject.is_some_and(|at| level.rooms.iter().any(|it| it.contains(at)));
    if is_in_a_room && !is_sliding {
        let shown = level
            .rooms
            .iter()
            .filter(|it| it.rect.touches(view.upright()));
        deepest = deepest.max(shown.map(depth).reduce(f64::min).unwrap_or(0.0));
    }
    // A turned view cannot reach into the corners of its walls. There the subject comes first, also
    // as a cutscene leaves it or comes back to it.
    let free = unhidden.as_ref().map_or(*view, |it| it.view);
    match view.is_turned()
        && (is_sliding || is_catching_up || picture.sought().is_none_or(|it| !free.is_central(it)))
    {
        true => 0.0,
        false => deepest,
    }
}

fn motion(before: &Picture2D, now: &Picture2D) -> Reading {
    let share = |from: DVec2, to: DVec2| ((to - from) / now.view.screen()).extend(0.0);
    let turn = |from: f64, to: f64| nearest_turn(to - from, 0.0).to_degrees();
    let subjects = before.subject.zip(now.subject);
    let travel = subjects.map_or(DVec3::ZERO, |(a, b)| share(a.centre, b.centre));
    let companions = before.companions.iter().zip(&now.companions);
    let grew = (now.view.screen() / before.view.screen()).ln();
    let mut reading = Reading {
        moved: [
            share(before.view.centre, now.view.centre),
            DVec3::Z * turn(before.view.angle, now.view.angle),
            DVec3::Z * grew,
        ],
        grew,
        travels: vec![travel],
        subject_turn: subjects.map_or(0.0, |(a, b)| turn(a.heading, b.heading)),
        ..Reading::default()
    };
    reading
        .travels
        .extend(companions.map(|(a, b)| share(*a, *b)));
    // A view that turns with the subject carries the subject's place on screen round with it.
    let lever = now
        .sought()
        .map_or(0.0, |it| share(it.centre, now.view.centre).length());
    let turned = reading.moved[1].length().min(reading.subject_turn.abs());
    reading.caused = Movement {
        shift: reading.travel() + lever * turned.to_radians(),
        turn: reading.subject_turn.abs(),
        zoom: if now.companions.is_empty() {
            0.0
        } else {
            reading.travel()
        },
    };
    reading
}

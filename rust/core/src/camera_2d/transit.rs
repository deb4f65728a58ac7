//! The way that a 2D blend takes: inside the walls that hold both of its ends, round their corners, and
//! with a target that both ends show kept on screen.

use super::neck::{TooWide, no_wider};
use super::shot::Shot2D;
use super::stages::governor::{Demand, Governor};
use super::stages::overhang::{WIDEST_MARGIN, inset_on_screen};
use super::walls::Walls;
use crate::director::shot::Shot;
use crate::geometry::angle::{lerp_angle, nearest_turn, rotated};
use crate::geometry::patch::Patch;
use crate::geometry::rect::Rect;
use crate::geometry::shape::{End, Passage};
use crate::timing::tick::{Tick, smoothstep};
use glam::{DVec2, FloatExt};
use std::f64::consts::FRAC_PI_4;

/// How briskly the view may set off from a corner, in lengths of its shorter side per second squared,
/// and the most speed that it gains in one frame.
const ACCELERATION: (f64, f64) = (110.0, 2.0);
/// The share of the way in which the view is back inside its walls.
const OVERHANG_FADE: f64 = 0.2;
/// How far from the middle a subject is, as a share of the view's shorter side, where a turning view begins to
/// go round it, and where it does so in full.
const BOWS: (f64, f64) = (0.3, 0.6);
/// The share of the way in which a view that turns far makes room for its corners.
const WIDENING: f64 = 0.35;

/// The most seconds that a view which has fallen behind is given after the end of its blend.
const OVERTIME: f64 = 0.5;

#[derive(Clone, Debug, Default)]
pub struct Way {
    turn: Option<f64>,
    too_wide: Option<TooWide>,
    /// That of its start, as a blend began. A mix by weight has none.
    pub first_zoom: Option<DVec2>,
    passage: Passage,
    /// The last frame, and this one, which may be composed again.
    last: Option<Course>,
    next: Option<Course>,
    seconds: f64,
    /// It should be at its end, and has been late for so long.
    is_due: bool,
    overtime: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Course {
    centre: DVec2,
    reach: DVec2,
    ends: [DVec2; 2],
    /// How far the moves of the ends have taken the view.
    carried: DVec2,
    /// It has left the straight line.
    is_bent: bool,
    governor: Governor,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Level<'a> {
    /// A room and bounds, where they are no rectangles.
    pub walls: [Option<&'a Patch>; 2],
    /// The size of what the viewport shows.
    pub pixels: DVec2,
}

impl Level<'_> {
    fn holds(&self, centre: DVec2, reach: DVec2) -> bool {
        self.walls.into_iter().flatten().all(|patch| {
            (patch.outline.as_ref()).is_none_or(|it| it.holds(centre - patch.origin, reach))
        })
    }
}

impl Way {
    pub fn advance(&mut self, seconds: f64) {
        self.seconds = seconds;
        self.overtime = (self.overtime + seconds) * f64::from(self.is_due);
    }

    pub fn end_frame(&mut self) {
        self.last = self.next;
    }

    pub fn is_behind(&self) -> bool {
        self.overtime < OVERTIME && self.last.is_some_and(|it| it.governor.is_behind())
    }

    pub fn travel(&mut self, from: Shot2D, to: Shot2D, share: f64, level: &Level) -> Shot2D {
        let has_outlines = level.walls.iter().any(Option::is_some);
        let from = (self.first_zoom.filter(|_| has_outlines))
            .map_or(from, |first| no_wider(from, first, level.pixels));
        let too_wide = (self.too_wide).get_or_insert_with(|| TooWide::of([from, to], level));
        let ([from, to], share) = too_wide.squeeze([from, to], share, level.pixels);
        let mut shot = from.mix(to, share);
        let shortest = to.angle - lerp_angle(from.mix(to, 0.0).angle, to.angle, 0.0);
        let turn = *(self.turn).insert(nearest_turn(shortest, self.turn.unwrap_or(shortest)));
        shot.angle -= (turn - shortest) * (1.0 - share);

        let (pixels, together) = (level.pixels, togetherness(from, to, level.pixels));
        let bow = bow([from, to], shot, turn, share) * together * need_to_bow([from, to], pixels);
        let boxes = Walls {
            bounds: Some(shot.walls),
            ..Walls::NONE
        };
        let boxed = |centre, reach| boxes.centres(reach).nearest(centre);
        let ends = [from, to].map(|end| End {
            centre: boxed(end.centre, end.reach(pixels)),
            reach: end.reach(pixels),
            leeway: end.reach(pixels).max_element() - end.size(pixels).max_element() / 4.0,
        });
        let (reach, straight) = (shot.reach(pixels), ends.map(|it| it.centre));
        let reach_at = |at: f64| {
            Shot2D {
                angle: to.angle - turn * (1.0 - at),
                ..from.mix(to, at)
            }
            .reach(pixels)
        };
        let largest = [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(reach_at)
            .into_iter()
            .fold(DVec2::ZERO, DVec2::max);
        let mut outlines = level.walls.into_iter().flatten();
        let routed =
            outlines.find_map(|it| self.passage.between(it, ends, [reach, largest, bow], share));
        let (centre, starts) =
            routed.unwrap_or((straight[0].lerp(straight[1], share) + bow, straight));

        let off_screen = off_screen(from, pixels).lerp(off_screen(to, pixels), share);
        let kept = |shot: Shot2D, centre: DVec2, reach: DVec2| {
            let held = Rect::around(boxed(centre, reach), reach);
            let showing = showing_subject(shot, held, shot.size(pixels), off_screen);
            held.centre().lerp(showing, together)
        };
        let overhangs = [
            from.centre - kept(from, starts[0], ends[0].reach),
            to.centre - kept(to, starts[1], ends[1].reach),
        ];
        shot.centre += bow;
        // Walls would push the view out and let it back with each quarter turn.
        let inward = smoothstep(share.min(1.0 - share) / WIDENING);
        let roomy = boxed(
            centre,
            reach.lerp(widest(shot, pixels), inward * turning(turn)),
        );
        let centre = if level.holds(roomy, reach) {
            roomy
        } else {
            centre
        };
        let mut wanted =
            kept(shot, centre, reach) + overhang(overhangs, share, shot.size(pixels).min_element());
        if has_outlines {
            let lag = self.govern([from, to], (shot, share), wanted, level) - wanted;
            wanted += lag * smoothstep(2.0 * (1.0 - self.overtime / OVERTIME));
            self.is_due = share == 1.0;
        }
        Shot2D {
            centre: wanted,
            ..shot
        }
    }

    /// The way round an outline has corners, and changes abruptly when an end moves past one.
    fn govern(
        &mut self,
        ends: [Shot2D; 2],
        (straight, share): (Shot2D, f64),
        wanted: DVec2,
        level: &Level,
    ) -> DVec2 {
        let (size, reach) = (
            straight.size(level.pixels).min_element(),
            straight.reach(level.pixels),
        );
        let (ends, mut course) = (ends.map(|it| it.centre), self.last.unwrap_or_default());
        let moved = (ends[0] - course.ends[0]).lerp(ends[1] - course.ends[1], share);
        course.carried += moved;
        course.is_bent |= wanted.distance(straight.centre) > 1.0;
        let demand = Demand {
            centre: wanted,
            goal: course.carried,
            travel: f64::MAX,
            is_direct: true,
            size,
            acceleration: match course.is_bent {
                true => size * ACCELERATION.0.min(ACCELERATION.1 / self.seconds),
                false => f64::MAX,
            },
        };
        let (shown, growth) = (course.centre, 2.0 * reach.distance(course.reach) + 0.5);
        let confine = |centre: DVec2| {
            let along_walls = level.walls.into_iter().flatten().find_map(|patch| {
                let (outline, origin) = (patch.outline.as_ref()?, patch.origin);
                outline.holds(wanted - origin, reach).then_some(())?;
                let start = outline.open_within(shown - origin, reach, growth)?;
                Some(origin + outline.move_view(start, reach, centre - origin - start))
            });
            along_walls.unwrap_or(centre)
        };
        let tick = self.last.map_or(Tick::CUT, |_| Tick::of(self.seconds));
        course.centre = match course.is_bent && !tick.is_cut && tick.seconds == 0.0 {
            true => shown + moved,
            false => course.governor.step(shown, demand, confine, tick),
        };
        self.next
            .insert(Course {
                ends,
                reach,
                ..course
            })
            .centre
    }
}

/// An end may show some of the outside, as by its `offset`. What only one of them shows soon fades.
/// A large one takes longer, as under a HUD. `size` is the view's shorter side.
fn overhang([from, to]: [DVec2; 2], share: f64, size: f64) -> DVec2 {
    let common = Rect::at(DVec2::ZERO).including(from).nearest(to);
    let left = |own: DVec2, share: f64| {
        let fade = (2.0 * own.length() / size.max(1.0)).clamp(OVERHANG_FADE, 1.0);
        own * (1.0 - smoothstep(share / fade))
    };
    common + left(from - common, share) + left(to - common, 1.0 - share)
}

/// How far a view extends from its centre at any angle.
fn widest(shot: Shot2D, pixels: DVec2) -> DVec2 {
    DVec2::splat(shot.size(pixels).length() / 2.0)
}

/// 0 for a turn that brings at most one corner past a wall, and 1 from a quarter turn.
fn turning(turn: f64) -> f64 {
    smoothstep(turn.abs() / FRAC_PI_4 - 1.0)
}

/// 1 for two shots of the same target, and 0 for shots of targets that are half a view apart.
fn togetherness(from: Shot2D, to: Shot2D, pixels: DVec2) -> f64 {
    let apart = from.reach(pixels).min(to.reach(pixels)).min_element();
    (from.subject.zip(to.subject)).map_or(0.0, |(a, b)| 1.0 - smoothstep(a.distance(b) / apart))
}

/// 0 for a subject that is so near the middle that it stays on screen at any angle, and 1 for one that may not.
fn need_to_bow(ends: [Shot2D; 2], pixels: DVec2) -> f64 {
    let [a, b] = ends.map(|end| {
        let lever = end.subject.map_or(0.0, |it| it.distance(end.centre));
        lever / end.size(pixels).min_element().max(1.0)
    });
    smoothstep(f64::inverse_lerp(BOWS.0, BOWS.1, a.max(b)))
}

/// How far a view that turns by `turn` leaves the straight line, so that its subject crosses the screen in one.
fn bow([from, to]: [Shot2D; 2], mixed: Shot2D, turn: f64, share: f64) -> DVec2 {
    let turned = |end: Shot2D, by: f64| {
        end.subject
            .map_or(end.centre, |it| it + rotated(end.centre - it, by))
    };
    match turn == 0.0 {
        true => DVec2::ZERO,
        false => {
            turned(from, turn * share).lerp(turned(to, turn * (share - 1.0)), share) - mixed.centre
        }
    }
}

/// How far a shot's subject is past the edges of its view.
fn off_screen(shot: Shot2D, pixels: DVec2) -> DVec2 {
    let seen = rotated(
        shot.subject.unwrap_or(shot.centre) - shot.centre,
        -shot.angle,
    );
    (seen.abs() - shot.size(pixels) / 2.0).max(DVec2::ZERO)
}

/// From the middle of the box that the walls have `held` back toward the shot's own centre, as far as it
/// takes to show the subject as far inside the view as it is inside that box, or only so far `off_screen`.
fn showing_subject(shot: Shot2D, held: Rect, size: DVec2, off_screen: DVec2) -> DVec2 {
    let confined = held.centre();
    let Some(subject) = shot.subject else {
        return confined;
    };
    let margin = WIDEST_MARGIN * size.min_element();
    let reach = size / 2.0 + off_screen - inset_on_screen(subject, held, shot.angle, margin);
    let seen = rotated(subject - confined, -shot.angle);
    let excess = rotated(seen - seen.min(reach).max(-reach), shot.angle);
    confined + excess.clamp_length_max(confined.distance(shot.centre))
}

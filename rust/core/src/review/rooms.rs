//! Follows the subject from room to room, to know when a slide or a jump excuses a frame.

use super::frame::Subject;
use super::thresholds::{CAUSE_SECONDS, DOOR, GRAB_SECONDS, JUMP_HEIGHT, JUMP_SECONDS};
use super::track_2d::Level;
use crate::geometry::rect::Rect;
use glam::DVec2;

#[derive(Debug)]
pub struct Visits {
    /// The room that the subject belongs to. A jump out of its top does not change that at once.
    home: Option<usize>,
    /// When a jump took the subject above that room, and the height of the room's top there.
    jump: Option<(f64, f64)>,
    jump_ends_at: f64,
    slide_ends_at: f64,
}

impl Visits {
    pub const NONE: Self = Self {
        home: None,
        jump: None,
        jump_ends_at: f64::NEG_INFINITY,
        slide_ends_at: f64::NEG_INFINITY,
    };

    /// For a level whose walls have changed. The view may slide to the new ones.
    pub fn start_slide(&mut self, level: &Level, time: f64) {
        self.slide_ends_at = time + level.slide_seconds + 2.0 * CAUSE_SECONDS;
    }

    /// Returns whether the subject has changed rooms. `screen` is the view's shorter side.
    pub fn step(&mut self, level: &Level, subject: Subject<DVec2>, screen: f64, time: f64) -> bool {
        let (at, rooms) = (subject.centre, &level.rooms);
        let home = self.home.and_then(|index| rooms.get(index));
        let is_home = home.is_some_and(|home| home.contains(at));
        let is_above = home.is_some_and(|home| {
            let below = Rect::at(at).including(at.with_y(home.rect.max.y));
            !is_home && home.touches(below.grown(DVec2::splat(1e-6)))
        });
        // It may go on over the next room.
        let is_above = is_above || self.jump.is_some_and(|(_, top)| at.y < top);
        let jump = self.jump.unwrap_or((time, at.y));
        let is_over = jump.1 - at.y > JUMP_HEIGHT * screen || time - jump.0 > JUMP_SECONDS;
        // A brief hold on a ladder does not end it.
        let goes_on = subject.is_airborne || self.jump.is_some() && self.is_jumping_out(time);
        self.jump = (goes_on && is_above && !is_over).then_some(jump);
        if self.jump.is_some() && subject.is_airborne {
            self.jump_ends_at = time + GRAB_SECONDS;
        }
        let here = match is_home || self.jump.is_some() {
            true => self.home,
            false => rooms.iter().position(|it| it.contains(at)),
        };
        let near = Rect::around(at, subject.reach + DOOR * screen);
        let is_at_door = rooms.iter().filter(|it| it.touches(near)).count() > 1;
        let is_new = std::mem::replace(&mut self.home, here) != here;
        if is_at_door || is_new || self.is_jumping_out(time) {
            self.start_slide(level, time);
        }
        is_new
    }

    pub fn is_jumping_out(&self, time: f64) -> bool {
        time <= self.jump_ends_at
    }

    pub fn may_slide(&self, time: f64) -> bool {
        time <= self.slide_ends_at
    }
}

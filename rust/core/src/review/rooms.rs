//! Follows the subject from room to room, to know when a slide or a jump excuses a frame.

use super::frame::Subject;
use super::thresholds::{CAUSE_SECONDS, DOOR, JUMP_HEIGHT, JUMP_SECONDS};
use super::track_2d::Level;
use crate::geometry::rect::Rect;
use glam::DVec2;

#[derive(Debug)]
pub struct Visits {
    /// The room that the subject belongs to. A jump out of its top does not change that at once.
    home: Option<usize>,
    jump: Option<Jump>,
    slide_ends_at: f64,
}

/// The part of a jump that is above the subject's room.
#[derive(Clone, Copy, Debug)]
struct Jump {
    since: f64,
    /// Where the subject was as it left, and in the last frame.
    from: f64,
    height: f64,
    rise: f64,
    /// It has gone on upward, so the view may go with it, now or when it lands.
    is_leaving: bool,
}

impl Visits {
    pub const NONE: Self = Self {
        home: None,
        jump: None,
        slide_ends_at: f64::NEG_INFINITY,
    };

    /// For a level whose walls have changed. The view may slide to the new ones.
    pub fn start_slide(&mut self, level: &Level, time: f64) {
        self.slide_ends_at = time + level.slide_seconds + 2.0 * CAUSE_SECONDS;
    }

    /// `screen` is the length of the view's shorter side.
    pub fn step(&mut self, level: &Level, subject: Subject<DVec2>, screen: f64, time: f64) {
        let body = Rect::around(subject.centre, subject.reach);
        let home = self.home.and_then(|index| level.rooms.get(index));
        let is_above = home.is_some_and(|home| {
            let below = Rect::at(subject.centre).including(subject.centre.with_y(home.rect.max.y));
            let head = subject.centre.with_y(body.min.y - DOOR * screen);
            !home.contains(head) && home.touches(below.grown(DVec2::splat(1e-6)))
        });
        self.jump = (subject.is_airborne && is_above).then(|| self.jump_on(body, screen, time));
        if self.jump.is_some_and(|jump| !jump.is_leaving) {
            return;
        }
        let near = body.grown(DVec2::splat(DOOR * screen));
        let is_at_door = level.rooms.iter().filter(|it| it.touches(near)).count() > 1;
        let here = match home {
            Some(home) if home.contains(subject.centre) => self.home,
            _ => level
                .rooms
                .iter()
                .position(|it| it.contains(subject.centre)),
        };
        if is_at_door || here != self.home {
            self.start_slide(level, time);
        }
        if self.jump.is_none_or(|jump| jump.is_over(screen, time)) {
            (self.home, self.jump) = (here, None);
        }
    }

    fn jump_on(&self, body: Rect, screen: f64, time: f64) -> Jump {
        let height = -body.min.y;
        let mut jump = self.jump.unwrap_or(Jump {
            since: time,
            from: height,
            height,
            rise: f64::INFINITY,
            is_leaving: false,
        });
        let rise = height - jump.height;
        // Only a second push, as off a wall, makes a body in the air rise faster.
        let is_pushed = rise > jump.rise.max(0.0) * 1.1 + 1e-3 * screen;
        if rise != 0.0 {
            (jump.height, jump.rise) = (height, rise);
        }
        jump.is_leaving |= is_pushed || height - jump.from > JUMP_HEIGHT * screen / 2.0;
        jump.is_leaving |= jump.is_over(screen, time);
        jump
    }

    pub fn is_jumping_out(&self) -> bool {
        self.jump.is_some()
    }

    pub fn may_slide(&self, time: f64) -> bool {
        time <= self.slide_ends_at
    }
}

impl Jump {
    fn is_over(&self, screen: f64, time: f64) -> bool {
        self.height - self.from > JUMP_HEIGHT * screen || time - self.since > JUMP_SECONDS
    }
}

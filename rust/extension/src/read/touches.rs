//! Fingers that turn and zoom an orbit.

use glam::DVec2;
use godot::classes::InputEventScreenDrag;
use godot::prelude::*;

use crate::convert::usable;

/// The first two fingers that the interface has left alone, by index.
#[derive(Default)]
pub struct Touches(Vec<(i32, DVec2)>);

impl Touches {
    pub fn press(&mut self, index: i32, at: Vector2) {
        self.lift(index);
        if self.0.len() < 2 {
            self.0.extend(Some(index).zip(usable(at)));
        }
    }

    pub fn lift(&mut self, index: i32) {
        self.0.retain(|(known, _)| *known != index);
    }

    /// The pixels that one finger has dragged, or the logarithm of how far two have parted.
    pub fn drag(&mut self, event: &InputEventScreenDrag) -> Option<(DVec2, f64)> {
        let (place, to) = (
            self.0
                .iter()
                .position(|(known, _)| *known == event.get_index())?,
            usable(event.get_position())?,
        );
        let from = std::mem::replace(&mut self.0[place].1, to);
        match self.0.get(1 - place) {
            Some((_, other)) => Some((
                DVec2::ZERO,
                (to.distance(*other) / from.distance(*other)).ln(),
            ))
            .filter(|it| it.1.is_finite()),
            None => Some((
                usable(event.get_screen_relative())
                    .filter(|it| *it != DVec2::ZERO)
                    .unwrap_or(to - from),
                0.0,
            )),
        }
    }
}

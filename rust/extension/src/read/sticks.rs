//! The gamepads' right sticks.

use crate::convert::usable;
use glam::DVec2;
use godot::classes::{Input, InputEventJoypadMotion};
use godot::global::JoyAxis;
use godot::prelude::*;

const RIGHT_STICK: [JoyAxis; 2] = [JoyAxis::RIGHT_X, JoyAxis::RIGHT_Y];

/// A bit for each of Godot's 16 gamepads whose stick may be tilted. The others are not asked.
pub struct Sticks(u16);

impl Default for Sticks {
    fn default() -> Self {
        Self(u16::MAX)
    }
}

impl Sticks {
    pub fn hear(&mut self, event: &InputEventJoypadMotion) {
        if RIGHT_STICK.contains(&event.get_axis()) {
            self.0 |= 1_u16
                .checked_shl(event.get_device().cast_unsigned())
                .unwrap_or(0);
        }
    }

    pub fn ask_all(&mut self) {
        *self = Self::default();
    }

    pub fn are_at_rest(&self) -> bool {
        self.0 == 0
    }

    /// That of `only`, or else the strongest, so that one which drifts does not stop another.
    pub fn tilt(&mut self, only: Option<i32>, dead_zone: f64) -> DVec2 {
        let mut strongest = DVec2::ZERO;
        for pad in 0..16 {
            if self.0 & 1 << pad == 0 {
                continue;
            }
            let [x, y] = RIGHT_STICK.map(|axis| Input::singleton().get_joy_axis(pad, axis));
            let tilt = usable(Vector2::new(x, y)).unwrap_or_default();
            if tilt.length() <= dead_zone || only.is_some_and(|only| only != pad) {
                self.0 &= !(1 << pad);
            } else if tilt.length() > strongest.length() {
                strongest = tilt;
            }
        }
        strongest
    }
}

//! Leans toward where the player aims, with whichever device was used last.

use crate::lens::{Distance, Lens, rotated};
use glam::DVec2;

/// A nudged desk moves a parked mouse this many pixels.
const POINTER_SLACK: f64 = 2.0;
/// A held stick trembles this much.
const STICK_SLACK: f64 = 0.05;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub share: f64,
    pub distance: Distance,
    pub dead_zone: f64,
}

impl Settings {
    pub fn distance(&self, lens: &Lens) -> f64 {
        lens.resolve(self.distance, 32.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Where it is, in a space that the camera's own movement does not affect.
    pub position: DVec2,
    /// What it aims at, from the target, in the world.
    pub aim: DVec2,
    /// It was left somewhere by a player who may be on a gamepad: ignore it until it moves.
    pub starts_parked: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    stick_leads: bool,
    /// Where each device was when it was last in use.
    pointer: Option<DVec2>,
    stick: DVec2,
}

impl Aim {
    /// `stick` is in screen axes, with a length of 1 at full tilt.
    pub fn step(
        &mut self,
        settings: &Settings,
        lens: &Lens,
        pointer: Option<Pointer>,
        stick: DVec2,
        angle: f64,
    ) -> DVec2 {
        let stick = past_dead_zone(stick, settings.dead_zone);
        if let Some(pointer) = pointer {
            self.watch_pointer(pointer);
        }
        if stick == DVec2::ZERO {
            self.stick = stick;
        } else if self.stick == DVec2::ZERO || self.stick.distance(stick) > STICK_SLACK {
            self.stick = stick;
            self.stick_leads = true;
        }
        match pointer {
            Some(pointer) if !self.stick_leads => pointer.aim * settings.share,
            _ => rotated(stick * lens.zoom.signum(), angle) * settings.distance(lens),
        }
    }

    fn watch_pointer(&mut self, pointer: Pointer) {
        match self.pointer {
            None => self.stick_leads = pointer.starts_parked,
            Some(last) if last.distance(pointer.position) > POINTER_SLACK => {
                self.stick_leads = false;
            }
            Some(_) => return,
        }
        self.pointer = Some(pointer.position);
    }
}

/// Rises from 0 at the dead zone's edge, so that leaving it does not kick the view.
fn past_dead_zone(stick: DVec2, dead_zone: f64) -> DVec2 {
    let tilt = stick.length().min(1.0);
    if tilt <= dead_zone {
        return DVec2::ZERO;
    }
    stick.normalize() * (tilt - dead_zone) / (1.0 - dead_zone)
}

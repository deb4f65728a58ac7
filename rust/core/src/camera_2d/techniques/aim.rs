//! Leans toward where the player aims, with whichever device was used last.

use crate::account::Cause;
use crate::camera_2d::lens::{Distance, Lens};
use crate::camera_2d::technique::{Context, Technique};
use crate::geometry::angle::rotated;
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
pub enum Pointer {
    /// In the viewport's pixels: its place in the world moves with the camera, and would feed back.
    Mouse {
        position: DVec2,
        /// It was left somewhere by a player who may be on a gamepad: ignore it until it moves.
        starts_parked: bool,
    },
    /// A place in the world.
    Point(DVec2),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    pub settings: Settings,
    pub pointer: Option<Pointer>,
    /// In screen axes, with a length of 1 at full tilt.
    pub stick: DVec2,
    stick_leads: bool,
    /// Where each device was when it was last in use.
    used_pointer: Option<DVec2>,
    used_stick: DVec2,
}

impl Technique for Aim {
    fn cause(&self) -> Cause {
        Cause::asked("Aim", "aim_share")
    }

    fn lean(
        &mut self,
        &Context {
            lens,
            scale,
            angle,
            position: target,
            ..
        }: &Context,
    ) -> DVec2 {
        let aim = self.pointer.map(|pointer| match pointer {
            Pointer::Mouse {
                position,
                starts_parked,
            } => {
                self.watch_pointer(position, starts_parked);
                lens.to_world(position - lens.pixels / 2.0, scale, angle)
            }
            Pointer::Point(position) => {
                self.watch_pointer(position, false);
                position - target
            }
        });
        let stick = past_dead_zone(self.stick, self.settings.dead_zone);
        self.watch_stick(stick);
        match aim {
            Some(aim) if !self.stick_leads => aim * self.settings.share,
            _ => rotated(stick * lens.zoom.signum(), angle) * self.settings.distance(lens),
        }
    }
}

impl Aim {
    /// Whether the pointer is being ignored for the stick, once there has been a pointer.
    pub fn is_pointer_parked(&self) -> Option<bool> {
        self.used_pointer.map(|_| self.stick_leads)
    }

    fn watch_pointer(&mut self, position: DVec2, starts_parked: bool) {
        match self.used_pointer {
            None => self.stick_leads = starts_parked,
            Some(last) if last.distance(position) > POINTER_SLACK => self.stick_leads = false,
            Some(_) => return,
        }
        self.used_pointer = Some(position);
    }

    fn watch_stick(&mut self, stick: DVec2) {
        if stick == DVec2::ZERO {
            self.used_stick = stick;
        } else if self.used_stick == DVec2::ZERO || self.used_stick.distance(stick) > STICK_SLACK {
            self.used_stick = stick;
            self.stick_leads = true;
        }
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

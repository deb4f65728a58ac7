//! A lean that the game works out for itself.

use glam::DVec3;

use crate::account::Cause;
use crate::camera_3d::parts::Technique;
use crate::camera_3d::snapshot::Context;

/// How quickly it comes and goes as its node is turned on and off.
const FADE_RATE: f64 = 8.0;

#[derive(Default)]
pub struct Custom {
    pub offset: DVec3,
    pub is_on: bool,
    share: f64,
}

impl Technique for Custom {
    fn cause(&self) -> Cause {
        Cause::asked("Your script", "_get_lean")
    }

    fn release(&mut self) {
        self.is_on = false;
    }

    fn is_spent(&self) -> bool {
        !self.is_on && self.share == 0.0
    }

    fn lean(&mut self, context: &Context) -> DVec3 {
        self.share = context
            .tick
            .ease(self.share, f64::from(self.is_on), FADE_RATE);
        self.offset * self.share
    }

    fn sways_eyes(&self) -> bool {
        true
    }
}

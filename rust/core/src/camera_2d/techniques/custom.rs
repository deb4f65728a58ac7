//! A lean that the game works out for itself.

use crate::account::Cause;
use crate::camera_2d::technique::{Context, Technique};
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Custom {
    pub offset: DVec2,
}

impl Technique for Custom {
    fn cause(&self) -> Cause {
        Cause::asked("Your script", "_get_lean")
    }

    fn lean(&mut self, _context: &Context) -> DVec2 {
        self.offset
    }
}
